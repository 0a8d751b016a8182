"""Read a reconstruction's target, a field or an index, and keep its usable cells."""

from collections.abc import Sequence
from typing import Any

import numpy as np
import xarray as xr

from climreg.arrays import Array
from climreg.errors import InputError, about, listed
from climreg.io.fetch import locate
from climreg.io.fields import labelled_field, read_yearly_field
from climreg.io.grids import read_dash_ensemble, read_mbh_grid, read_r_field
from climreg.io.runs import Run
from climreg.io.tables import R_FILES, read_table
from climreg.io.times import time_column, time_names
from climreg.io.yearly import by_year, value_columns
from climreg.methods.reconstruction.scaling import within
from climreg.methods.reconstruction.settings import TargetInput, TemperatureInput
from climreg.settings.fields import Season
from climreg.sources import NETCDF, Held, Readable
from climreg.units import unit_in


def _index(path: Readable, settings: TemperatureInput) -> xr.DataArray:
    wanted = [*time_names(settings.time), *filter(None, [settings.variable])]
    table = read_table(path, settings.format, wanted)
    time = time_column(table, settings.time)
    others = [settings.variable] if settings.variable else value_columns(table, time)
    if len(others) != 1:
        raise InputError(
            f"which column is temperature? Set `variable` to one of: {listed(others)}."
        )
    means = by_year(table, table.matrix(others), time, settings, settings.before_present)
    nowhere, unit = np.zeros(1), settings.units or unit_in(others[0])
    return labelled_field(means.to_numpy(), means.index.to_numpy(), nowhere, nowhere, unit)


def _by_month(
    paths: Sequence[Readable], years: tuple[int, int] | None, settings: TemperatureInput
) -> xr.DataArray:
    run = Run.open(paths, settings.variable, settings)
    if run.grid.curvilinear or run.span != 1:
        raise InputError("`monthly_pcs` needs monthly steps on a latitude-longitude grid.")
    values, _ = run.read(years := years or run.years(), Season(season=settings.season))
    grid, every = run.grid, np.arange(years[0], years[1] + 1)
    months = [
        labelled_field(v, every, grid.lat, grid.lon, run.units, grid.areas())
        for v in values.swapaxes(0, 1)
    ]
    field = xr.concat(months, "month")
    return (field - field.mean("year") + field.mean(["year", "month"])).assign_attrs(field.attrs)


def read_field(
    settings: TemperatureInput, years: tuple[int, int] | None = None, monthly: bool = False
) -> xr.DataArray:
    """Read a field or, as a single cell, an index."""
    paths = locate(settings.temperature)
    path, suffix = paths[0], paths[0].suffix.lower()
    with about(path):
        if suffix in NETCDF and monthly:
            field = _by_month(paths, years, settings)
        elif suffix in NETCDF:
            field = read_yearly_field(paths, settings.variable, settings, settings, years)
        elif len(paths) > 1:
            raise InputError("`temperature` matches several files. Name one.")
        elif isinstance(path, Held):
            field = _index(path, settings)
        elif suffix == ".ens":
            field = read_dash_ensemble(path)
        elif path.name.startswith("anomalies-new"):
            field = read_mbh_grid(path)
            field = field if monthly else field.mean("month", skipna=False)
        elif suffix in R_FILES and (found := read_r_field(path)) is not None:
            field = found
        else:
            field = _index(path, settings)
        if field.indexes["year"].has_duplicates:
            raise InputError("it has several steps a year. Give yearly means, or NetCDF.")
    return field


def read_temperature(settings: TargetInput) -> xr.DataArray:
    ends = [*settings.span, *(settings.pc_period or [])]
    field = read_field(settings, (min(ends), max(ends)), settings.monthly_pcs)
    field = field if "month" in field.dims else field.expand_dims("month")
    return field.reindex(year=np.arange(min(ends), max(ends) + 1)).transpose("year", "month", ...)


def _longest_gap(missing: Array) -> Array:
    run = longest = np.zeros(missing.shape[1:], int)
    for step in missing:
        run = (run + 1) * step
        longest = np.maximum(longest, run)
    return longest


def usable_cells(field: xr.DataArray, settings: TargetInput) -> xr.Dataset:
    """Keep the cells that are complete enough, as (year, month, cell), with their areas."""
    years = field.year.values
    cells = field.sizes["lat"] * field.sizes["lon"]
    lat = np.repeat(field.lat.values, field.sizes["lon"])
    values = field.values.reshape(-1, cells).astype(float)
    fitted, held = (
        np.repeat(within(years, period), field.sizes["month"])
        for period in (settings.calibration, settings.verification)
    )
    missing = np.isnan(values)
    keep = (_longest_gap(missing[fitted]) <= settings.fill_gap) & (lat >= settings.latitudes[0])
    keep &= (lat <= settings.latitudes[1]) & (
        np.fmax.reduce(values[fitted]) > np.fmin.reduce(values[fitted])
    )
    longest, total = settings.sparse_gaps or (settings.fill_gap, len(values))
    both = missing[fitted | held]
    verified = keep & (_longest_gap(both) <= longest) & (both.sum(axis=0) <= total)
    keep = keep if settings.sparse_gaps else verified
    averaged = (lat >= settings.mean_latitudes[0]) & (lat <= settings.mean_latitudes[1])
    if not (verified & averaged).any():
        absent = np.repeat(years, field.sizes["month"])[missing.all(axis=1) & (fitted | held)]
        raise InputError(
            f"{settings.temperature}: "
            + (
                f"it has no value for {absent[0]}"
                if len(absent)
                else "no cell in `latitudes` is complete and varies"
            )
            + ", and calibration and verification need every year. Change them, or set `fill_gap`."
        )
    recorded = (~missing[:, keep]).reshape(len(years), field.sizes["month"], -1).mean(axis=(1, 2))
    for cell in np.flatnonzero(keep & missing.any(axis=0)):
        known = np.flatnonzero(~missing[:, cell])
        values[:, cell] = np.interp(np.arange(len(values)), known, values[known, cell])
    temperature = values[:, keep].reshape(len(years), field.sizes["month"], -1)
    return xr.Dataset(
        {
            "temperature": (("year", "month", "cell"), temperature, field.attrs),
            "area": ("cell", (field.area.values.ravel() * averaged)[keep]),
            "verified": ("cell", verified[keep]),
            "recorded": ("year", recorded),
            "position": ("cell", np.flatnonzero(keep)),
            "cell_lat": ("cell", lat[keep]),
        },
        {"year": field.year, "lat": field.lat, "lon": field.lon},
    )


def read_cells(settings: TargetInput) -> dict[str, Any]:
    cells = usable_cells(read_temperature(settings), settings)
    return {"temperature": cells, "unit": cells.temperature.units}
