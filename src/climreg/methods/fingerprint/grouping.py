"""Sort an attribution's files into runs, each of which is one job."""

import hashlib
import re
from collections.abc import Mapping, Sequence
from pathlib import Path

from climreg.errors import InputError
from climreg.settings.base import File, Settings
from climreg.sources import Held, Source

Entries = Sequence[Source | list[Source]]

DATE_RANGE = re.compile(r"(?<!\d)(\d{4}|\d{6}|\d{8})[-_](\d{4}|\d{6}|\d{8})(?!\d)")


class RunJob(Settings):
    """One NetCDF run, or all of an experiment's tables, which are too small for a job each."""

    signal: str | None  # None for the control
    runs: list[list[File]]
    models: list[str]


def _singly(source: Source) -> list[Source]:
    if isinstance(source, Held):
        return [source]
    dataset = source.dataset
    if dataset:
        start = len(dataset.folder.parts) - 1
        return [Source(f"dataset:{'/'.join(path.parts[start:])}") for path in source.files()]
    return [Source(path) for path in source.files()]


def _runs(entries: Entries) -> list[list[Source]]:
    runs: dict[str, list[Source]] = {}
    for entry in entries:
        if isinstance(entry, list):
            runs[entry[0]] = [file for source in entry for file in _singly(source)]
        else:
            for file in _singly(entry):
                runs.setdefault(
                    str(Path(file).with_name(DATE_RANGE.sub("", Path(file).name))), []
                ).append(file)
    return list(runs.values())


def group_runs(
    signals: Mapping[str, Entries], control: Entries, model_pattern: re.Pattern[str]
) -> dict[str, RunJob]:
    """Name each job after its own files, so that adding a run leaves the others as they are."""
    jobs: dict[str, RunJob] = {}
    seen: set[Source] = set()
    for signal, entries in [*signals.items(), (None, control)]:
        runs = _runs(entries)
        for file in (file for run in runs for file in run):
            if file in seen:
                raise InputError(
                    f"{file} is listed twice among the signals and the control. List it once."
                )
            seen.add(file)
        gridded = [[run] for run in runs if run[0].is_netcdf]
        tables = [run for run in runs if not run[0].is_netcdf]
        for some in filter(None, [*gridded, tables]):
            found = [model_pattern.search(run[0]) for run in some]
            models = [match[match.lastindex or 0] if match else "" for match in found]
            stem = (
                "tables"
                if some is tables
                else re.sub(r"[^A-Za-z0-9-]+", "_", Path(some[0][0]).stem)[:80]
            )
            identity = f"{signal}/{'' if some is tables else some[0][0]}"
            jobs[f"{stem}-{hashlib.sha256(identity.encode()).hexdigest()[:8]}"] = (
                RunJob.model_construct(signal=signal, runs=some, models=models)
            )
    return jobs
