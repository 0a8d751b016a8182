"""The same regression in every cell of a grid, with control of false discoveries."""

from dataclasses import dataclass

import numpy as np
import pandas as pd
import xarray as xr

from climreg.arrays import Array
from climreg.errors import InputError
from climreg.fields.means import area_mean
from climreg.methods.gls.grid_input import read_predictors
from climreg.methods.gls.model import model_name
from climreg.methods.gls.settings import GridFit, order_of
from climreg.regression.frame import design_matrix, estimates_table
from climreg.regression.gls import GlsFit, gls
from climreg.regression.ols import ols
from climreg.result import Result, paragraphs, statistics_table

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


def _maps(
    fit: GlsFit, good: Array, cells: Array, field: xr.DataArray, counts: Array, settings: GridFit
) -> xr.Dataset:
    """Put the good fits back on the grid, where they fill these cells."""

    def on_grid(values: Array) -> xr.Variable:
        full = np.full((len(cells), *values.shape[1:]), np.nan)
        full[cells] = values
        shaped = full.reshape(field.sizes["lat"], field.sizes["lon"], *values.shape[1:])
        return xr.Variable(("lat", "lon", "term")[: shaped.ndim], shaped)

    p = fit.p_values[good]
    q = np.column_stack([adjusted_p(column) for column in p.T])
    maps = {"estimate": fit.coefficients[good], "std_error": fit.std_errors[good], "p": p}
    maps |= {"adjusted_p": q, "significant": q <= settings.false_discovery_rate}
    maps |= {"years": counts[cells]}
    maps |= {"phi": fit.error_parameters[good, 0]} if fit.order[0] else {}
    return xr.Dataset(
        {name: on_grid(values) for name, values in maps.items()},
        {"lat": field.lat, "lon": field.lon, "term": ["intercept", *settings.predictors]},
        {"response_units": field.attrs.get("units", "")},
    )


def _finding(maps: xr.Dataset, failed: int, settings: GridFit) -> str:
    last = maps.isel(term=-1)
    significant = int(last.significant.sum())
    positive = int((last.significant * (last.estimate > 0)).sum())
    subject = f"slope on {last.term.item()}" if settings.predictors else "mean"
    return paragraphs(
        f"The {subject} is significantly positive in {positive:,} of {int(maps.years.count()):,}"
        f" cells, and significantly negative in {significant - positive:,}. That"
        f" allows for {model_name(settings.errors)} errors, and for a false discovery rate of"
        f" {settings.false_discovery_rate:.0%}.",
        f"{failed:,} cells were constant or did not converge, and are blank." if failed else "",
    )


def fit_grid(yearly: xr.Dataset, settings: GridFit) -> GridResult:
    """Fit each cell of a (year, lat, lon) field, and the area mean of those cells."""
    field = yearly.field
    table = read_predictors(field.indexes["year"], settings)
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
    terms, order = ["intercept", *settings.predictors], order_of(settings.errors)
    times, reml = (years - years[0]) / np.diff(years).min(), settings.criterion == "reml"
    fit = gls(x, y[cells].astype(float), order, times=times, reml=reml, names=terms)
    good = fit.converged & np.isfinite(fit.sigma)
    if not good.any():
        raise InputError(
            "every cell is constant, or is given exactly by the predictors, which leaves no errors"
            " to model. Check `response`."
        )
    cells[cells] = good
    maps = _maps(fit, good, cells, field, counts, settings)

    mean = area_mean(y[cells].T, field.area.values.ravel()[cells])
    mean = mean[seen := np.isfinite(mean)]
    fits = {
        "ols": ols(x[seen], mean),
        "gls": gls(x[seen], mean, order, times=times[seen], reml=reml),
    }
    significant = maps.significant.sum(["lat", "lon"]).values
    statistics = {
        "years": len(years),
        "cells fitted": cells.sum(),
        "cells with too few years": ((counts > 0) & ~cells).sum() - (~good).sum(),
        "cells constant or not converged": (~good).sum(),
        **{f"cells significant for {t}": n for t, n in zip(terms[1:], significant[1:])},
    }
    return GridResult(
        finding=_finding(maps, (~good).sum(), settings),
        estimates=pd.concat(
            estimates_table(name, each, terms, settings.confidence) for name, each in fits.items()
        ),
        statistics=statistics_table(statistics),
        maps=maps,
    )
