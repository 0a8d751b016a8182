"""Proper scores of forecasts (Gneiting and Raftery 2007). Lower is better."""

import numpy as np

from climreg.arrays import Array


def ensemble_crps(members: Array, observed: Array) -> Array:
    """Score (rows, members), where NaN is no member. One member scores its absolute error."""
    sizes = np.maximum(np.isfinite(members).sum(axis=1), 1)
    weights = 2 * np.arange(members.shape[1]) + 1 - sizes[:, None]
    spread = np.nansum(np.sort(members) * weights, axis=1) / sizes**2
    errors = np.abs(members - observed[:, None])
    return np.where(
        np.isnan(errors).all(axis=1), np.nan, np.nansum(errors, axis=1) / sizes - spread
    )


def brier_score(happened: Array, probabilities: Array) -> float:
    return float(np.mean((probabilities.astype(float) - happened) ** 2))
