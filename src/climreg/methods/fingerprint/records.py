"""Open a run or the observations, from NetCDF or tables, for reading on an analysis's cells."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

import numpy as np
import pandas as pd

from climreg.arrays import Array
from climreg.errors import InputError, about, listed
from climreg.fields.grid import Grid
from climreg.fields.regrid import Overlap
from climreg.io.fetch import locate
from climreg.io.runs import Run
from climreg.io.tables import read_table
from climreg.io.yearly import TIME_NAMES, by_year, calendar_times, time_column, value_columns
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


def _table_record(
    paths: Sequence[Readable], reading: Reading, season: Season, gaps: bool
) -> Record:
    parts = []
    for path in paths:
        table = read_table(
            path, reading.format, [*filter(None, [reading.time]), *reading.variable] or TIME_NAMES
        )
        time = time_column(table, reading.time)
        names = reading.variable or value_columns(table, time)
        if len(names) > 1 and not reading.variable:
            raise InputError(
                f"{path}: the variable is ambiguous ({listed(names)}). Set `variable`."
            )
        with about(path):
            parts.append(by_year(table.matrix(names), calendar_times(table, time, False), season))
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

    return Record(str(paths[0]), (first, last), "", read, columns=list(means))


def open_record(
    sources: Sequence[str],
    reading: Reading,
    season: Season,
    grid_for: Callable[[Grid], Grid],
    gaps: bool,
) -> Record:
    paths = [path for source in sources for path in locate(source)]
    if paths[0].suffix.lower() not in NETCDF:
        return _table_record(paths, reading, season, gaps)
    run = Run.open(paths, next(iter(reading.variable), None), reading)
    with about(run.name):
        grid = grid_for(run.grid)
    weights = None if run.grid.same_as(grid) else Overlap.of(run.grid, grid)
    return Record(
        run.name,
        run.years,
        run.units,
        lambda years, spare: run.read(years, season, weights, spare),
        grid,
    )
