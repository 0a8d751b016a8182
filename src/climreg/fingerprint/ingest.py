"""Read observations and runs, from NetCDF or tables, and reduce them to regional block means."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

import numpy as np
import pandas as pd
import xarray as xr

from climreg.arrays import Array
from climreg.errors import InputError, about, listed
from climreg.fields.grid import Grid
from climreg.fields.means import mean_present
from climreg.fields.regrid import Overlap
from climreg.fingerprint.reduction import Operator
from climreg.fingerprint.regions import region_areas
from climreg.io.fetch import locate
from climreg.io.runs import Run
from climreg.io.tables import read_table
from climreg.io.yearly import TIME_NAMES, by_year, calendar_times, time_column, value_columns
from climreg.settings.fields import NETCDF, Season
from climreg.settings.fingerprint import ObservationInput, Reading, RunInput

MOST_CELLS = 20_000
LEAST_COVER = 0.9  # of the observed area, that a run must have values for


@dataclass(frozen=True)
class Record:
    """A run or the observations, ready to be read on the analysis's cells."""

    name: str
    years: tuple[int, int]
    units: str
    read: Callable[[tuple[int, int], int], tuple[Array, Array]]  # from years, and years to spare
    grid: Grid | None = None
    columns: Sequence[str] = ()


def _table_record(paths: list[Path], reading: Reading, season: Season, gaps: bool) -> Record:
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


def _open(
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


def reduce_observations(settings: ObservationInput) -> xr.Dataset:
    """Reduce the observations, and keep their gaps and the regions for use on every run."""

    def grid_for(own: Grid) -> Grid:
        suitable = not own.curvilinear and own.size <= MOST_CELLS and not settings.resolution
        return own if suitable else Grid.regular(settings.resolution or 2.5)

    record = _open(settings.observations, settings.observed, settings, grid_for, gaps=True)
    with about(record.name):
        values, days = record.read(settings.period, 0)
        if settings.block % (step := settings.length // len(values)):
            raise InputError(f"it has {step}-year steps. Make `block_years` a multiple of that.")
        if record.grid:
            areas = region_areas(record.grid, settings)
        elif settings.regions != "global" or settings.boxes:
            raise InputError(
                "a table has no map to take regions from. List a column for each in `variable`."
            )
        else:
            areas = dict(zip(record.columns, np.eye(len(record.columns))))
        operator = Operator(np.isfinite(values), np.array(list(areas.values())), settings)
        anomalies = operator.anomalies(values, days)
        if settings.complete_cells:
            complete = np.isfinite(operator.blocks(anomalies)).all(axis=0)
            operator = replace(operator, observed=operator.observed & complete)
            anomalies[:, ~complete] = np.nan
        means, cover = operator.means(anomalies)
        keep = np.isfinite(means).sum(axis=0) >= 2
        if not keep.any() or not (keep.all() or settings.boxes):
            empty = listed(name for name, kept in zip(areas, keep) if not kept)
            raise InputError(
                f"it has too few values in region {empty}. Change `regions` or `period`, or lower"
                " `min_area`."
            )
    grid = record.grid or Grid.regular(180)
    variables = {
        "means": (("block", "region"), means[:, keep]),
        "cover": (("block", "region"), cover[:, keep]),
        "observed": (("step", "month", "cell"), operator.observed),
        "region_area": (("region", "cell"), operator.regions[keep]),
        "trend": ("cell", operator.trend_map(anomalies)),
        "lat_bounds": (("lat", "bound"), grid.lat_bounds),
        "lon_bounds": (("lon", "bound"), grid.lon_bounds),
    }
    coordinates = {"region": np.array(list(areas))[keep], "lat": grid.lat, "lon": grid.lon}
    return xr.Dataset(
        variables, coordinates, {"quantity_units": record.units, "gridded": int(bool(record.grid))}
    )


def _segments(record: Record, operator: Operator, settings: RunInput) -> Array:
    """Cut a control run into segments, less the linear drift of the whole run."""
    wraps = bool(settings.season and settings.season[0] > settings.season[-1])
    first, last = record.years[0] + wraps, record.years[1]
    if last - first + 1 < settings.length:
        return np.empty((0, settings.length // settings.block, len(operator.regions)))
    segments, drift, squares = [], 0.0, 0.0
    for start in range(first, last + 1, settings.length):
        years = np.arange(start, min(start + settings.length, last + 1))
        values, days = record.read((years[0], years[-1]), 0)
        if len(values) != len(years):
            raise InputError("a control needs yearly or monthly steps.")
        times = years - (first + last) / 2
        for time, year, lengths in zip(times, values, days):
            drift, squares = drift + time * mean_present(year, lengths), squares + time**2
        if len(years) == settings.length:
            segments.append(operator.means(operator.anomalies(values, days))[0])
            shape = values.shape
        del values
    # The operator is linear, so the drift can be taken out after the one pass through the run.
    ramp = (
        np.arange(settings.length, dtype="f4")[:, None, None]
        * np.ones((1, shape[1], 1), "f4")
        * (drift / squares)
    )
    return np.array(segments) - operator.means(operator.anomalies(ramp, np.ones(shape[:2])))[0]


def reduce_runs(
    runs: Sequence[Sequence[str]],
    models: Sequence[str],
    signal: str | None,
    observations: xr.Dataset,
    settings: RunInput,
) -> xr.Dataset:
    """Reduce forced runs or, without a signal, control runs, to (sample, block, region)."""
    operator, units = Operator.from_dataset(observations, settings), observations.quantity_units
    grid = Grid(*(observations[name].values for name in ("lat", "lon", "lat_bounds", "lon_bounds")))

    def grid_for(own: Grid) -> Grid:
        target = grid if observations.gridded else Grid.rectilinear(np.zeros(1), np.zeros(1))
        if (own.size > 1 and target.is_site) or (own.size == 1 and target.size > 1):
            raise InputError(
                "of it and the observations, one is a single series and one a grid. Reduce both"
                " alike."
            )
        return target

    samples, maps, names, sample_models, all_units = [], [], [], [], {units} - {""}
    for sources, model in zip(runs, models):
        record = _open(sources, settings, settings, grid_for, gaps=False)
        with about(record.name):
            if units and record.units and record.units != units:
                raise InputError(
                    f"its units are '{record.units}', and the observations' '{units}'. Convert one"
                    " of them."
                )
            if (record.grid.size if record.grid else len(record.columns)) != operator.regions.shape[
                1
            ]:
                raise InputError(
                    "it does not have the observations' regions. Give grids for both, or tables of"
                    " the same columns."
                )
            if signal is None:
                found = _segments(record, operator, settings)
                lacking = np.isnan(found).any(axis=0)
            else:
                anomalies = operator.anomalies(*record.read(settings.period, settings.spare_years))
                means, cover = operator.means(anomalies)
                found, lacking = (
                    means[None],
                    np.isnan(means) | (cover < LEAST_COVER * observations.cover.values),
                )
                maps.append(operator.trend_map(anomalies))
            if (lacking := lacking & np.isfinite(observations.means.values)).any():
                block, region = np.argwhere(lacking)[0]
                raise InputError(
                    f"it lacks values where region '{observations.region.values[region]}' is"
                    f" observed, in the block from {settings.period[0] + block * settings.block}."
                    " Choose regions that it covers."
                )
        samples.append(found)
        all_units |= {record.units} - {""}
        names += [record.name] * len(found)
        sample_models += [model] * len(found)
    variables: dict[str, tuple] = {
        "means": (("sample", "block", "region"), np.concatenate(samples))
    }
    variables |= {"trend": (("sample", "cell"), np.array(maps))} if maps else {}
    labels = {
        "file": ("sample", np.array(names, str)),
        "model": ("sample", np.array(sample_models, str)),
    }
    attributes = {
        "signal": signal or "",
        "control": int(signal is None),
        "quantity_units": min(all_units, default=""),
    }
    return xr.Dataset(variables, labels, attributes)
