"""Look at a pandas or xarray object as the NetCDF file that it would make."""

from typing import Any

import numpy as np
import pandas as pd
import xarray as xr

from climreg.errors import InputError

TIME_UNITS = "days since 1850-01-01"
AXES = {"time", "year", "date", "lat", "latitude", "lon", "longitude"}


def _holds_dates(variable: xr.Variable | xr.DataArray) -> bool:
    first = variable.values.flat[0] if variable.dtype == object and variable.size else None
    return variable.dtype.kind == "M" or hasattr(first, "calendar")


def _dataset(record: Any) -> xr.Dataset:
    if isinstance(record, pd.DataFrame | pd.Series):
        frame = pd.DataFrame(record).rename(columns=str)
        axes = [name for name in frame if name.lower() in AXES - set(frame.index.names)]
        frame = frame.set_index(axes, append=any(frame.index.names)) if axes else frame
        if frame.index.has_duplicates:
            raise InputError("it has several rows for one time and place. Average or remove them.")
        return frame.to_xarray()
    if isinstance(record, xr.DataArray):
        return record.to_dataset(name="values" if record.name is None else str(record.name))
    return record


def _unpacked_range(variable: xr.Variable) -> dict[str, Any]:
    """xarray unpacks values, but neither their valid range nor the default fill of their type."""
    attrs, stored = dict(variable.attrs), variable.encoding
    scale, offset = stored.get("scale_factor", 1), stored.get("add_offset", 0)
    if stored.get("dtype") == np.int16 and not {"_FillValue", "valid_range"} & {*stored, *attrs}:
        attrs.setdefault("valid_min", -32766)
    for key, slack in {"valid_min": -0.5, "valid_max": 0.5, "valid_range": [-0.5, 0.5]}.items():
        if key in attrs and np.asarray(attrs[key]).dtype.kind in "iu" and scale > 0:
            attrs[key] = (np.asarray(attrs[key]) + slack) * scale + offset
    return attrs


def as_netcdf(record: Any) -> xr.Dataset:
    """Give dates back their CF form, with their bounds. Values are neither copied nor loaded."""
    dataset = _dataset(record).copy()
    for name, variable in list(dataset.variables.items()):
        if "bounds" in variable.encoding:
            variable.attrs["bounds"] = variable.encoding["bounds"]
        if {"scale_factor", "add_offset"} & {*variable.encoding}:
            variable.attrs = _unpacked_range(variable)
        if _holds_dates(variable):
            dates = xr.Variable(variable.dims, variable.values, variable.attrs)
            dates.attrs = {k: v for k, v in dates.attrs.items() if k not in ("units", "calendar")}
            dates.encoding = {"units": TIME_UNITS, "dtype": np.dtype(float)}
            dataset[name] = xr.coders.CFDatetimeCoder().encode(dates)
    return dataset
