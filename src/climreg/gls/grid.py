"""The same regression in every cell of a grid, with control of false discoveries."""

from dataclasses import dataclass

import numpy as np
import pandas as pd
import xarray as xr

from climreg.arrays import Array
from climreg.errors import InputError
from climreg.gls.model import model_name
from climreg.regression.design import design_matrix, estimates_table
from climreg.regression.gls import gls
from climreg.regression.ols import ols
from climreg.result import Result, paragraphs, statistics_table
from climreg.settings.gls import GridModel, order_of

LEAST_YEARS = 10


@dataclass(frozen=True, kw_only=True, repr=False)
class GridResult(Result):
    estimates: pd.DataFrame
    statistics: pd.DataFrame
    maps: xr.Dataset


def adjusted_p(p: Array) -> Array:
    """Adjust p-values for the false discovery rate (Benjamini and Hochberg 1995)."""
    order = np.argsort(p)[::-1]
    adjusted = np.empty(len(p))
    adjusted[order] = np.minimum.accumulate(p[order] * len(p) / np.arange(len(p), 0, -1))
    return adjusted


def _area_mean(y: Array, area: Array) -> tuple[Array, Array]:
    """Return the mean of (cells, years) in the years that have data, and which those are."""
    # The mean of anomalies, so that a cell's gap does not shift it by that cell's climate.
    normals, cover = np.nanmean(y, axis=1), area @ np.isfinite(y)
    seen = cover > 0
    anomaly = (area @ np.nan_to_num(y - normals[:, None]))[seen] / cover[seen]
    return anomaly + np.average(normals, weights=area), seen


def fit_grid(
    field: xr.DataArray, covariates: pd.DataFrame | None, settings: GridModel
) -> GridResult:
    """Fit a (year, lat, lon) field. `covariates` is indexed by year."""
    table = pd.DataFrame({"year": field.year.values}, index=field.year.values)
    table = table if covariates is None else table.join(covariates)
    if unknown := [name for name in settings.predictors if name not in table]:
        raise InputError(f"predictor '{unknown[0]}' is not `year`. Give it in `covariates`.")
    x = design_matrix(table, settings.predictors)
    complete = ~np.isnan(x).any(axis=1)
    x, years = x[complete], table.year.to_numpy(float)[complete]
    y = field.transpose("lat", "lon", "year").values.reshape(-1, len(table))[:, complete]
    counts = np.isfinite(y).sum(axis=1)
    cells = counts >= max(LEAST_YEARS, len(years) / 2)
    if not cells.any():
        raise InputError(
            f"no cell has data in half of the {len(years)} years that the predictors cover, and "
            f"in at least {LEAST_YEARS}. Change `period`."
        )
    terms = ["intercept", *settings.predictors]
    order = order_of(settings.errors)
    times = (years - years[0]) / np.diff(years).min()
    reml = settings.criterion == "reml"
    fit = gls(x, y[cells].astype(float), order, times=times, reml=reml, names=terms)
    good = fit.converged & np.isfinite(fit.sigma)
    cells[cells] = good
    p = fit.p_values[good]
    q = np.column_stack([adjusted_p(column) for column in p.T])

    def on_grid(values: Array) -> xr.Variable:
        full = np.full((len(cells), *values.shape[1:]), np.nan)
        full[cells] = values
        shaped = full.reshape(field.sizes["lat"], field.sizes["lon"], *values.shape[1:])
        return xr.Variable(("lat", "lon", "term")[: shaped.ndim], shaped)

    significant = q <= settings.false_discovery_rate
    maps = {"estimate": fit.coefficients[good], "std_error": fit.std_errors[good], "p": p}
    maps |= {"adjusted_p": q, "significant": significant, "years": counts[cells]}
    maps |= {"phi": fit.error_parameters[good, 0]} if order[0] else {}
    dataset = xr.Dataset(
        {name: on_grid(values) for name, values in maps.items()},
        {"lat": field.lat, "lon": field.lon, "term": terms},
        {"response_units": field.attrs.get("units", "")},
    )

    area = np.repeat(np.cos(np.radians(field.lat.values)), field.sizes["lon"])[cells]
    mean, seen = _area_mean(y[cells], area)
    fits = {
        "ols": ols(x[seen], mean),
        "gls": gls(x[seen], mean, order, times=times[seen], reml=reml),
    }
    estimates = pd.concat(
        estimates_table(k, f, terms, settings.confidence) for k, f in fits.items()
    )
    statistics = {
        "years": len(years),
        "cells fitted": cells.sum(),
        "cells with too few years": ((counts > 0) & ~cells).sum() - (~good).sum(),
        "cells constant or not converged": (~good).sum(),
        **{f"cells significant for {t}": n for t, n in zip(terms[1:], significant.sum(axis=0)[1:])},
    }
    positive = (significant[:, -1] & (fit.coefficients[good, -1] > 0)).sum()
    subject = f"slope on {terms[-1]}" if settings.predictors else "mean"
    finding = paragraphs(
        f"The {subject} is significantly positive in {positive:,} of {cells.sum():,}"
        f" cells, and significantly negative in {significant[:, -1].sum() - positive:,}. That"
        f" allows for {model_name(settings.errors)} errors, and for a false discovery rate of"
        f" {settings.false_discovery_rate:.0%}.",
        f"{(~good).sum():,} cells were constant or did not converge, and are blank."
        if not good.all()
        else "",
    )
    return GridResult(
        finding=finding, estimates=estimates, statistics=statistics_table(statistics), maps=dataset
    )
