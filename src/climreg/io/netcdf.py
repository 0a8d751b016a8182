"""Open one variable of a NetCDF file with xarray, finding its axes by their CF metadata."""

import math
import re
import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np
import xarray as xr
from scipy.io import netcdf_file

from climreg import limits
from climreg.arrays import Array
from climreg.errors import InputError, about, listed, suggestion
from climreg.fields.grid import Grid
from climreg.io.objects import as_netcdf
from climreg.io.timeaxis import calendar_of, decode_stamps
from climreg.settings.fields import FieldReading
from climreg.sources import Held, Readable

# Units, standard name, axis, and the names that count only where all three are absent.
AXES = {
    "lat": (r"degrees?_?n(orth)?", "latitude", "", {"lat", "latitude", "nav_lat"}),
    "lon": (r"degrees?_?e(ast)?", "longitude", "", {"lon", "longitude", "nav_lon"}),
    "time": (r".+ since .+", "time", "T", {"time", "year", "t", "time_counter"}),
}
CELSIUS = r"(deg(rees?)?|°)?[ _]?(c|celsius)"
KELVIN = r"(deg(rees?)?|°)?[ _]?(k|kelvins?)"
UNDECLARED_FILLS = np.array([-99.99, -999, -999.9, -999.99, -9999, -9999.9, -99999], np.float32)
DAMAGED = "it is truncated or is not NetCDF. Get an intact copy."


@dataclass(frozen=True)
class Header:
    """What a file says of its variable. Other attributes can hold logins, and are never read."""

    path: Readable
    variable: str
    dims: list[str]  # time, then those of the grid
    units: str
    celsius: bool
    calendar: str
    stamps: Array
    grid: Grid


def _refuse_truncated(path: Path) -> None:
    """The NetCDF library reads zeros past the end of a file in the classic formats."""
    with path.open("rb") as stream:
        magic = stream.read(4)
    try:
        if magic in (b"CDF\x01", b"CDF\x02"):
            with warnings.catch_warnings(action="ignore"):
                netcdf_file(path, mmap=True).close()
        elif magic == b"CDF\x05":
            with xr.open_dataset(path, engine="netcdf4", decode_cf=False) as raw:
                if raw.nbytes > path.stat().st_size:
                    raise InputError(DAMAGED)
    except (ValueError, TypeError, IndexError) as error:
        raise InputError(DAMAGED) from error


@contextmanager
def opened(path: Readable, decoded: bool = True) -> Iterator[xr.Dataset]:
    with about(path), warnings.catch_warnings(action="ignore", category=xr.SerializationWarning):
        options: Any = {"decode_times": False, "decode_timedelta": False, "mask_and_scale": decoded}
        if isinstance(path, Held):
            yield xr.decode_cf(as_netcdf(path.content), **options)
            return
        _refuse_truncated(path)
        try:
            with xr.open_dataset(path, engine="netcdf4", cache=False, **options) as dataset:
                yield dataset
        except (OSError, RuntimeError) as error:
            raise InputError(DAMAGED) from error


def find_axis(dataset: xr.Dataset, variable: xr.DataArray, axis: str) -> xr.DataArray | None:
    units, standard_name, letter, names = AXES[axis]
    near = [dataset[k] for k, v in dataset.variables.items() if {*v.dims} <= {*variable.dims}]
    near = [v for v in near if v.name != variable.name and (axis != "time" or v.ndim == 1)]
    marked = [
        v
        for v in near
        if v.attrs.get("standard_name") == standard_name
        or (letter and v.attrs.get("axis") == letter)
        or re.fullmatch(units, str(v.attrs.get("units", "")).strip(), re.IGNORECASE)
    ]
    found = marked or [v for v in near if str(v.name).lower() in names]
    return min(found, key=lambda v: v.name not in dataset.dims, default=None)


def choose_variable(dataset: xr.Dataset, name: str | None) -> xr.DataArray:
    bounds = {v.attrs.get("bounds") for v in dataset.variables.values()}
    fields = {
        str(key): v
        for key, v in dataset.data_vars.items()
        if key not in bounds and v.dtype.kind in "fiu" and not re.search("bnds|bounds", str(key))
    }
    if name:
        matches = (
            [name] if name in fields else [k for k in fields if k.casefold() == name.casefold()]
        )
        if not matches:
            raise InputError(f"there is no variable '{name}'. {suggestion(name, fields)}")
        return fields[matches[0]]
    widest = [k for k, v in fields.items() if v.ndim == max(w.ndim for w in fields.values())]
    if len(widest) != 1:
        raise InputError(f"the variable is ambiguous ({listed(widest) or 'none'}). Set `variable`.")
    return fields[widest[0]]


def _bounds(dataset: xr.Dataset, axis: xr.DataArray) -> Array | None:
    name = axis.attrs.get("bounds")
    if name not in dataset.variables:
        return None
    # Joining files with xarray leaves a copy of the bounds for every time step.
    extra = [dim for dim in dataset[name].dims[:-1] if dim not in axis.dims]
    return dataset[name].isel(dict.fromkeys(extra, 0)).values.astype(float)


def read_grid(dataset: xr.Dataset, variable: xr.DataArray) -> tuple[Grid, list[str]]:
    """Return a variable's grid and its dimensions. A plain series counts as one global cell."""
    lat, lon = (find_axis(dataset, variable, axis) for axis in ("lat", "lon"))
    if lat is None or lon is None:
        return Grid.rectilinear(np.zeros(1), np.zeros(1)), []
    dims = [str(dim) for dim in dict.fromkeys([*lat.dims, *lon.dims])]
    if not lat.ndim or not lon.ndim:
        return Grid.rectilinear(np.atleast_1d(lat), np.atleast_1d(lon)), dims
    cells = math.prod(variable.sizes[dim] for dim in dims)
    limits.require_within(cells, limits.GRID_CELLS, "its number of cells", "Coarsen it first.")
    lat_bounds = _bounds(dataset, lat)
    lon_bounds = _bounds(dataset, lon)
    if lat.ndim == lon.ndim == 1 and len(dims) == 2:
        return Grid.rectilinear(lat.values, lon.values, lat_bounds, lon_bounds), dims
    if lat_bounds is None or lon_bounds is None or lat_bounds.shape != (*lat.shape, 4):
        raise InputError(
            "its grid is curvilinear or unstructured and gives no four corners for each cell, so "
            "areas are unknown. Add the bounds, or regrid it to latitude and longitude."
        )
    return Grid(np.atleast_2d(lat.values), np.atleast_2d(lon.values), lat_bounds, lon_bounds), dims


def read_header(path: Readable, name: str | None, reading: FieldReading) -> Header:
    with opened(path) as dataset:
        variable = choose_variable(dataset, name)
        time = find_axis(dataset, variable, "time")
        if time is None or not time.size:
            raise InputError(
                f"'{variable.name}' has no time axis with any steps. Give a run in time."
            )
        if "units" not in time.attrs and time.name != "year" and not reading.time_units:
            raise InputError("its time has no units. Set `time_units`, such as 'years'.")
        grid, dims = read_grid(dataset, variable)
        dims = [str(time.dims[0]), *dims]
        if extra := [d for d, size in variable.sizes.items() if d not in dims and size > 1]:
            raise InputError(
                f"'{variable.name}' has the dimension '{extra[0]}' besides time, latitude and "
                "longitude. Give one level or member a file."
            )
        units = str(variable.attrs.get("units", "")).strip()[:40]
        celsius = bool(re.fullmatch(CELSIUS, units, re.IGNORECASE))
        units = "K" if celsius or re.fullmatch(KELVIN, units, re.IGNORECASE) else units
        stamps = decode_stamps(time.values, _bounds(dataset, time), time.attrs, reading)
        calendar = calendar_of(time.attrs, reading)
        return Header(path, str(variable.name), dims, units, celsius, calendar, stamps, grid)


def _decoded(chunk: xr.Variable) -> Array:
    """Unpack values and blank the missing ones, which costs a copy and is seldom needed."""
    values, attrs = chunk.values, chunk.attrs
    low, high = values.min(), values.max()
    fills = np.hstack([attrs.get("_FillValue", []), attrs.get("missing_value", [])])
    coded = {"scale_factor", "add_offset", "_Unsigned"} & set(attrs) or values.dtype.kind != "f"
    if (
        coded
        or not -1e19 < low <= high < 1e19
        or ((low <= fills + 1e-3) & (fills - 1e-3 <= high)).any()
    ):
        values = xr.decode_cf(
            xr.Dataset({"v": chunk}), decode_times=False, decode_timedelta=False
        ).v.values
        values = np.where(np.abs(values) < 1e19, values, np.nan)  # NetCDF's default fill is 1e37
        low = np.fmin.reduce(values, axis=None)
    if np.float32(low) in UNDECLARED_FILLS:
        raise InputError(
            f"it has values of {low:g}. If they are missing, declare that in `_FillValue`."
        )
    return values


def read_steps(header: Header, positions: Array) -> Iterator[Array]:
    """Yield the steps at these rising positions, as (steps, cells), a few megabytes at a time."""
    size = max(2_000_000 // header.grid.size, 1)
    with opened(header.path, decoded=False) as dataset:
        variable = dataset[header.variable].variable
        for start in range(0, len(positions), size):
            some = positions[start : start + size]
            index = slice(some[0], some[-1] + 1) if some[-1] - some[0] < len(some) else some
            chunk = variable.isel({header.dims[0]: index}).load().transpose(*header.dims, ...)
            yield _decoded(chunk).reshape(len(some), -1)
