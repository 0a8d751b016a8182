"""A field from the composite, and the temperature that is nearest to each proxy."""

from collections.abc import Sequence

import numpy as np
import pandas as pd
import xarray as xr

from climreg import limits
from climreg.arrays import Array
from climreg.fields.curvilinear import unit_vectors
from climreg.fields.means import climatology

LEAST_SHARE = 0.6  # of a period's years, that a cell needs


def nearest_cells(field: xr.DataArray, sites: pd.DataFrame, years: pd.Index) -> pd.DataFrame:
    """Return a column for each record, from the cells that have these years. No place gives NaN."""
    values = field.values.reshape(field.sizes["year"], -1)
    usable = np.flatnonzero(
        np.isfinite(values[np.isin(field.year, years)]).mean(axis=0) >= LEAST_SHARE
    )
    local = np.full((len(values), len(sites)), np.nan)
    cells = unit_vectors(field.lat.values[:, None], field.lon.values).reshape(-1, 3)[usable]
    for j, place in enumerate(unit_vectors(sites.lat.to_numpy(float), sites.lon.to_numpy(float))):
        if len(usable) and np.isfinite(place).all():
            local[:, j] = values[:, usable[np.argmax(cells @ place)]]
    return pd.DataFrame(local, field.year.values)


def _regressed(values: Array, index: Array, rows: Array) -> tuple[Array, Array, Array]:
    """Return each cell's mean in these years, the index's in the same, and the slope on it."""
    y, every = values[rows], np.ones(len(rows), bool)
    x = index[rows, None] + 0 * y
    normal, centre = climatology(y, every), climatology(x, every)
    with np.errstate(invalid="ignore", divide="ignore"):
        slope = np.nansum((x - centre) * (y - normal), axis=0) / np.nansum(
            (x - centre) ** 2, axis=0
        )
    return normal, centre, np.where(np.isfinite(y).mean(axis=0) >= LEAST_SHARE, slope, np.nan)


def scaled_field(
    field: xr.DataArray,
    index: Array,
    estimate: pd.Series,
    rows: Array,
    tests: Sequence[tuple[Array, Array, Array]],
) -> tuple[xr.Dataset, float]:
    """Give each cell its observed response to the mean. Return the field and its pooled RE.

    A test is the rows calibrated on, the rows held out, and the mean as estimated without those.
    """
    shape, values = field.shape[1:], field.values.reshape(len(index), -1)
    remedy = "Coarsen the temperature grid."
    limits.require_within(
        len(estimate) * values.shape[1], limits.FIELD_VALUES, "years x cells", remedy
    )
    errors, squares = np.zeros((2, values.shape[1]))
    for fitted, held, mean in tests:
        normal, centre, slope = _regressed(values, index, fitted)
        misses = (values[held] - normal - slope * (mean[held, None] - centre)) ** 2
        errors += np.nansum(misses, axis=0)
        squares += np.nansum((values[held] - normal) ** 2 + 0 * misses, axis=0)
    normal, centre, slope = (v.astype("f4") for v in _regressed(values, index, rows))
    anomaly = normal + slope * (estimate.to_numpy("f4")[:, None] - centre)
    areas, squares = field.area.values.ravel(), np.where(squares > 0, squares, np.nan)
    variables = {
        "anomaly": (("year", "lat", "lon"), anomaly.reshape(-1, *shape), field.attrs),
        "re": (("lat", "lon"), (1 - errors / squares).reshape(shape)),
    }
    pooled = 1 - areas @ errors / (np.nansum(areas * squares) or np.nan)
    return xr.Dataset(
        variables, {"year": estimate.index, "lat": field.lat, "lon": field.lon}
    ), pooled
