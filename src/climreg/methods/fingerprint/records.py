"""Open a run or the observations, from NetCDF or tables, for reading on an analysis's cells."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

import numpy as np
import pandas as pd

from climreg.arrays import Array
from climreg.errors import InputError, about, listed
from climreg.fields.grid import Grid
from climreg.fields.regrid import Overlap
from climreg.io.conversion import conversion, unit_or_nothing, usual_spelling
from climreg.io.fetch import locate
from climreg.io.grouping import distinct
from climreg.io.runs import Run
from climreg.io.tables import read_table
from climreg.io.times import time_column, time_names
from climreg.io.yearly import by_year, value_columns
from climreg.methods.fingerprint.settings import Reading
from climreg.settings.fields import Season
from climreg.sources import NETCDF, Readable


@dataclass(frozen=True)
class Record:
    """A run or the observations, ready to be read on the analysis's cells."""

    name: str
    years: tuple[int, int]
    units: str
    read: Callable[[tuple[int, int], int], tuple[Array, Array]]  # from years, and years to spare
    grid: Grid | None = None
    columns: Sequence[str] = ()
    model: str = ""  # where its file has a dimension of models


def _table_record(
    paths: Sequence[Readable], reading: Reading, season: Season, gaps: bool
) -> Record:
    parts, units = [], list[str]()
    for path in paths:
        table = read_table(path, reading.format, [*time_names(reading.time), *reading.variable])
        time = time_column(table, reading.time)
        names = reading.variable or value_columns(table, time)
        if len(names) > 1 and not reading.variable:
            raise InputError(
                f"{path}: the variable is ambiguous ({listed(names)}). Set `variable`."
            )
        units.append(usual_spelling(reading.units or unit_or_nothing(table.unit(names[0]))))
        with about(path):
            factor, offset = conversion(units[-1], units[0])
        values = by_year(table, table.matrix(names), time, season, reading.before_present)
        parts.append(values * factor + offset)
    means = pd.concat(parts).sort_index().dropna(how="all")
    if means.index.has_duplicates or means.empty:
        raise InputError(
            f"{listed(paths)}: there are no values, or years repeat. List different runs"
            " separately."
        )
    first, last = int(means.index[0]), int(means.index[-1])

    def read(years: tuple[int, int], spare: int) -> tuple[Array, Array]:
        if max(first - years[0], 0) + max(years[1] - last, 0) > spare:
            raise InputError(
                f"it covers {first} to {last}, not the period {years[0]}-{years[1]}. Shorten"
                " `period`."
            )
        part = means.reindex(range(years[0], years[1] + 1))
        if not gaps and (absent := part.loc[first:last].isna().any(axis=1)).any():
            raise InputError(
                f"it has a gap in time at {absent.idxmax()}. Fill it, or leave the run out."
            )
        return part.to_numpy(float, copy=True)[:, None, :], np.ones((len(part), 1))

    return Record(str(paths[0]), (first, last), units[0], read, columns=list(means))


def _run_record(run: Run, season: Season, grid: Grid, weights: Overlap | None) -> Record:
    def read(years: tuple[int, int], spare: int) -> tuple[Array, Array]:
        return run.read(years, season, weights, spare)

    return Record(run.name, run.years(), run.units, read, grid, model=run.model)


def open_records(
    sources: Sequence[str],
    reading: Reading,
    season: Season,
    grid_for: Callable[[Grid], Grid],
    observed: bool,
) -> list[Record]:
    """Open the observations, which may have gaps, or each run that these files hold."""
    paths = [path for source in sources for path in locate(source)]
    if paths[0].suffix.lower() not in NETCDF:
        return [_table_record(distinct(paths), reading, season, gaps=observed)]
    arguments = paths, next(iter(reading.variable), None), reading
    runs = [Run.open(*arguments)] if observed else Run.members(*arguments)
    with about(runs[0].name):
        grid = grid_for(own := runs[0].grid)
    weights = None if own.same_as(grid) else Overlap.of(own, grid)
    return [_run_record(run, season, grid, weights) for run in runs]
