"""Read a gridded record as yearly means on (year, lat, lon)."""

from collections.abc import Sequence

import numpy as np
import xarray as xr

from climreg.arrays import Array
from climreg.errors import InputError
from climreg.fields.means import climatology, mean_present, yearly_anomalies
from climreg.fields.regrid import Overlap
from climreg.io.runs import Run
from climreg.settings.fields import FieldReading, Season
from climreg.sources import Readable


def labelled_field(values: Array, years: Array, lat: Array, lon: Array, units: str) -> xr.DataArray:
    coordinates = {
        "year": ("year", years, {"units": "years"}),
        "lat": ("lat", np.asarray(lat, float), {"units": "degrees_north"}),
        "lon": ("lon", np.asarray(lon, float), {"units": "degrees_east"}),
    }
    shaped = values.reshape(len(years), len(lat), len(lon))
    return xr.DataArray(shaped, coordinates, ["year", "lat", "lon"], attrs={"units": units})


def read_yearly_field(
    paths: Sequence[Readable],
    variable: str | None,
    reading: FieldReading,
    season: Season,
    period: tuple[int, int] | None = None,
) -> xr.DataArray:
    """Average a record by year or season. A curvilinear grid goes to a regular one of like size."""
    run = Run.open(paths, variable, reading)
    years = period or run.years
    if years[0] > years[1]:
        raise InputError(f"{run.name} covers no whole calendar year. Give a longer record.")
    grid = run.grid.straightened()
    values, days = run.read(
        years, season, Overlap.of(run.grid, grid) if grid is not run.grid else None
    )
    normal = climatology(values, np.ones(len(values), bool))
    means = yearly_anomalies(values, days, normal, season.min_months)
    means += [mean_present(normal, lengths) for lengths in days]
    step = max(run.span // 12, 1)
    middles = np.arange(years[0], years[1] + 1, step) + step // 2
    return labelled_field(means, middles, grid.lat, grid.lon, run.shown_units)
