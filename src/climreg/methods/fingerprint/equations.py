"""The estimating equations of Ma et al. (2023), with one spatial covariance for all blocks."""

import numpy as np

from climreg.arrays import Array
from climreg.methods.fingerprint.covariance import shrinkage
from climreg.regression.moments import corrected_slopes, sandwich


def _spatial_covariance(rows: Array) -> Array:
    """Shrink as the dacc package does: the covariance is centred, but its scatter is not."""
    sample, (count, n) = np.atleast_2d(np.cov(rows.T)), rows.shape
    squares = np.sum(sample**2)
    scatter = (
        np.sum(np.vecdot(rows, rows) ** 2 - 2 * np.vecdot(rows @ sample, rows) + squares) / count**2
    )
    floor, weight = shrinkage(np.trace(sample), squares, scatter, n)
    return floor * np.eye(n) + weight * sample


def estimating_equations(
    signals: Array,
    observed: Array,
    sizes: Array,
    weighting: Array,
    testing: Array,
    free_variance: bool = False,
) -> tuple[Array, Array]:
    """Return the scaling factors and their covariance. Arrays end in (blocks, regions).

    With `free_variance`, the ratio of observed to modelled variability is estimated, not set to 1.
    """
    present = np.isfinite(observed)
    pooled = weighting.reshape(-1, observed.shape[1])
    covariance = _spatial_covariance(np.nan_to_num(pooled))
    data = np.where(present, np.concatenate([signals, observed[None]]), 0)
    white, weighted = np.zeros_like(data), np.zeros_like(data)
    for regions in {row.tobytes(): row for row in present if row.any()}.values():
        values, vectors = np.linalg.eigh(covariance[np.ix_(regions, regions)])
        root = vectors / np.sqrt(values) @ vectors.T
        cells = np.ix_(range(len(data)), (present == regions).all(axis=1), regions)
        white[cells] = data[cells] @ root
        weighted[cells] = white[cells] @ root
    flat = white[:, present]
    moments, excess = flat @ flat.T, present.sum() * np.diag(1 / sizes)
    slopes = corrected_slopes(moments, excess)
    scores = np.nan_to_num(testing[:, present]) @ weighted[:-1, present].T
    inflation = (
        np.var(flat[-1] - slopes @ flat[:-1], ddof=1)
        if free_variance
        else 1 + np.sum(slopes**2 / sizes)
    )
    bread = moments[:-1, :-1] - excess
    if np.linalg.eigvalsh(bread)[0] <= 0:  # the signals are weaker than their own noise
        return slopes, np.full_like(bread, np.nan)
    return slopes, inflation * sandwich(bread, np.atleast_2d(np.cov(scores.T)))
