"""Read a reconstruction's target, a field or an index, as (year, month, lat, lon)."""

from pathlib import Path

import netCDF4
import numpy as np
import xarray as xr

from climreg.errors import InputError, about, listed
from climreg.io.fetch import locate
from climreg.io.fields import labelled_field, read_yearly_field
from climreg.io.runs import Run
from climreg.io.tables import R_FILES, read_r, read_table
from climreg.io.text import read_text
from climreg.io.yearly import TIME_NAMES, by_year, calendar_times, time_column, value_columns
from climreg.settings.fields import NETCDF, Season
from climreg.settings.reconstruction import TargetInput


def _r_field(path: Path) -> xr.DataArray | None:
    """Read an R list of data[lon, lat, time] with those three coordinates."""
    for item in read_r(path).values():
        if isinstance(item, dict) and {"data", "lon", "lat", "time"} <= set(item):
            if np.shape(item["data"]) != tuple(len(item[axis]) for axis in ("lon", "lat", "time")):
                raise InputError("its `data` is not laid out as [lon, lat, time]. Permute it.")
            years = np.floor(item["time"]).astype(int)
            return labelled_field(np.asarray(item["data"]).T, years, item["lat"], item["lon"], "K")
    return None


def _dash_ensemble(path: Path) -> xr.DataArray:
    """Read the one-variable prior, of years from 1000, that King et al. (2021) saved with DASH."""
    try:
        with netCDF4.Dataset(path) as file:
            state = file["#refs#/u/T/state"]
            lat, lon = (np.ravel(state[axis][:]) for axis in ("lat", "lon"))
            values = np.asarray(file["X"][:])
        return labelled_field(values, 1000 + np.arange(len(values)), lat, lon, "K")
    except (OSError, LookupError, ValueError) as error:
        raise InputError("it is not a DASH ensemble of one field. Convert it to NetCDF.") from error


def _mbh_grid(path: Path) -> xr.DataArray:
    """Read anomalies-new: for each month a line of month and year, and 144 lines of 18 values."""
    lines = read_text(path).rstrip().splitlines()
    try:
        heads = [(int(line[5:10]), int(line[:5])) for line in lines[::145]]
        body = "".join(line[:90].ljust(90) for i, line in enumerate(lines) if i % 145)
        values = np.frombuffer(body.encode("ascii"), "S5").astype(float).reshape(-1, 12, 36, 72)
        years = heads[0][0] + np.arange(len(values))
        if heads != [(year, month) for year in years for month in range(1, 13)]:
            raise ValueError("months out of order")
    except ValueError as error:
        raise InputError("it is not whole years of 145-line months, as MBH98's grid is.") from error
    values = np.where(values == -9999, np.nan, values / 100)
    lat, lon = np.arange(87.5, -90, -5), np.arange(2.5, 360, 5)
    return xr.concat(
        [labelled_field(values[:, m], years, lat, lon, "K") for m in range(12)], "month"
    )


def _index(path: Path, settings: TargetInput) -> xr.DataArray:
    wanted = [name for name in (settings.time, settings.variable) if name] or TIME_NAMES
    table = read_table(path, settings.format, wanted)
    time = time_column(table, settings.time)
    others = [settings.variable] if settings.variable else value_columns(table, time)
    if len(others) != 1:
        raise InputError(
            f"which column is temperature? Set `variable` to one of: {listed(others)}."
        )
    means = by_year(table.matrix(others), calendar_times(table, time, None), settings)
    return labelled_field(means.to_numpy(), means.index.to_numpy(), np.zeros(1), np.zeros(1), "K")


def _netcdf(paths: list[Path], years: tuple[int, int], settings: TargetInput) -> xr.DataArray:
    if not settings.monthly_pcs:
        return read_yearly_field(paths, settings.variable, settings, settings, years)
    run = Run.open(paths, settings.variable, settings)
    if run.grid.curvilinear or run.span != 1:
        raise InputError("`monthly_pcs` needs monthly steps on a latitude-longitude grid.")
    values, _ = run.read(years, Season(season=settings.season))
    grid, every = run.grid, np.arange(years[0], years[1] + 1)
    months = [
        labelled_field(v, every, grid.lat, grid.lon, run.units) for v in values.swapaxes(0, 1)
    ]
    field = xr.concat(months, "month")
    return field - field.mean("year") + field.mean(["year", "month"])


def read_temperature(settings: TargetInput) -> xr.DataArray:
    paths = locate(settings.temperature)
    path, suffix = paths[0], paths[0].suffix.lower()
    ends = [*settings.span, *(settings.pc_period or [])]
    with about(path):
        if suffix in NETCDF:
            field = _netcdf(paths, (min(ends), max(ends)), settings)
        elif len(paths) > 1:
            raise InputError("`temperature` matches several files. Name one.")
        elif suffix == ".ens":
            field = _dash_ensemble(path)
        elif path.name.startswith("anomalies-new"):
            field = _mbh_grid(path)
            field = field if settings.monthly_pcs else field.mean("month", skipna=False)
        elif suffix in R_FILES and (found := _r_field(path)) is not None:
            field = found
        else:
            field = _index(path, settings)
        if field.indexes["year"].has_duplicates:
            raise InputError("it has several steps a year. Give yearly means, or NetCDF.")
    field = field if "month" in field.dims else field.expand_dims("month")
    return field.reindex(year=np.arange(min(ends), max(ends) + 1)).transpose("year", "month", ...)
