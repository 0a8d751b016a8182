"""Answers to the rules' questions: which analyses, which data, which settings."""

import os
import re
from collections.abc import Callable, Mapping, Sequence
from functools import cache
from pathlib import Path
from typing import Any

from climreg.catalogue import Dataset, Source
from climreg.errors import InputError
from climreg.settings.base import Settings, sources_in
from climreg.settings.claims import read_studies
from climreg.settings.config import load_config
from climreg.workflow.claims import check_targets
from climreg.workflow.digest import file_digest
from climreg.workflow.guard import LEDGER, refuse_clashes
from climreg.workflow.wiring import script_digest, source_digests, source_inputs

Wildcards = Any


class Plan:
    def __init__(self, configfiles: Sequence[Path], given: Mapping[str, Any]) -> None:
        """Load the config files. `given` is the command line's `--config`, which sets the seed."""
        if unknown := set(given) - {"seed"}:
            raise InputError(f"--config sets only `seed`. Put `{min(unknown)}` in a config file.")
        self.given = dict(given)
        self.config = load_config(configfiles, given)
        self.analyses: dict[str, Any] = self.config.analyses
        self.owners = self.config.owners | (
            {LEDGER: self.config.claimant} if self.config.claims else {}
        )
        refuse_clashes(self.owners)
        studies = read_studies(self.config.claims)
        for study in studies:
            check_targets(study, self.analyses)
        claims = [(study.study, claim) for study in studies for claim in study.claims if claim.file]
        self.claimed = {(claim.analysis, claim.file) for _, claim in claims}
        self.study_of = {claim.analysis: study for study, claim in claims}
        self.studies = {os.path.relpath(path): file_digest(path) for path in self.config.claims}
        self._at_hand: set[str] = set()
        self.sources = cache(lambda name: list(sources_in(self.analyses[name])))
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
