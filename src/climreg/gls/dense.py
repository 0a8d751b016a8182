"""The fit again by three dense textbook routes, as a check on the linear-time one."""

import numpy as np
import pandas as pd
from scipy.special import fdtrc

from climreg import limits
from climreg.gls.diagnostics import quartiles
from climreg.gls.model import SeriesModel
from climreg.regression.gls import error_correlation
from climreg.regression.ols import ols
from climreg.result import statistics_table
from climreg.settings.gls import GlsModel


def cross_check(series: pd.DataFrame, settings: GlsModel) -> pd.DataFrame:
    """Use the direct formula, OLS after the symmetric whitening, and the normal density."""
    model = SeriesModel.of(series, settings)
    x, y = model.design.weighted()
    n, p = x.shape
    limits.require_within(n, limits.DENSE_ROWS, "the number of rows", "Leave out `cross_check`.")
    fit = model.fit(model.errors, reml=False)
    times = model.times(model.errors)
    correlation = error_correlation(fit, np.abs(times[:, None] - times))

    def direct(covariance: np.ndarray) -> np.ndarray:
        weighted = np.linalg.solve(covariance, x).T
        return np.linalg.solve(weighted @ x, weighted @ y)

    def gap(coefficients: np.ndarray) -> float:
        return np.abs(coefficients / fit.coefficients - 1).max()

    values, vectors = np.linalg.eigh(correlation)
    root = vectors / np.sqrt(values) @ vectors.T
    white = ols(root @ x, root @ y)
    residuals = root @ (y - x @ white.coefficients)
    r2 = 1 - residuals @ residuals / np.sum((root @ y) ** 2)  # uncentred: the fit has no constant
    f = r2 / p / ((1 - r2) / (n - p))

    covariance = fit.sigma**2 * correlation
    errors = y - x @ direct(correlation)
    density = (
        -(
            np.linalg.slogdet(2 * np.pi * covariance)[1]
            + errors @ np.linalg.solve(covariance, errors)
        )
        / 2
    )
    density += 0 if model.design.weights is None else np.log(model.design.weights).sum() / 2

    by_term = {
        "direct": direct(correlation),
        "whitened": white.coefficients,
        "whitened std error": white.std_errors,
        "whitened t": white.coefficients / white.std_errors,
        "whitened p": white.p_values,
    }
    return statistics_table(
        {
            "gap of direct formula": gap(direct(correlation)),
            "gap of direct formula with variance": gap(direct(covariance)),
            "gap of whitened OLS": gap(white.coefficients),
            "gap of normal density": abs(density / fit.log_likelihood - 1),
            "normal log density": density,
            "AIC from normal density": 2 * (fit.parameter_count - density),
            **{
                f"{name} {t}": v
                for name, row in by_term.items()
                for t, v in zip(settings.terms, row)
            },
            **quartiles("whitened residual", residuals),
            "whitened sigma": white.sigma,
            "whitened degrees of freedom": white.df,
            "whitened R2": r2,
            "whitened adjusted R2": 1 - (1 - r2) * n / (n - p),
            "whitened F": f,
            "whitened F p": fdtrc(p, n - p, f),
        }
    )
