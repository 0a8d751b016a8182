"""Read the composite's target: an index, or a field's mean over the cells present."""

from typing import Any

import numpy as np
import pandas as pd
import xarray as xr

from climreg.errors import InputError
from climreg.fields.means import area_mean, climatology, mean_present
from climreg.io.fetch import locate_one
from climreg.io.tables import read_table
from climreg.io.times import time_column, time_names
from climreg.io.yearly import by_year
from climreg.methods.reconstruction.settings import IndexInput, Published
from climreg.methods.reconstruction.temperature import read_field
from climreg.settings.fields import Season


def _published(given: Published | None) -> pd.DataFrame:
    if not given:
        return pd.DataFrame(columns=["year", "published", "source"])
    table = read_table(
        locate_one(given.data), given.format, [*time_names(given.time), given.variable]
    )
    values = table.numbers(given.variable).to_frame("published")
    curve = by_year(table, values, time_column(table, given.time), Season(), given.before_present)
    return curve.dropna().reset_index().assign(source=given.source)


def read_index(settings: IndexInput) -> dict[str, Any]:
    field = read_field(settings)
    field = field.isel(
        lat=(field.lat >= settings.latitudes[0]) & (field.lat <= settings.latitudes[1])
    )
    south, north = settings.mean_latitudes
    areas = (field.area * ((field.lat >= south) & (field.lat <= north))).values.ravel()
    values = field.values.reshape(field.sizes["year"], -1).astype(float)
    if not (areas * np.isfinite(values)).any():
        raise InputError(f"{settings.temperature}: it has no values in `latitudes`. Widen them.")
    # Anomalies share a base period. Taking each cell's own mean out again would flatten the trend.
    normal = climatology(values, np.ones(len(values), bool))
    anomalies = np.nanstd(normal) < np.nanstd(values - normal) and abs(np.nanmean(normal)) < 3
    index = mean_present(values.T, areas) if anomalies else area_mean(values, areas)
    return {
        "instruments": xr.Dataset({"field": field, "mean": ("year", index)}),
        "unit": field.units,
        "published": _published(settings.published),
    }
