"""Residuals before and after whitening, and their autocorrelation."""

import numpy as np
import pandas as pd
from scipy.special import ndtri

from climreg.arrays import Array
from climreg.methods.gls.model import Fitted, SeriesModel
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


def _residuals(model: SeriesModel, plain: LinearFit, fit: GlsFit, found: Fitted) -> pd.DataFrame:
    frame, times = model.frame, model.times(model.errors)
    root = 1 if frame.weights is None else np.sqrt(frame.weights)
    # Groups have no one default fit of all terms, so they show the pooled one.
    coefficients = found.parts[0].coefficients if frame.groups is None else fit.coefficients
    fitted = model.fitted(plain.coefficients), model.fitted(coefficients)
    before, raw = ((frame.y - each) * root for each in fitted)
    after = (
        whitened(found.errors, raw, times) / fit.ratios[frame.groups if len(fit.ratios) > 1 else 0]
    )
    after /= fit.sigma if found.errors is fit else np.sqrt(np.mean(after**2))
    leverage = (
        plain.mean_variance(frame.weighted()[0]) / plain.sigma**2 if frame.groups is None else 0
    )
    standardised = before / plain.sigma / np.sqrt(1 - np.minimum(leverage, 1 - 1e-12))
    return pd.DataFrame(
        {
            "row": np.flatnonzero(frame.kept) + 1,
            "ols_fitted": fitted[0],
            "ols_residual": before,
            "ols_standardised": standardised,
            "ols_normal_score": normal_scores(standardised),
            "gls_fitted": fitted[1],
            "gls_residual": raw,
            "whitened": after,
            "whitened_normal_score": normal_scores(after),
        },
        copy=False,
    )


def diagnose(
    model: SeriesModel, plain: LinearFit, fit: GlsFit, found: Fitted
) -> tuple[pd.DataFrame, pd.DataFrame, dict[str, float]]:
    """Return the residuals, their autocorrelations, and statistics of both."""
    residuals, n = _residuals(model, plain, fit, found), len(model.clock)
    before, raw, after = (
        residuals[c].to_numpy() for c in ("ols_residual", "gls_residual", "whitened")
    )
    lags = min(int(10 * np.log10(n)), n - 1)
    lattice = model.times("ar1") if model.spacing.whole is not None else np.arange(n)
    correlations = pd.DataFrame(
        {
            "lag": np.arange(lags + 1),
            "ols": autocorrelation(before, lags, lattice),
            "whitened": autocorrelation(after, lags),  # innovations have no gaps between them
            "white_noise_limit": ndtri(0.975) / np.sqrt(n),
        }
    )
    tested = min(max(10, len(fit.theta) + 5), lags)
    q, p = ljung_box(correlations.whitened.to_numpy()[1 : tested + 1], n, len(found.errors.theta))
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
