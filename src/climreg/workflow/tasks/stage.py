"""Run one stage of an analysis on files."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

from climreg.io.results import read_result
from climreg.stages import call, fields_of, load


def read(paths: str | list[str], holds: str) -> Any:
    """Read what a stage made, or each of its parts."""
    if isinstance(paths, list):
        return [read(path, holds) for path in paths]
    content = read_result(Path(paths))
    return load(holds).restored(content) if holds else content


def run_stage(
    function: str,
    reads: Sequence[tuple[str | list[str], str]],
    group: str,
    settings: Mapping[str, Any],
    seeds: Sequence[int],
    subject: str,
    makes: Mapping[str, str],
) -> dict[str, Any]:
    chosen = load(group).model_validate(settings) if group else None
    result = call(function, [read(*each) for each in reads], chosen, seeds, subject)
    found = fields_of(result, list(makes))
    return {name: found[name].stored() if holds else found[name] for name, holds in makes.items()}
