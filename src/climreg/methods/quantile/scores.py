"""Proper scores of forecasts (Gneiting and Raftery 2007). Lower is better."""

import numpy as np

from climreg.arrays import Array
from climreg.methods.quantile.settings import TWENTIETHS
from climreg.regression.quantile import pinball


def ensemble_crps(members: Array, observed: Array) -> Array:
    """Score (rows, members), where NaN is no member. One member scores its absolute error."""
    sizes = np.maximum(np.isfinite(members).sum(axis=1), 1)
    weights = 2 * np.arange(members.shape[1]) + 1 - sizes[:, None]
    spread = np.nansum(np.sort(members) * weights, axis=1) / sizes**2
    errors = np.abs(members - observed[:, None])
    return np.where(
        np.isnan(errors).all(axis=1), np.nan, np.nansum(errors, axis=1) / sizes - spread
    )


def quantile_crps(observed: Array, quantiles: Array) -> Array:
    """Take twice the mean pinball loss. Fewer levels than these would flatter a forecast."""
    return 2 * pinball(observed[:, None] - quantiles, np.array(TWENTIETHS)).mean(axis=1)


def brier_score(happened: Array, probabilities: Array) -> float:
    return float(np.mean((probabilities.astype(float) - happened) ** 2))
