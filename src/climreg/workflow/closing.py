"""The last lines of a run: where the report is, what did not run, or what went wrong."""

import logging
import re
import textwrap
from collections.abc import Callable
from pathlib import Path

from climreg.catalogue import MIRROR
from climreg.errors import listed
from climreg.io.results import read_result
from climreg.settings.config import REPLICATION
from climreg.workflow.guard import RESULTS
from climreg.workflow.job import PROBLEM
from climreg.workflow.plan import Plan


def _own_findings(plan: Plan) -> list[str]:
    """Give the gist of each of a user's analyses. The replication's would fill the screen."""
    lines = []
    for name, owner in plan.config.owners.items():
        if owner != REPLICATION and not plan.lacking(name):
            record = read_result(RESULTS / name / "provenance.json")
            mark = f" ({record['mark'].lower()})" if record["mark"] else ""
            lines += [
                "",
                f"{RESULTS / name / 'index.html'}{mark}",
                textwrap.fill(record["finding"], 88),
            ]
    return [*lines, ""] if lines else []


def success_message(plan: Plan, reported: bool, attempted: bool) -> str:
    """Say where the report is, if the run took it in, and what could not be downloaded."""
    lines = [*_own_findings(plan), f"The report is {RESULTS / 'index.html'}"] if reported else []
    lacking = {name: datasets for name in plan.analyses if (datasets := plan.lacking(name))}
    if lacking and attempted:
        datasets = sorted({dataset for needed in lacking.values() for dataset in needed})
        lines += [
            f"Not run, for lack of data: {listed(lacking, 40)}.",
            f"These data sets could not be downloaded: {listed(datasets, 40)}.",
            f"Run again with a network, or with {MIRROR} set to a folder that holds them.",
        ]
    return "\n".join(lines)


def failure_message(since: float) -> str:
    """Collect the messages of the jobs that have failed in this run."""
    logs = [log for log in Path(RESULTS).glob("**/logs/**/*.log") if log.stat().st_mtime >= since]
    texts = "\n".join(log.read_text(encoding="utf-8", errors="replace") for log in logs)
    problems = dict.fromkeys(re.findall(f"^{PROBLEM}(.*)", texts, re.MULTILINE))
    return "\n".join(f"climreg: {problem}" for problem in problems)


def unless_explained(since: float) -> Callable[[logging.LogRecord], bool]:
    """Make a filter that drops Snakemake's account of a failure which a job has put in words."""
    return lambda record: record.levelno < logging.ERROR or not failure_message(since)
