"""Answers to the rules' questions: which analyses, which files, which settings, how much memory."""

import os
import re
from collections.abc import Callable, Mapping, Sequence
from functools import cache
from pathlib import Path
from typing import Any

from climreg.catalogue import Dataset, Source
from climreg.errors import InputError
from climreg.fingerprint.runs import run_jobs
from climreg.home import HOME, PACKAGE
from climreg.report.claims import read_studies
from climreg.report.layout import Item, page_items
from climreg.settings.base import Settings, sources_in
from climreg.settings.config import load_config
from climreg.workflow.digest import code_digest, file_digest
from climreg.workflow.guard import RESULTS, refuse_clashes

Wildcards = Any


def outputs(*files: str, finding: str = "") -> dict[str, str]:
    """Name an analysis's files as outputs, each by the result's field that it holds."""
    named = {Path(file).stem.replace("-", "_"): file for file in files}
    named |= {"finding": f"findings/{finding}.txt"} if finding else {}
    return {name: f"{RESULTS}/{{analysis}}/{file}" for name, file in named.items()}


def needs(mem_mb: int = 1000, per_input_mb: float = 20, minutes: int = 15) -> dict[str, Any]:
    """Ask for memory in step with the input's size, and for more of both on each retry."""
    return {
        "mem_mb": lambda _, input, attempt: int(mem_mb + per_input_mb * input.size_mb) * attempt,
        "runtime": lambda _, attempt: minutes * attempt,
    }


@cache
def script_digest(script: str, *modules: Path) -> str:
    return code_digest(HOME / "scripts" / f"{script}.py", *modules)


def source_inputs(sources: Sequence[Source]) -> list[str]:
    """List the user's files among these sources, and the stamp of each data set."""
    stamps = {str(source.dataset.folder / "checked.json") for source in sources if source.dataset}
    own = {str(path) for source in sources if not source.dataset for path in source.files()}
    return sorted(stamps | own)


def source_digests(sources: Sequence[Source]) -> list[str]:
    return [file_digest(path) for s in sources if not s.dataset for path in s.files()]


class Plan:
    def __init__(self, configfiles: Sequence[Path], given: Mapping[str, Any]) -> None:
        # Of `--config KEY=VALUE`, only the seed makes sense for a whole run.
        if not configfiles and (unknown := set(given) - {"seed"}):
            raise InputError(f"--config sets only `seed`. Put `{min(unknown)}` in a config file.")
        self.config = load_config(configfiles, {k: v for k, v in given.items() if k == "seed"})
        self.analyses: dict[str, Any] = self.config.analyses
        refuse_clashes(self.config.owners)
        studies = read_studies(self.config.claims, self.analyses)
        self.claimed = {(c.analysis, c.file) for study in studies for c in study.claims if c.file}
        self.studies = {os.path.relpath(path): file_digest(path) for path in self.config.claims}
        self._at_hand: set[str] = set()
        self.items = cache(lambda name: page_items(self.analyses[name]))
        self.sources = cache(lambda name: list(sources_in(self.analyses[name])))
        self.runs = cache(lambda name: run_jobs(self.analyses[name]))
        for name, analysis in self.analyses.items():
            if analysis.kind == "fingerprint":
                self.runs(name)  # a run listed twice is a mistake in the config
        self._dump = cache(lambda name: self.analyses[name].model_dump(mode="json"))

    def of_kind(self, *kinds: str) -> str:
        """Return a pattern that matches the analyses of these kinds, or all of them."""
        names = [name for name, a in self.analyses.items() if not kinds or a.kind in kinds]
        return "|".join(map(re.escape, names)) or "(?!)"

    def datasets(self, name: str) -> list[Dataset]:
        found = {s.dataset.name: s.dataset for s in self.sources(name) if s.dataset}
        return list(found.values())

    def lacking(self, name: str) -> list[str]:
        """List the data sets that an analysis needs and that are not at hand."""
        # Only what is missing can change during a run, when the downloads bring it.
        self._at_hand |= {
            d.name for d in self.datasets(name) if d.name not in self._at_hand and d.at_hand()
        }
        return [
            dataset.name for dataset in self.datasets(name) if dataset.name not in self._at_hand
        ]

    def _keys(self, groups: Sequence[type[Settings] | str]) -> list[str]:
        return [key for g in groups for key in ([g] if isinstance(g, str) else g.model_fields)]

    def _sources(self, name: str, groups: Sequence[type[Settings] | str]) -> list[Source]:
        return list(sources_in([getattr(self.analyses[name], key) for key in self._keys(groups)]))

    def inputs(self, *groups: type[Settings] | str) -> Callable[[Wildcards], list[str]]:
        """Make an input function for the files that these groups of settings name."""
        return lambda wildcards: source_inputs(self._sources(wildcards.analysis, groups))

    def settings(self, name: str, *groups: type[Settings] | str) -> dict[str, Any]:
        dump = self._dump(name)
        return {key: dump[key] for key in self._keys(groups)} if groups else dump

    def params(
        self, script: str, *groups: type[Settings] | str, random: bool = False
    ) -> dict[str, Any]:
        """Give a rule all that its result depends on, so that it reruns exactly when it must."""
        params: dict[str, Any] = {"code": lambda _: script_digest(script)}
        if groups:
            params["settings"] = lambda w: self.settings(w.analysis, *groups)
            params["files"] = lambda w: source_digests(self._sources(w.analysis, groups))
        if random:
            params["seed"] = lambda w: self.config.seeds[w.analysis]
        return params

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
        analysis = self.analyses[name]
        if analysis.kind == "simulation" or any(d.simulated for d in self.datasets(name)):
            return "Simulated data"
        return "Stand-in data" if analysis.stand_in else ""

    def drawing(self, wildcards: Wildcards) -> dict[str, Any]:
        item, name = self.figure(wildcards), wildcards.analysis
        module = PACKAGE / "figures" / f"{item.draw.partition('.')[0]}.py"
        return {
            "function": item.draw,
            "options": (
                item.options | (self.settings(name, *item.settings) if item.settings else {})
            ),
            "labels": self.analyses[name].labels,
            "mark": "Simulated data" if item.simulated else self.mark(name),
            "code": script_digest("draw_figure", module),
        }

    def shown(self, name: str) -> list[dict[str, str]]:
        keys = ("section", "kind", "name", "path", "caption")
        return [{key: getattr(item, key) for key in keys} for item in self.items(name)]

    def captions(self) -> dict[str, dict[str, str]]:
        return {
            name: {item.name: item.caption for item in self.items(name) if item.kind == "figure"}
            for name in self.analyses
        }

    def page_digest(self, script: str) -> str:
        return script_digest(script, *sorted((PACKAGE / "report/templates").iterdir()))

    def foreign(self) -> dict[str, str]:
        """Find what other configs have left under results/, which the index also shows."""
        records = [
            p for p in RESULTS.glob("*/provenance.json") if p.parent.name not in self.analyses
        ]
        ledger = RESULTS / "ledger.json"
        records += [ledger] if not self.config.claims and ledger.is_file() else []
        return {str(path): file_digest(path) for path in sorted(records)}


def share_library() -> None:
    """Let jobs in a conda environment import a clone's library, which is not installed there."""
    if PACKAGE.parent == HOME / "src":
        paths = [str(PACKAGE.parent), *filter(None, [os.environ.get("PYTHONPATH")])]
        os.environ["PYTHONPATH"] = os.pathsep.join(paths)
