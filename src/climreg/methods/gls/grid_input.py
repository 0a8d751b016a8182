"""Read a gridded response, and the predictors that all its cells share."""

import pandas as pd
import xarray as xr

from climreg.errors import InputError
from climreg.io.fetch import locate, locate_one
from climreg.io.fields import read_yearly_field
from climreg.io.tables import read_table
from climreg.io.times import time_column
from climreg.io.yearly import by_year
from climreg.methods.gls.settings import GridFit, GridInput
from climreg.settings.fields import Season


def read_grid(settings: GridInput) -> xr.Dataset:
    paths = locate(settings.data)
    field = read_yearly_field(paths, settings.response, settings, settings, settings.period)
    return field.to_dataset(name="field")


def read_predictors(years: pd.Index, settings: GridFit) -> pd.DataFrame:
    """Return the year and each covariate's mean, for these years."""
    table = pd.DataFrame({"year": years}, index=years)
    names = [name for name in settings.predictors if name != "year"]
    if not settings.covariates:
        if names:
            raise InputError(f"predictor '{names[0]}' is not `year`. Give it in `covariates`.")
        return table
    if not names:
        raise InputError("`covariates` is given but not used. List its columns in `predictors`.")
    given = read_table(locate_one(settings.covariates), settings.format, settings.predictors)
    time = time_column(given, settings.time)
    return table.join(by_year(given, given.matrix(names), time, Season()))
