"""Open one variable of a NetCDF file, a Zarr store or an xarray object."""

import re
import warnings
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from importlib.util import find_spec
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd
import xarray as xr
from scipy.io import netcdf_file

from climreg.arrays import Array
from climreg.errors import InputError, about, listed, suggestion
from climreg.fields.grid import Grid
from climreg.io.cf_axes import bounds_of, find_axis, is_member_axis, read_grid
from climreg.io.cf_values import decoded
from climreg.io.conversion import usual_spelling
from climreg.io.objects import as_netcdf
from climreg.io.timeaxis import calendar_of, decode_stamps
from climreg.settings.fields import FieldReading
from climreg.sources import Held, Readable

DAMAGED = "it is truncated or is not NetCDF. Get an intact copy."

Labels = tuple[tuple[str, str], ...]  # dimensions, each with one of its values


@dataclass(frozen=True)
class Header:
    """What a file says of its variable. Other attributes can hold logins, and are never read."""

    path: Readable
    variable: str
    dims: list[str]  # time, then those of the grid
    index: Mapping[str, Any]  # the part of the variable that is in use
    members: Mapping[Labels, Mapping[str, int]]  # the further index of each
    units: str
    calendar: str
    stamps: Array
    lost_bounds: bool  # its time names bounds that are not there
    grid: Grid
    fill_values: list[float] | None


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
def opened(path: Readable) -> Iterator[xr.Dataset]:
    """Yield the variables as they are stored. `decoded` gives the values of one."""
    options: Any = {"decode_times": False, "decode_timedelta": False, "mask_and_scale": False}
    with about(path), warnings.catch_warnings(action="ignore"):
        if isinstance(path, Held):
            yield xr.decode_cf(as_netcdf(path.content), **options)
            return
        if not path.is_dir():
            _refuse_truncated(path)
        elif not find_spec("zarr"):
            raise InputError(
                "reading a Zarr store needs a further package. Run `pip install zarr`."
            )
        engine = "zarr" if path.is_dir() else "netcdf4"
        try:
            with xr.open_dataset(path, engine=engine, cache=False, **options) as dataset:
                yield dataset
        except (OSError, RuntimeError) as error:
            raise InputError(DAMAGED) from error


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


def _labels(axis: xr.DataArray) -> list[str]:
    values = (v.decode() if isinstance(v, bytes) else v for v in axis.values.tolist())
    return [f"{value:g}" if isinstance(value, float) else str(value).strip() for value in values]


def _selection(variable: xr.DataArray, select: Mapping[str, str]) -> dict[str, Any]:
    index = {}
    for dim, wanted in select.items():
        if dim not in variable.dims:
            hint = suggestion(dim, map(str, variable.dims))
            raise InputError(f"`select` names '{dim}', which is not a dimension. {hint}")
        labels = _labels(variable[dim])
        number = pd.to_numeric(wanted, errors="coerce")
        if not (found := [i for i, own in enumerate(labels) if own in (wanted, f"{number:g}")]):
            raise InputError(f"'{dim}' has no value '{wanted}'. {suggestion(wanted, labels)}")
        index[dim] = found[0]
    return index


def _members(
    variable: xr.DataArray, dims: list[str], reading: FieldReading
) -> dict[Labels, dict[str, int]]:
    extra = [str(dim) for dim, size in variable.sizes.items() if dim not in dims and size > 1]
    labels = {dim: _labels(variable[dim]) for dim in extra}
    for dim in extra:
        if dim != reading.member_dimension and not is_member_axis(variable[dim]):
            raise InputError(
                f"'{variable.name}' has the dimension '{dim}' ({listed(labels[dim], 4)}) besides"
                f" time and place. Choose one value, as with `select: {{{dim}: {labels[dim][0]}}}`"
                f" or, if these are members of one ensemble, set `member_dimension: {dim}`."
            )
    every = (dict(zip(extra, each)) for each in np.ndindex(*map(len, labels.values())))
    return {tuple((d, labels[d][i]) for d, i in index.items()): index for index in every}


def _time(dataset: xr.Dataset, variable: xr.DataArray, reading: FieldReading) -> xr.DataArray:
    named = reading.time in dataset.variables and dataset[reading.time].ndim == 1
    time = dataset[reading.time] if named else find_axis(dataset, variable, "time")
    if time is None or not time.size or time.dims[0] not in variable.dims:
        raise InputError(
            f"'{variable.name}' has no time axis with any steps. If one of its dimensions"
            f" ({listed(variable.dims)}) is time, name that in `time`."
        )
    return time


def read_header(path: Readable, name: str | None, reading: FieldReading) -> Header:
    with opened(path) as dataset:
        name = str(choose_variable(dataset, name).name)
        index = _selection(dataset[name], reading.select)
        part = dataset.isel(index)
        lon = find_axis(part, part[name], "lon")
        # Files made for plotting repeat their first meridian at the end.
        if lon is not None and lon.ndim == 1 < lon.size and np.isclose(np.ptp(lon.values), 360):
            part = dataset.isel(index := index | {str(lon.dims[0]): slice(-1)})
        time = _time(part, variable := part[name], reading)
        grid, dims = read_grid(part, variable)
        dims, bounds = [str(time.dims[0]), *dims], bounds_of(part, time)
        return Header(
            path,
            name,
            dims,
            index,
            _members(variable, dims, reading),
            usual_spelling(reading.units or str(variable.attrs.get("units", ""))),
            calendar_of(time.attrs, reading),
            decode_stamps(decoded(time, []), bounds, time.attrs, reading),
            bounds is None and "bounds" in time.attrs,
            grid,
            reading.fill_values,
        )


def read_steps(header: Header, positions: Array) -> Iterator[Array]:
    """Yield the steps at these rising positions, as (steps, cells), a few megabytes at a time."""
    size = max(2_000_000 // header.grid.size, 1)
    with opened(header.path) as dataset:
        variable = dataset[header.variable].variable.isel(header.index)
        for start in range(0, len(positions), size):
            some = positions[start : start + size]
            index = slice(some[0], some[-1] + 1) if some[-1] - some[0] < len(some) else some
            chunk = variable.isel({header.dims[0]: index}).load().transpose(*header.dims, ...)
            yield decoded(chunk, header.fill_values).reshape(len(some), -1)


def as_table(stored: xr.Dataset, wanted: Sequence[str] = ()) -> pd.DataFrame:
    """Make a column of each variable or, along a second dimension, of each of its series.

    If several variables or coordinates besides time are `wanted`, there is a row for every value.
    """
    bounds = {v.attrs.get("bounds") for v in stored.variables.values()} & set(stored.variables)
    variables = {}
    for name, variable in stored.drop_vars(bounds).variables.items():
        timed = " since " in str(variable.attrs.get("units"))
        ends = bounds_of(stored, stored[name]) if timed and variable.ndim == 1 else None
        # A step goes by its start, wherever in it the stamp is. Tables check for codes later.
        values = decoded(variable, []) if ends is None else ends[:, 0]
        attrs = {k: v for k, v in variable.attrs.items() if timed and k in ("units", "calendar")}
        exact = not timed and name in stored.coords and variable.dtype.kind != "S"
        values = np.char.decode(values, errors="replace") if values.dtype.kind == "S" else values
        variables[name] = xr.Variable(variable.dims, variable.values if exact else values, attrs)
    try:
        dataset = xr.decode_cf(xr.Dataset(variables).set_coords({*stored.coords} - bounds))
    except (ValueError, OverflowError) as error:
        raise InputError(
            "its times cannot be decoded. Give them CF's units, or save a table."
        ) from error
    dataset = dataset.squeeze(drop=True) if len(dataset.sizes) > 1 else dataset
    if len(dataset.sizes) < 2:
        return (dataset if dataset.sizes else dataset.expand_dims("row")).to_dataframe()
    named = [name for name in wanted if name in dataset.variables or name in dataset.dims]
    if len(dataset.sizes) == 2 and len(named) > 2:
        return dataset[[name for name in named if name in dataset.variables]].to_dataframe()
    (series, *others), usual = dataset.data_vars.values(), ("time", "year", "age")
    times = [
        d for d in dataset.dims if d in usual or " since " in str(stored[d].attrs.get("units"))
    ]
    if len(dataset.sizes) > 2 or others or not times:
        raise InputError(
            f"it has the dimensions {listed(dataset.dims)}, where a table is needed. Give variables"
            " along one dimension, or one variable along time and one other."
        )
    return pd.DataFrame(series.transpose(times[0], ...).to_pandas())
