"""Read each package's stages.yaml: every form of every method, with what the studies add."""

from collections.abc import Mapping
from dataclasses import replace
from functools import cache
from pathlib import Path
from typing import Any

import yaml

from climreg.home import PACKAGE
from climreg.settings.base import Analysis
from climreg.stages import Figure, File, Finding, Pipeline, Stage, Table, load

METHODS = ["gls", "reconstruction", "fingerprint", "simulation", "ensemble", "quantile"]
KINDS: dict[str, Any] = {"file": File, "table": Table, "finding": Finding, "figure": Figure}


def _full_name(name: str, package: str) -> str:
    return name if name.startswith("climreg.") else f"{package}.{name}"


def _item(entry: str | dict[str, Any], section: str, package: str) -> File | Figure:
    given = {"file": entry} if isinstance(entry, str) else dict(entry)
    (kind,) = given.keys() & KINDS
    given |= {key: _full_name(given[key], package) for key in given.keys() & {"draw", "holds"}}
    given.setdefault("section", "Data" if kind == "finding" else section)
    return KINDS[kind](given.pop(kind), **given)


@cache
def _stages(path: Path) -> dict[str, Stage]:
    declared, package = _declared(path), ".".join(path.parent.relative_to(PACKAGE.parent).parts)
    stages = {}
    for name, entry in declared["stages"].items():
        given = dict(entry)
        section, settings = given.pop("section", "Fit"), given.get("settings")
        given["function"] = _full_name(given["function"], package)
        given["settings"] = settings and load(f"{declared['settings']}.{settings}")
        given["makes"] = [_item(item, section, package) for item in given["makes"]]
        stages[name] = Stage(name, **given)
    return stages


@cache
def _declared(path: Path) -> dict[str, Any]:
    return yaml.load(path.read_bytes(), yaml.CSafeLoader)


@cache
def forms(method: str) -> list[Pipeline]:
    """Return a method's forms, the plain one first. A study adds a form, or stages to that one."""
    paths = [PACKAGE / "methods/stages.yaml", PACKAGE / "methods" / method / "stages.yaml"]
    known: dict[str, Stage] = {}
    found: list[Pipeline] = []
    for path in [*paths, *sorted(PACKAGE.glob("studies/*/stages.yaml"))]:
        if (declared := _declared(path)).get("method", method) != method:
            continue
        known |= (own := _stages(path))
        if found and "forms" not in declared:
            found[0] = replace(found[0], stages=[*found[0].stages, *own.values()])
        for name, form in declared.get("forms", {}).items():
            stages = [known[stage] for stage in form["stages"]]
            found.append(
                Pipeline(load(f"{declared['settings']}.{name}"), **form | {"stages": stages})
            )
    return found


@cache
def all_stages() -> dict[str, Stage]:
    return {s.name: s for method in METHODS for form in forms(method) for s in form.stages}


def form_for(method: str, entry: Mapping[str, Any]) -> Pipeline:
    """Choose the form of a method that an analysis's settings ask for."""
    plain, *others = forms(method)
    return next((f for f in others if f.key in entry or f.settings.chosen_by(entry)), plain)


def pipeline_of(analysis: Analysis) -> Pipeline:
    return next(form for form in forms(analysis.method) if form.settings is type(analysis))
