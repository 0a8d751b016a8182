"""The fit again by three dense textbook routes, as a check on the linear-time one."""

from typing import Any

import numpy as np
import pandas as pd
from scipy.special import fdtrc

from climreg import limits
from climreg.arrays import Array
from climreg.methods.gls.diagnostics import QUARTILES, quartiles
from climreg.methods.gls.model import SeriesModel
from climreg.methods.gls.settings import GlsModel
from climreg.regression.gls import error_correlation
from climreg.regression.ols import LinearFit, ols
from climreg.result import checks_table

Rows = dict[str, tuple[str, Any]]  # each statistic's meaning and value, by key


def _by_term(key: str, meaning: str, values: Array, terms: list[str]) -> Rows:
    return {f"{key}_{t}": (f"{meaning} {t}", value) for t, value in zip(terms, values)}


def _whitened(white: LinearFit, y: Array, residuals: Array, terms: list[str]) -> Rows:
    """Summarise OLS on the whitened rows, as R's `lm` does."""
    n, p = len(y), len(terms)
    r2 = 1 - residuals @ residuals / np.sum(y**2)  # uncentred: the fit has no constant
    f = r2 / p / ((1 - r2) / (n - p))
    return {
        **_by_term("whitened", "whitened", white.coefficients, terms),
        **_by_term("std_error", "whitened std error", white.std_errors, terms),
        **_by_term("t", "whitened t", white.coefficients / white.std_errors, terms),
        **_by_term("p", "whitened p", white.p_values, terms),
        **_by_term("residual", "whitened residual", quartiles(residuals), QUARTILES),
        "sigma": ("whitened sigma", white.sigma),
        "df": ("whitened degrees of freedom", white.df),
        "r2": ("whitened R2", r2),
        "adjusted_r2": ("whitened adjusted R2", 1 - (1 - r2) * n / (n - p)),
        "f": ("whitened F", f),
        "f_p": ("whitened F p", fdtrc(p, n - p, f)),
    }


def cross_check(series: pd.DataFrame, settings: GlsModel) -> pd.DataFrame:
    """Use the direct formula, OLS after the symmetric whitening, and the normal density."""
    model = SeriesModel.of(series, settings)
    x, y = model.frame.weighted()
    limits.require_within(
        len(y), limits.DENSE_ROWS, "the number of rows", "Leave out `cross_check`."
    )
    fit, times = model.fit(model.errors, reml=False), model.times(model.errors)
    correlation = error_correlation(fit, np.abs(times[:, None] - times))
    covariance = fit.sigma**2 * correlation

    def direct(covariance: Array) -> Array:
        weighted = np.linalg.solve(covariance, x).T
        return np.linalg.solve(weighted @ x, weighted @ y)

    def gap(coefficients: Array) -> float:
        return np.abs(coefficients / fit.coefficients - 1).max()

    values, vectors = np.linalg.eigh(correlation)
    root = vectors / np.sqrt(values) @ vectors.T
    white = ols(root @ x, root @ y)
    errors = y - x @ direct(correlation)
    distance = errors @ np.linalg.solve(covariance, errors)
    density = -(np.linalg.slogdet(2 * np.pi * covariance)[1] + distance) / 2
    density += 0 if model.frame.weights is None else np.log(model.frame.weights).sum() / 2
    rows = {
        "gap_direct": ("gap of direct formula", gap(direct(correlation))),
        "gap_variance": ("gap of direct formula with variance", gap(direct(covariance))),
        "gap_whitened": ("gap of whitened OLS", gap(white.coefficients)),
        "gap_density": ("gap of normal density", abs(density / fit.log_likelihood - 1)),
        "log_density": ("normal log density", density),
        "aic": ("AIC from normal density", 2 * (fit.parameter_count - density)),
        **_by_term("direct", "direct", direct(correlation), model.names),
        **_whitened(white, root @ y, root @ (y - x @ white.coefficients), model.names),
    }
    meanings, found = ({key: row[i] for key, row in rows.items()} for i in (0, 1))
    return checks_table(found, meanings)
