"""Find a NetCDF variable's axes by their CF metadata, and the cells of its grid."""

import math
import re

import numpy as np
import xarray as xr

from climreg import limits
from climreg.arrays import Array
from climreg.errors import InputError
from climreg.fields.curvilinear import from_centres, unrotated
from climreg.fields.grid import Grid
from climreg.io.cf_values import decoded

# Units, standard name, axis, and the names that count only where all three are absent.
AXES = {
    "lat": (r"degrees?_?n(orth)?", "latitude", "", r"lat|latitude|nav_lat|[tx]lat"),
    "lon": (r"degrees?_?e(ast)?", "longitude", "", r"lon|longitude|nav_lon|[tx]long?"),
    "time": (r".+ since .+", "time", "T", r"time|years?|t|time_counter|date|valid_time"),
    "rlat": (r"(?!)", "grid_latitude", "", r"rlat"),
    "rlon": (r"(?!)", "grid_longitude", "", r"rlon"),
}
MEMBERS = r"(member(_id)?|reali[sz]ation|ens(emble)?(_member)?|number|run|model|source_id|sample)s?"


def find_axis(dataset: xr.Dataset, variable: xr.DataArray, axis: str) -> xr.DataArray | None:
    units, standard_name, letter, names = AXES[axis]
    near = [dataset[k] for k, v in dataset.variables.items() if {*v.dims} <= {*variable.dims}]
    near = [v for v in near if v.name != variable.name and (axis != "time" or v.ndim == 1)]

    def has_units(v: xr.DataArray) -> bool:
        return bool(re.fullmatch(units, str(v.attrs.get("units", "")).strip(), re.IGNORECASE))

    marked = [
        v
        for v in near
        if v.attrs.get("standard_name") == standard_name
        or (letter and v.attrs.get("axis") == letter)
        or has_units(v)
    ]
    found = marked or [v for v in near if re.fullmatch(names, str(v.name).lower())]
    return min(found, key=lambda v: (not has_units(v), v.name not in dataset.dims), default=None)


def is_member_axis(axis: xr.DataArray) -> bool:
    marked = axis.attrs.get("standard_name") == "realization" or axis.attrs.get("axis") == "E"
    return marked or bool(re.fullmatch(MEMBERS, str(axis.name).lower()))


def bounds_of(dataset: xr.Dataset, axis: xr.DataArray) -> Array | None:
    usual = [axis.attrs.get("bounds"), f"{axis.name}_bnds", f"{axis.name}_bounds"]
    if (name := next((name for name in usual if name in dataset.variables), None)) is None:
        return None
    # Joining files with xarray leaves a copy of the bounds for every time step.
    extra = [dim for dim in dataset[name].dims[:-1] if dim not in axis.dims]
    return decoded(dataset[name].isel(dict.fromkeys(extra, 0)), []).astype(float)


def _rotated(dataset: xr.Dataset, rlat: xr.DataArray, rlon: xr.DataArray) -> Grid:
    mappings = [
        v.attrs for v in dataset.variables.values() if "grid_north_pole_latitude" in v.attrs
    ]
    if not mappings:
        raise InputError(
            "it is one run on a rotated grid, and gives neither the place of the pole nor each"
            " cell's latitude and longitude. Get a copy that has one of them."
        )
    pole = [float(mappings[0][f"grid_north_pole_{name}"]) for name in ("latitude", "longitude")]
    turn = float(mappings[0].get("north_pole_grid_longitude", 0))
    return unrotated(Grid.rectilinear(rlat.values, rlon.values - turn), *pole)


def read_grid(dataset: xr.Dataset, variable: xr.DataArray) -> tuple[Grid, list[str]]:
    """Return a variable's grid and its dimensions. A plain series counts as one global cell."""
    lat, lon, rlat, rlon = (find_axis(dataset, variable, a) for a in ("lat", "lon", "rlat", "rlon"))
    if lat is None or lon is None:
        if rlat is not None and rlon is not None and rlat.ndim == rlon.ndim == 1:
            return _rotated(dataset, rlat, rlon), [str(rlat.dims[0]), str(rlon.dims[0])]
        return Grid.rectilinear(np.zeros(1), np.zeros(1)), []
    dims = [str(dim) for dim in dict.fromkeys([*lat.dims, *lon.dims])]
    north, east = decoded(lat, []), decoded(lon, [])
    if not lat.ndim or not lon.ndim or lat.size == lon.size == len(dims) == 1:
        return Grid.rectilinear(np.atleast_1d(north), np.atleast_1d(east)), dims
    cells = math.prod(variable.sizes[dim] for dim in dims)
    limits.require_within(cells, limits.GRID_CELLS, "its number of cells", "Coarsen it first.")
    lat_bounds, lon_bounds = bounds_of(dataset, lat), bounds_of(dataset, lon)
    if lat.ndim == lon.ndim == 1 and len(dims) == 2:
        return Grid.rectilinear(north, east, lat_bounds, lon_bounds), dims
    if lat_bounds is not None and lon_bounds is not None and lat_bounds.shape == (*lat.shape, 4):
        return Grid(np.atleast_2d(north), np.atleast_2d(east), lat_bounds, lon_bounds), dims
    if lat.dims == lon.dims and lat.ndim == 2 and (grid := from_centres(north, east)):
        return grid, dims
    raise InputError(
        f"its places along '{dims[0]}' form no smooth grid and have no corners, so their areas are"
        " unknown. Regrid it, or take one place, as with"
        f" `select: {{{dims[0]}: {dataset[dims[0]].values[0]}}}`."
    )
