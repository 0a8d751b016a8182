"""Answers to the report rules' questions: what each page shows, and how to draw and rebuild it."""

import shlex
from functools import cache
from pathlib import Path
from typing import Any

from climreg.errors import InputError
from climreg.home import HOME, PACKAGE
from climreg.report.layout import Item, page_items
from climreg.settings.config import REPLICATION
from climreg.workflow.digest import file_digest
from climreg.workflow.guard import RESULTS
from climreg.workflow.plan import Plan, Wildcards
from climreg.workflow.wiring import script_digest

SIMULATED = "Simulated data"


def page_digest(script: str) -> str:
    return script_digest(script, *sorted((PACKAGE / "report/templates").iterdir()))


class Pages:
    def __init__(self, plan: Plan) -> None:
        self.plan = plan
        self.items = cache(lambda name: page_items(plan.analyses[name]))

    def paths(self, name: str, *kinds: str) -> list[str]:
        """List the files of these kinds, or of all kinds, on an analysis's page."""
        items = [item for item in self.items(name) if not kinds or item.kind in kinds]
        return [f"{RESULTS}/{name}/{item.path}" for item in items]

    def targets(self, name: str) -> list[str]:
        return [
            *self.paths(name),
            f"{RESULTS}/{name}/provenance.json",
            f"{RESULTS}/{name}/index.html",
        ]

    def figure(self, wildcards: Wildcards) -> Item:
        figures = {i.name: i for i in self.items(wildcards.analysis) if i.kind == "figure"}
        if wildcards.figure not in figures:
            raise InputError(
                f"analysis '{wildcards.analysis}' has no figure '{wildcards.figure}'. "
                f"Its figures are: {', '.join(figures)}."
            )
        return figures[wildcards.figure]

    def mark(self, name: str) -> str:
        """Say if an analysis's data is simulated or a stand-in, for its figures and its page."""
        analysis = self.plan.analyses[name]
        made_up = analysis.kind in ("simulation", "pseudoproxy")
        if made_up or any(d.simulated for d in self.plan.datasets(name)):
            return SIMULATED
        return "Stand-in data" if analysis.stand_in else ""

    def drawing(self, wildcards: Wildcards) -> dict[str, Any]:
        item, name = self.figure(wildcards), wildcards.analysis
        module = PACKAGE / "figures" / f"{item.draw.partition('.')[0]}.py"
        return {
            "function": item.draw,
            "options": (
                item.options | (self.plan.settings(name, *item.settings) if item.settings else {})
            ),
            "caption": item.caption,
            "labels": self.plan.analyses[name].axis_labels(),
            "mark": SIMULATED if item.simulated else self.mark(name),
            "code": script_digest("draw_figure", module),
        }

    def shown(self, name: str) -> list[dict[str, str]]:
        keys = ("section", "kind", "name", "path", "caption")
        return [{key: getattr(item, key) for key in keys} for item in self.items(name)]

    def captions(self) -> dict[str, dict[str, str]]:
        return {
            name: {item.name: item.caption for item in self.items(name) if item.kind == "figure"}
            for name in self.plan.analyses
        }

    def foreign(self) -> dict[str, str]:
        """Find what other configs have left under results/, which the index also shows."""
        records = [
            p for p in RESULTS.glob("*/provenance.json") if p.parent.name not in self.plan.analyses
        ]
        ledger = RESULTS / "ledger.json"
        records += [ledger] if not self.plan.config.claims and ledger.is_file() else []
        return {str(path): file_digest(path) for path in sorted(records)}

    def command(self, name: str) -> list[str]:
        """Return what stands before and after a target in the command that rebuilds it."""
        owner = self.plan.config.owners[name]
        program = "uv run snakemake --cores 1" if Path.cwd() == HOME.resolve() else "climreg run"
        after = [
            word for pair in self.plan.given.items() for word in ("--config", "{}={}".format(*pair))
        ]
        if owner != REPLICATION:
            after += ["--configfile", owner]
        return [f"{program} --force", shlex.join(after)]
