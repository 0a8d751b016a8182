"""Keep results/ free of what is out of date, and never lose a file that climreg did not make."""

import html
import json
import os
import re
import shutil
from collections.abc import Callable, Iterable
from contextlib import suppress
from datetime import datetime
from pathlib import Path

from climreg.errors import InputError
from climreg.io.atomic import PARTIAL
from climreg.pipelines import METHODS, forms
from climreg.stages import Figure
from climreg.workflow import owners
from climreg.workflow.job import Job
from climreg.workflow.plan import LEDGER, Plan
from climreg.workflow.records import (
    RECORDS,
    RESULTS,
    Record,
    log_path,
    read_record,
    record_path,
    records_of,
    stamp,
    unchanged,
    write_record,
    write_text,
)

SET_ASIDE = Path("results-set-aside")
BANNER = re.compile(r'<p id="outdated".*?</p>')
BANNER_STYLE = "padding: 1em; border: 3px solid #D55E00; background: #FDEBDD; color: #222222"


def page_record(name: str) -> Path:
    return record_path("write_page" if name else "write_index", name, "")


def mark_outdated(name: str, reason: str) -> None:
    """Put a warning at the top of an analysis's page or, for no name, of the index."""
    page, record = RESULTS / name / "index.html", read_record(page_record(name))
    if record and unchanged(page, record["outputs"].get(page.as_posix())):
        text = BANNER.sub("", page.read_text(encoding="utf-8"))
        banner = f'<p id="outdated" role="alert" style="{BANNER_STYLE}"><b>Out of date.</b> '
        write_text(page, text.replace("<main>", f"<main>{banner}{html.escape(reason)}</p>", 1))
        write_record(record | {"recipe": "", "outputs": {page.as_posix(): stamp(page)}})


def _released_files(name: str) -> list[Path]:
    """Find the files in a folder that have the names which its method gives to results."""
    methods = METHODS
    with suppress(OSError, ValueError, KeyError):
        methods = [
            json.loads((RESULTS / name / "provenance.json").read_bytes())["settings"]["method"]
        ]
    items = [i for m in methods for form in forms(m) for stage in form.stages for i in stage.makes]
    patterns = {
        f"figures/{i.name}.*" if isinstance(i, Figure) else i.path.format(part="*") for i in items
    }
    return [p for pattern in {*patterns, "provenance.json"} for p in (RESULTS / name).glob(pattern)]


def adopt_released_folder() -> None:
    """Give records to the results of release 0.1.0, which kept none. They all count as stale."""
    if (RESULTS / RECORDS).exists():
        return
    names = owners.recorded()
    for name in [*names, ""] if names else []:
        page = RESULTS / name / "index.html"
        if page.is_file() and re.search(rb"climreg( results)?</title>", page.read_bytes()):
            rule, made = page_record(name).stem, {page.as_posix(): stamp(page)}
            write_record({"job": [rule, name, ""], "recipe": "", "inputs": {}, "outputs": made})
        if name:
            ledger = [RESULTS / LEDGER, RESULTS / "ledger.json"]
            job = ["judge_claims", "", ""] if name == LEDGER else ["release", name, ""]
            files = dict.fromkeys(
                path.as_posix() for path in (ledger if name == LEDGER else _released_files(name))
            )
            write_record({"job": job, "recipe": "", "inputs": {}, "outputs": files})


def refuse_own_outputs(plan: Plan) -> None:
    """Refuse an analysis that would write over its own input."""
    for name, files in plan.own_files.items():
        folder = (RESULTS / name).resolve()
        if inside := [path for path in files if path.resolve().is_relative_to(folder)]:
            jobs = plan.jobs(name).values()
            written = {Path(path).resolve() for job in jobs for path in job.outputs.values()}
            if clashes := [path for path in inside if path.resolve() in written]:
                raise InputError(
                    f"analysis '{name}' reads {clashes[0]}, and would write a result over it. Move"
                    f" that file out of {RESULTS / name}, or rename the analysis."
                )


class Tidying:
    def __init__(self, inputs: Iterable[Path]) -> None:
        self.inputs = {path.resolve() for path in inputs}
        self.folder = SET_ASIDE / f"{datetime.now():%Y-%m-%d-%H%M%S}-{os.getpid()}"
        self.set_aside: list[str] = []

    def refuse_overwriting(self, jobs: Iterable[Job]) -> None:
        """Stop before any job, if one would write over a file that is not climreg's."""
        paths: dict[str, set[str]] = {}
        for job in jobs:
            paths.setdefault(job.analysis, set()).update(job.outputs.values())
        for name, wanted in paths.items():
            made = {p: s for r in records_of(name).values() for p, s in r["outputs"].items()}
            for text in sorted(wanted):
                path = Path(text)
                if not path.is_relative_to(RESULTS) or not os.path.lexists(path):
                    continue
                # An edited result can be set aside, unless it is a page or is being read.
                in_use = path.suffix == ".html" or path.resolve() in self.inputs
                if text not in made or (in_use and not unchanged(path, made[text])):
                    raise InputError(
                        f"climreg would write {path}, but the file that is there is not one that it"
                        " made. Move or delete that file, or run from another folder."
                    )

    def _discard(self, location: Path, record: Record, keep: bool) -> None:
        """Delete a job's outputs. Those to `keep`, and any that were edited, are set aside."""
        paths = [Path(text) for text in record["outputs"] if Path(text).is_relative_to(RESULTS)]
        for path in paths:
            if not os.path.lexists(path) or path.resolve() in self.inputs:
                continue
            if keep or not unchanged(path, record["outputs"][path.as_posix()]):
                target = self.folder / path.relative_to(RESULTS)
                target.parent.mkdir(parents=True, exist_ok=True)
                shutil.move(path, target)
                self.set_aside.append(path.relative_to(RESULTS).parts[0])
            else:
                path.unlink()
        if not any(os.path.lexists(path) for path in paths):
            log_path(*record["job"]).unlink(missing_ok=True)
            location.unlink()

    def discard(self, name: str, stale: Callable[[Record], bool], keep: bool = False) -> None:
        """Discard the stale results of an analysis or, for no name, of the report as a whole."""
        for location, record in records_of(name).items():
            if stale(record):
                self._discard(location, record, keep)
        for partial in (RESULTS / name).glob(f"{'**/' if name else ''}{PARTIAL}*"):
            partial.unlink()

    def drop(self, name: str) -> None:
        """Set aside what a config no longer has. It may not be possible to make it again."""
        if name == LEDGER:
            self.discard("", lambda record: record["job"][0] == "judge_claims", keep=True)
            return
        self.discard(name, lambda _: True, keep=True)
        for log in (RESULTS / name / "logs").glob("**/*.log"):
            if log.resolve() not in self.inputs:
                log.unlink()
        for folder, _, _ in os.walk(RESULTS / name, topdown=False):
            with suppress(OSError):
                Path(folder).rmdir()
