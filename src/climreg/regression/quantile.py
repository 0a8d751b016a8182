"""Linear quantile regression (Koenker and Bassett 1978), and its standard errors."""

from collections.abc import Sequence

import numpy as np
import pandas as pd
from scipy import fft
from scipy.special import ndtri

from climreg.arrays import Array
from climreg.errors import InputError
from climreg.progress import progress
from climreg.regression.kernels.simplex import solve_path
from climreg.regression.ols import decompose

PILOT_FROM = 20_000  # rows, above which a fit to a sample shows where to look


def pinball(residuals: Array, levels: Array | float) -> Array:
    return residuals * (levels - (residuals < 0))


def _first_vertex(q: Array, lengths: Array, scores: Array) -> Array:
    """Choose independent rows that lie near the guess."""
    closeness = 1 / (np.abs(scores) + 0.01 * np.abs(scores).mean() + 1e-150)
    free = np.ones(len(scores))
    basis = []
    directions = np.zeros((0, len(q)))
    for _ in q:
        basis.append(int(np.argmax(free * closeness * (free > 1e-3 * free.max()))))
        direction = q[:, basis[-1]] - directions @ q[:, basis[-1]] @ directions
        directions = np.vstack([directions, direction / np.linalg.norm(direction)])
        free -= (directions[-1] @ q / lengths) ** 2
    return np.array(basis)


def quantile_regression(
    x: Array,
    y: Array,
    levels: Sequence[float] | Array,
    weights: Array | None = None,
    names: Sequence[str] = (),
) -> Array:
    """Return exact solutions of the linear programme, (levels, terms)."""
    taus, order = np.unique(np.asarray(levels, float), return_inverse=True)
    if not 0 < taus[0] <= taus[-1] < 1:
        raise InputError("quantiles must lie between 0 and 1. Write the median as 0.5.")
    if weights is not None:
        x, y = x[weights > 0] * weights[weights > 0, None], (y * weights)[weights > 0]
    q, r = decompose(x, names, spare=0)
    q, y, (n, p) = np.ascontiguousarray(q.T), np.ascontiguousarray(y, float), x.shape
    lengths = np.sqrt(np.einsum("ij,ij->j", q, q)) + 1e-150
    rng, gaps = np.random.default_rng(0), np.diff(taus, prepend=0)
    guesses = np.tile(q @ y, (len(taus), 1))
    bands = n * np.append(1, 5 * gaps[1:]) + 16 * p
    if n > PILOT_FROM:
        sample = np.sort(rng.integers(0, n, int(2 * n ** (2 / 3))))
        if np.linalg.matrix_rank(q[:, sample], rtol=1e-6) == p:
            guesses = quantile_regression(q[:, sample].T, y[sample], taus)
            bands = 5 * n * np.sqrt(p * gaps * (1 - gaps) / len(sample)) + 16 * p
    scores = (y - guesses[0] @ q) / lengths
    width = np.abs(scores).mean() * bands.min() / n + 1e-150
    moves = np.diff(guesses, axis=0, prepend=0)
    jitter = rng.random(n) * lengths
    found = solve_path(
        q, y, jitter, lengths, _first_vertex(q, lengths, scores), taus, moves, bands, width
    )
    if np.isnan(found).any():
        raise InputError(
            "the predictors are too nearly collinear for an exact solution. Leave one out."
        )
    return np.linalg.solve(r, found.T).T[order]


def _bandwidth(levels: Array, n: int) -> Array:
    """Hall and Sheather's (1988) rule, halved until it stays within (0, 1)."""
    z = ndtri(levels)
    h = (ndtri(0.975) ** 2 * 1.5 * np.exp(-(z**2)) / (2 * np.pi) / (2 * z**2 + 1) / n) ** (1 / 3)
    while (outside := h >= np.minimum(levels, 1 - levels)).any():
        h = np.where(outside, h / 2, h)
    return h


def sandwich_errors(x: Array, y: Array, levels: Array, coefficients: Array, method: str) -> Array:
    """Return standard errors for independent rows, (levels, terms).

    "nid" takes each row's density from neighbouring quantiles (Hendricks and Koenker 1992), and
    "kernel" from its residual (Powell 1991). They are NaN where ties leave no density to measure.
    """
    h, (q, r) = _bandwidth(levels, len(y)), decompose(x)
    below, above = (
        np.split(quantile_regression(x, y, np.append(levels - h, levels + h)), 2)
        if method == "nid"
        else (None, None)
    )
    errors = np.full(coefficients.shape, np.nan)
    for i, tau in enumerate(levels):
        if below is not None and above is not None:
            spread = x @ (above[i] - below[i])
            density = (
                2 * h[i] / np.where(spread > 1e-8 * np.abs(y - y.mean()).mean(), spread, np.inf)
            )
        else:
            u = y - x @ coefficients[i]
            scale = min(u.std(ddof=1), np.subtract(*np.percentile(u, [75, 25])) / 1.34) or np.inf
            c = (ndtri(tau + h[i]) - ndtri(tau - h[i])) * scale
            density = np.exp(-0.5 * (u / c) ** 2) / (c * np.sqrt(2 * np.pi))
        if np.linalg.matrix_rank(hessian := q.T * density @ q) == len(r):
            errors[i] = np.sqrt(tau * (1 - tau)) * np.linalg.norm(
                np.linalg.inv(hessian @ r), axis=1
            )
    return errors


def block_length(residuals: Array) -> int:
    """Choose a block from how long the residuals' ranks stay correlated.

    That is twice the length of Politis and White (2004), which is best for the variance but leaves
    intervals too narrow. The sum of correlations ends as Geyer's (1992) does.
    """
    n, ranks = len(residuals), pd.Series(residuals).rank().to_numpy()
    if n < 10 or not np.ptp(ranks):
        return 1
    spectrum = np.abs(fft.rfft(ranks - ranks.mean(), size := fft.next_fast_len(2 * n))) ** 2
    correlations = fft.irfft(spectrum, size)[: n // 4 * 2]
    correlations /= correlations[0]
    if correlations[1:4].sum() * np.sqrt(n / 3) < 1.3 and correlations[1] * np.sqrt(n) < 1.3:
        return 1
    pairs = np.minimum.accumulate(correlations[::2] + correlations[1::2])
    kept = correlations[1 : 2 * max(int(np.sum(pairs > 0)), 1)]
    memory = max(2 * np.arange(1, len(kept) + 1) @ kept / (1 + 2 * kept.sum()), 0)
    return int(np.clip(np.ceil(2 * (1.5 * n * memory**2) ** (1 / 3)), 1, max(n // 5, 1)))


def bootstrap_covariance(
    x: Array, y: Array, levels: Array, block: int, replicates: int, rng: np.random.Generator
) -> Array:
    """Return (levels, terms, terms) by the circular block bootstrap (Politis and Romano 1992)."""
    n, draws = len(y), []
    for _ in progress(range(replicates), "bootstrap"):
        rows = (rng.integers(0, n, -(-n // block))[:, None] + np.arange(block)).ravel()[:n] % n
        # A trace of every row keeps a rare predictor from vanishing.
        draws.append(quantile_regression(x, y, levels, np.bincount(rows, minlength=n) + 1e-3))
    centred = np.moveaxis(draws - np.mean(draws, axis=0), 0, -1)
    return centred @ centred.mT / (replicates - 1)
