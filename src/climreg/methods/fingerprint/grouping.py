"""Sort an attribution's files into runs, each of which is one job."""

import hashlib
import re
from collections.abc import Mapping
from pathlib import Path

from climreg.errors import InputError
from climreg.io.grouping import Entries, identity, runs_of
from climreg.settings.base import File, Settings


class RunJob(Settings):
    """One NetCDF run, or all of an experiment's tables, which are too small for a job each."""

    signal: str | None  # None for the control
    runs: list[list[File]]
    models: list[str]


def group_runs(
    signals: Mapping[str, Entries], control: Entries, model_pattern: re.Pattern[str], required: bool
) -> dict[str, RunJob]:
    """Name each job after its own files, so that adding a run leaves the others as they are."""
    jobs: dict[str, RunJob] = {}
    seen: set[object] = set()
    for signal, entries in [*signals.items(), (None, control)]:
        runs = runs_of(entries)
        for file in (file for run in runs for file in run):
            if identity(file) in seen:
                raise InputError(
                    f"{file} is listed twice among the signals and the control. List it once."
                )
            seen.add(identity(file))
        gridded = [[run] for run in runs if run[0].is_netcdf]
        tables = [run for run in runs if not run[0].is_netcdf]
        for some in filter(None, [*gridded, tables]):
            found = [model_pattern.search(run[0]) for run in some]
            if required and signal and not all(found):
                raise InputError(
                    f"`model_pattern` finds no model in {some[found.index(None)][0]}. Correct the"
                    " pattern."
                )
            models = [match[match.lastindex or 0] if match else "" for match in found]
            stem = (
                "tables"
                if some is tables
                else re.sub(r"[^A-Za-z0-9-]+", "_", Path(some[0][0]).stem)[:80]
            )
            key = f"{signal}/{'' if some is tables else some[0][0]}"
            jobs[f"{stem}-{hashlib.sha256(key.encode()).hexdigest()[:8]}"] = RunJob.model_construct(
                signal=signal, runs=some, models=models
            )
    return jobs
