"""The covariance of internal variability. Noise is (..., samples, n), and is not centred."""

import numpy as np

from climreg.arrays import Array


def _gram(noise: Array) -> Array:
    """Return the sample covariance, or its smaller twin with the same nonzero eigenvalues."""
    samples, n = noise.shape[-2:]
    return (noise @ noise.mT if samples < n else noise.mT @ noise) / samples


def shrinkage(trace: Array, squares: Array, scatter: Array, n: int) -> tuple[Array, Array]:
    """Return a and b of Ledoit and Wolf's (2004) estimate a I + b S.

    `squares` is the sum of S's squared entries, and `scatter` the sampling variance in that sum.
    """
    distance = squares - trace**2 / n
    share = np.clip(scatter / np.maximum(distance, 1e-12 * squares), 1e-10, 1)
    return share * trace / n, 1 - share


def _shrinkage(noise: Array, gram: Array) -> tuple[Array, Array]:
    samples, n = noise.shape[-2:]
    lengths = np.vecdot(noise, noise)
    squares = np.einsum("...ij,...ij->...", gram, gram)
    scatter = (np.vecdot(lengths, lengths) - samples * squares) / samples**2
    floor, weight = shrinkage(lengths.mean(axis=-1), squares, scatter, n)
    return floor[..., None, None], weight[..., None, None]


def ledoit_wolf(noise: Array) -> Array:
    floor, weight = _shrinkage(noise, _gram(noise))
    return floor * np.eye(noise.shape[-1]) + weight * (noise.mT @ noise) / noise.shape[-2]


def whitened(noise: Array, data: Array, truncation: int | None = None) -> Array:
    """Whiten (..., n, columns) by the symmetric root of Ledoit-Wolf, or onto the leading EOFs."""
    gram = _gram(noise)
    variances, eofs = np.linalg.eigh(gram)
    variances = np.maximum(variances, 1e-13 * variances[..., -1:])[..., None]
    if gram.shape[-1] < noise.shape[-1]:
        eofs = noise.mT @ (eofs / np.sqrt(noise.shape[-2] * variances.mT))
    if truncation:
        return (eofs[..., -truncation:].mT @ data) / np.sqrt(variances[..., -truncation:, :])
    floor, weight = _shrinkage(noise, gram)
    return data / np.sqrt(floor) + eofs @ (
        ((floor + weight * variances) ** -0.5 - floor**-0.5) * (eofs.mT @ data)
    )


def weighted(noise: Array, data: Array) -> Array:
    """Multiply by the inverse of Ledoit-Wolf, through Woodbury's identity if samples are few."""
    gram = _gram(noise)
    floor, weight = _shrinkage(noise, gram)
    gram *= weight
    np.einsum("...ii->...i", gram)[...] += floor[..., 0]
    if gram.shape[-1] == noise.shape[-1]:
        return np.linalg.solve(gram, data)
    return (
        data - noise.mT @ np.linalg.solve(gram, noise @ data) * (weight / noise.shape[-2])
    ) / floor
