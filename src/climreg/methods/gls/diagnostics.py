"""Residuals before and after whitening, and their autocorrelation."""

import numpy as np
import pandas as pd
from scipy.special import ndtri

from climreg.arrays import Array
from climreg.methods.gls.model import SeriesModel
from climreg.regression.gls import GlsFit, whitened
from climreg.regression.ols import LinearFit
from climreg.regression.serial import autocorrelation, durbin_watson, ljung_box

QUARTILES = ["min", "q1", "median", "q3", "max"]


def quartiles(values: Array) -> Array:
    return np.percentile(values, [0, 25, 50, 75, 100])


def normal_scores(values: Array) -> Array:
    scores = np.empty(len(values))
    scores[values.argsort()] = ndtri((np.arange(len(values)) + 0.5) / len(values))
    return scores


def diagnose(
    model: SeriesModel, plain: LinearFit, fit: GlsFit
) -> tuple[pd.DataFrame, pd.DataFrame, dict[str, float]]:
    """Return the residuals, their autocorrelations, and statistics of both."""
    x, y = model.frame.weighted()
    n, times = len(y), model.times(model.errors)
    before, raw = y - x @ plain.coefficients, y - x @ fit.coefficients
    after = whitened(fit, raw, times) / fit.sigma
    leverage = np.minimum(plain.mean_variance(x) / plain.sigma**2, 1 - 1e-12)
    standardised = before / plain.sigma / np.sqrt(1 - leverage)
    residuals = pd.DataFrame(
        {
            "row": np.flatnonzero(model.frame.kept) + 1,
            "ols_fitted": model.frame.x @ plain.coefficients,
            "ols_residual": before,
            "ols_standardised": standardised,
            "ols_normal_score": normal_scores(standardised),
            "gls_fitted": model.frame.x @ fit.coefficients,
            "gls_residual": raw,
            "whitened": after,
            "whitened_normal_score": normal_scores(after),
        }
    )
    lags = min(int(10 * np.log10(n)), n - 1)
    lattice = model.spacing.whole if model.spacing.whole is not None else np.arange(n)
    correlations = pd.DataFrame(
        {
            "lag": np.arange(lags + 1),
            "ols": autocorrelation(before, lags, lattice),
            "whitened": autocorrelation(after, lags),  # innovations have no gaps between them
            "white_noise_limit": ndtri(0.975) / np.sqrt(n),
        }
    )
    tested = min(max(10, len(fit.theta) + 5), lags)
    q, p = ljung_box(correlations.whitened.to_numpy()[1 : tested + 1], n, len(fit.theta))
    pairs = np.flatnonzero(np.diff(lattice) == 1)
    paired = np.corrcoef(before[pairs], before[pairs + 1])[0, 1] if len(pairs) > 2 else np.nan
    statistics = {
        "ols residual lag-1 autocorrelation": correlations.ols[1],
        "ols residual correlation of neighbours": paired,
        "ols Durbin-Watson": float(durbin_watson(before, lattice)),
        "whitened lag-1 autocorrelation": correlations.whitened[1],
        "whitened Ljung-Box lags": tested,
        "whitened Ljung-Box Q": q,
        "whitened Ljung-Box p": p,
        **{f"standardised residual {k}": v for k, v in zip(QUARTILES, quartiles(raw / fit.sigma))},
    }
    return residuals, correlations, statistics
