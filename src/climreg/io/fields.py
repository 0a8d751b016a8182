"""Read a gridded record as yearly means on (year, lat, lon)."""

from collections.abc import Sequence

import numpy as np
import pandas as pd
import xarray as xr

from climreg.arrays import Array
from climreg.errors import InputError
from climreg.fields.grid import Grid
from climreg.fields.means import area_mean, climatology, mean_present, yearly_anomalies
from climreg.fields.regrid import Overlap, cell_areas
from climreg.io.runs import Run
from climreg.settings.fields import FieldReading, Season
from climreg.sources import Readable


def labelled_field(
    values: Array, years: Array, lat: Array, lon: Array, units: str, areas: Array | None = None
) -> xr.DataArray:
    areas = Grid.rectilinear(lat, lon).areas() if areas is None else areas
    coordinates = {
        "year": ("year", years, {"units": "years"}),
        "lat": ("lat", np.asarray(lat, float), {"units": "degrees_north"}),
        "lon": ("lon", np.asarray(lon, float), {"units": "degrees_east"}),
        "area": (("lat", "lon"), areas.reshape(len(lat), len(lon))),
    }
    shaped = values.reshape(len(years), len(lat), len(lon))
    return xr.DataArray(shaped, coordinates, ["year", "lat", "lon"], attrs={"units": units})


def _yearly(values: Array, days: Array, season: Season) -> Array:
    normal = climatology(values, np.ones(len(values), bool))
    means = yearly_anomalies(values, days, normal, season.min_months)
    for mean, lengths in zip(means, days):
        mean += mean_present(normal, lengths)
    return means


def _middles(run: Run, years: tuple[int, int]) -> Array:
    step = max(run.span // 12, 1)
    return np.arange(years[0], years[1] + 1, step) + step // 2


def read_yearly_field(
    paths: Sequence[Readable],
    variable: str | None,
    reading: FieldReading,
    season: Season,
    period: tuple[int, int] | None = None,
) -> xr.DataArray:
    """Average a record by year or season. A curvilinear grid goes to a regular one of like size."""
    run = Run.open(paths, variable, reading)
    years, grid = period or run.years(season), run.grid.straightened()
    weights = Overlap.of(run.grid, grid) if grid is not run.grid else None
    means = _yearly(*run.read(years, season, weights), season)
    areas = weights.areas if weights else grid.areas()
    return labelled_field(means, _middles(run, years), grid.lat, grid.lon, run.units, areas)


def read_monthly_anomalies(
    paths: Sequence[Readable],
    variable: str | None,
    reading: FieldReading,
    period: tuple[int, int] | None,
) -> xr.DataArray:
    """Return each month less that month's normal, with times as decimal years."""
    run = Run.open(paths, variable, reading)
    if run.span > 1:
        raise InputError(f"{run.name} has no monthly steps. Leave out `monthly`.")
    years, grid = period or run.years(), run.grid.straightened()
    weights = Overlap.of(run.grid, grid) if grid is not run.grid else None
    values, _ = run.read(years, Season(), weights)
    values -= climatology(values, np.ones(len(values), bool))
    times, areas = (
        years[0] + (np.arange(12 * len(values)) + 0.5) / 12,
        weights.areas if weights else grid.areas(),
    )
    return labelled_field(values, times, grid.lat, grid.lon, run.units, areas)


def yearly_area_mean(run: Run) -> pd.Series:
    years = run.years()
    means = _yearly(*run.read(years, Season(), gaps=True), Season())
    return pd.Series(area_mean(means, cell_areas(run.grid)), _middles(run, years))
