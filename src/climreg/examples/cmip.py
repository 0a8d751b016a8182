"""Observations and model runs in CMIP's style, with known scaling factors."""

from collections.abc import Iterator

import cftime
import numpy as np
import xarray as xr

from climreg.arrays import Array
from climreg.regression.serial import red_noise

FACTORS = {"ANT": 0.8, "NAT": 1.2}
FIRST, LAST = 1951, 2010
ERUPTIONS = [1963, 1982, 1991]
CONTROL_YEARS = 6000


def _field(
    time: Array, lat: Array, lon: Array, ant: float, nat: float, rng: np.random.Generator
) -> Array:
    """Add the two forced patterns to red noise in six large-scale modes, at times in years."""
    y, x = np.radians(lat)[:, None], np.radians(lon)
    modes = np.array(
        np.broadcast_arrays(
            1, np.sin(y), np.cos(2 * y), np.cos(y) * np.cos(x), np.cos(y) * np.sin(x), np.sin(3 * y)
        )
    )
    year = np.floor(time).astype(int)
    noise = (
        red_noise(rng.standard_normal((len(modes), np.ptp(year) + 1)), 0.4).T[year - year[0]] * 0.1
    )
    warming = ((year - FIRST) / (LAST - FIRST)) ** 2 * ant
    cooling = (
        sum(-0.7 * np.exp(-np.abs(year - start) / 2.5) * (year >= start) for start in ERUPTIONS)
        * nat
    )
    forced = warming[:, None, None] * (1 + 0.5 * np.sin(y)) + np.multiply.outer(cooling, np.cos(y))
    season = np.multiply.outer(np.cos(2 * np.pi * (time % 1 - 0.54)), 10 * np.sin(y))
    return 258 + 40 * np.cos(y) + season + forced + np.tensordot(noise, modes, 1)


def cmip_dataset(
    values: Array, first: int, per_year: int, lat: Array, lon: Array, calendar: str, units: str
) -> xr.Dataset:
    months = first * 12 + np.arange(len(values) + 1) * 12 // per_year
    since = f"days since {first:04d}-01-01"
    edges = cftime.date2num(
        [cftime.datetime(m // 12, m % 12 + 1, 1, calendar=calendar) for m in months.tolist()],
        since,
        calendar,
    )
    bounds = np.column_stack([edges[:-1], edges[1:]]).astype(float)
    coordinates = {
        "time": (
            "time",
            bounds.mean(axis=1),
            {"units": since, "calendar": calendar, "bounds": "time_bnds"},
        ),
        "lat": ("lat", lat, {"units": "degrees_north"}),
        "lon": ("lon", lon, {"units": "degrees_east"}),
    }
    tas = (
        ("time", "lat", "lon"),
        values.astype("f4"),
        {"units": units, "standard_name": "air_temperature"},
    )
    return xr.Dataset(
        {"tas": tas, "time_bnds": (("time", "bnds"), bounds)},
        coordinates,
        {"source": "simulated by climreg"},
    )


def cmip_files(rng: np.random.Generator) -> Iterator[tuple[str, xr.Dataset]]:
    """Yield files that differ in grid, calendar, unit and step, as real ones do."""
    time = FIRST + (np.arange(12 * (LAST - FIRST + 1)) + 0.5) / 12
    lat, lon = np.arange(85.0, -90, -10), np.arange(-175.0, 180, 10)
    observed = _field(time, lat, lon, FACTORS["ANT"], FACTORS["NAT"], rng) - 273.15
    observed[
        (rng.random(observed.shape) < 0.05) | ((time[:, None, None] < 1975) & (lat[:, None] < -55))
    ] = np.nan
    yield "obs.nc", cmip_dataset(observed, FIRST, 12, lat, lon, "standard", "degC")
    lat, lon = np.arange(-82.5, 90, 15), np.arange(0.0, 360, 20)
    for member in (1, 2, 3):
        name = f"tas_Amon_Toy_{{}}_r{member}i1p1f1_gn_{{}}01-{{}}12.nc"
        run = cmip_dataset(_field(time, lat, lon, 1, 1, rng), FIRST, 12, lat, lon, "noleap", "K")
        yield "all/" + name.format("historical", FIRST, 1980), run.isel(time=slice(360))
        yield "all/" + name.format("historical", 1981, LAST), run.isel(time=slice(360, None))
        yield (
            "nat/" + name.format("hist-nat", FIRST, LAST),
            cmip_dataset(_field(time, lat, lon, 0, 1, rng), FIRST, 12, lat, lon, "360_day", "K"),
        )
    years = np.arange(1, CONTROL_YEARS + 1)
    control = _field(years + 0.5, lat, lon, 0, 0, rng) + 2e-4 * years[:, None, None]  # with a drift
    yield (
        f"piControl/tas_yr_Toy_piControl_r1i1p1f1_gn_0001-{CONTROL_YEARS}.nc",
        cmip_dataset(control, 1, 1, lat, lon, "noleap", "K"),
    )
