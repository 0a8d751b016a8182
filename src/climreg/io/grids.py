"""Temperature grids that are not NetCDF: R lists, DASH ensembles and MBH98's own."""

from pathlib import Path

import netCDF4
import numpy as np
import xarray as xr

from climreg.errors import InputError
from climreg.io.fields import labelled_field
from climreg.io.tables import read_r
from climreg.io.text import read_text


def read_r_field(path: Path) -> xr.DataArray | None:
    """Read an R list of data[lon, lat, time] with those three coordinates."""
    for item in read_r(path).values():
        if isinstance(item, dict) and {"data", "lon", "lat", "time"} <= set(item):
            if np.shape(item["data"]) != tuple(len(item[axis]) for axis in ("lon", "lat", "time")):
                raise InputError("its `data` is not laid out as [lon, lat, time]. Permute it.")
            years = np.floor(item["time"]).astype(int)
            return labelled_field(np.asarray(item["data"]).T, years, item["lat"], item["lon"], "K")
    return None


def read_dash_ensemble(path: Path) -> xr.DataArray:
    """Read the one-variable prior, of years from 1000, that King et al. (2021) saved with DASH."""
    try:
        with netCDF4.Dataset(path) as file:
            state = file["#refs#/u/T/state"]
            lat, lon = (np.ravel(state[axis][:]) for axis in ("lat", "lon"))
            values = np.asarray(file["X"][:])
        return labelled_field(values, 1000 + np.arange(len(values)), lat, lon, "K")
    except (OSError, LookupError, ValueError) as error:
        raise InputError("it is not a DASH ensemble of one field. Convert it to NetCDF.") from error


def read_mbh_grid(path: Path) -> xr.DataArray:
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
