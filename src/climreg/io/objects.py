"""Look at a pandas or xarray object as a table, or as the NetCDF file that it would make."""

from typing import Any

import numpy as np
import pandas as pd
import xarray as xr

from climreg.errors import InputError, listed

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


def as_netcdf(record: Any) -> xr.Dataset:
    """Give dates back their CF form, with their bounds. Values are neither copied nor loaded."""
    dataset = _dataset(record).copy()
    for name, variable in list(dataset.variables.items()):
        if "bounds" in variable.encoding:
            variable.attrs["bounds"] = variable.encoding["bounds"]
        if _holds_dates(variable):
            dates = xr.Variable(variable.dims, variable.values, variable.attrs)
            dates.attrs = {k: v for k, v in dates.attrs.items() if k not in ("units", "calendar")}
            dates.encoding = {"units": TIME_UNITS, "dtype": np.dtype(float)}
            dataset[name] = xr.coders.CFDatetimeCoder().encode(dates)
    return dataset


def as_table(record: Any) -> pd.DataFrame:
    """Make a column of each variable or, along a second dimension, of each of its series."""
    dataset = xr.decode_cf(_dataset(record), decode_timedelta=False)
    bounds = {v.attrs.get("bounds", v.encoding.get("bounds")) for v in dataset.variables.values()}
    dataset = dataset.drop_vars(bounds & set(dataset.variables))
    if len(dataset.sizes) > 1:
        dataset = dataset.squeeze(drop=True)
    if len(dataset.sizes) < 2:
        return (dataset if dataset.sizes else dataset.expand_dims("row")).to_dataframe()
    times = [d for d in dataset.dims if _holds_dates(dataset[d]) or d in ("time", "year", "age")]
    if len(dataset.sizes) > 2 or len(dataset.data_vars) > 1 or not times:
        raise InputError(
            f"it has the dimensions {listed(dataset.dims)}, where a table is needed. Give variables"
            " along one dimension, or one variable along time and one other."
        )
    (variable,) = dataset.data_vars.values()
    return pd.DataFrame(variable.transpose(times[0], ...).to_pandas())
