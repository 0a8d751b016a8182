"""Measures of serial correlation. Series are (..., rows), at whole-numbered times with gaps."""

from dataclasses import replace

import numpy as np
from scipy.special import chdtrc

from climreg.arrays import Array
from climreg.regression.ols import LinearFit


def _with_gaps(values: Array, times: Array, lags: int) -> Array:
    """Put zeros in the gaps, so that rows on either side of one are not neighbours."""
    places = np.concatenate([[0], np.cumsum(np.clip(np.rint(np.diff(times)), 1, lags + 1))])
    spread = np.zeros((*values.shape[:-1], int(places[-1]) + 1))
    spread[..., places.astype(int)] = values
    return spread


def autocorrelation(values: Array, lags: int, times: Array | None = None) -> Array:
    """Return the sample autocorrelation at lags 0 to `lags`, with R's divisor n."""
    centred = values - values.mean(axis=-1, keepdims=True)
    series = centred if times is None else _with_gaps(centred, times, lags)
    n = series.shape[-1]
    sums = np.stack([np.vecdot(series[..., k:], series[..., : n - k]) for k in range(lags + 1)], -1)
    return sums / sums[..., :1]


def durbin_watson(residuals: Array, times: Array | None = None) -> Array:
    """Durbin and Watson (1950), from the pairs of rows that are neighbours in time."""
    changes = np.diff(residuals) if times is None else np.diff(residuals)[..., np.diff(times) < 1.5]
    pairs = max(changes.shape[-1], 1) / (residuals.shape[-1] - 1)
    return np.vecdot(changes, changes) / np.vecdot(residuals, residuals) / pairs


def ljung_box(correlations: Array, n: int, fitted: int) -> tuple[float, float]:
    """Return Q of Ljung and Box (1978) and its p-value, from correlations at lags 1, 2, ..."""
    lags = np.arange(1, len(correlations) + 1)
    q = n * (n + 2) * np.sum(correlations**2 / (n - lags))
    return q, chdtrc(len(lags) - fitted, q)


def newey_west_lags(n: int) -> int:
    """The rule of thumb of Newey and West (1994)."""
    return int(4 * (n / 100) ** (2 / 9))


def newey_west(fit: LinearFit, x: Array, y: Array, times: Array, lags: int) -> LinearFit:
    """Replace an OLS fit's covariance by that of Newey and West (1987), with Bartlett weights."""
    influence = np.linalg.pinv(x / np.abs(x).max(axis=0)) / np.abs(x).max(axis=0)[:, None]
    scores = _with_gaps(influence * (y - fit.coefficients @ x.T)[..., None, :], times, lags)
    covariance = scores @ scores.mT
    for lag in range(1, min(lags, scores.shape[-1] - 1) + 1):
        cross = scores[..., lag:] @ scores[..., :-lag].mT
        covariance += (1 - lag / (lags + 1)) * (cross + cross.mT)
    return replace(fit, covariance=covariance)


def red_noise(shocks: Array, phi: Array | float, axis: int = -1) -> Array:
    """Turn unit white noise, in place, into stationary AR(1) noise of unit variance."""
    series = np.moveaxis(shocks, axis, 0)
    series[1:] *= np.sqrt(1 - np.square(phi))
    for i in range(1, len(series)):
        series[i] += phi * series[i - 1]
    return shocks
