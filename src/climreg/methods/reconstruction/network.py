"""Principal components of a proxy network, under each way of centring it."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import numpy as np
from scipy.linalg.lapack import dsyevr

from climreg.arrays import Array
from climreg.methods.reconstruction.noise import noise_like
from climreg.methods.reconstruction.scaling import centre_and_scale

RULE_N_NETWORKS = 100


@dataclass(frozen=True)
class Components:
    scores: Array  # (..., years, count)
    loadings: Array  # (..., series, count)
    shares: Array  # of the sum of squares


def _leading(gram: Array, count: int) -> tuple[Array, Array]:
    """Find only the leading eigenpairs, which NumPy's batched routine cannot."""
    size = gram.shape[-1]
    values = np.empty((*gram.shape[:-2], count))
    vectors = np.empty((*gram.shape[:-1], count))
    for i in np.ndindex(gram.shape[:-2]):
        found = dsyevr(gram[i].T, range="I", il=size - count + 1, iu=size, overwrite_a=True)
        values[i], vectors[i] = found[0][count - 1 :: -1], found[1][:, ::-1]
    return values, vectors


def principal_components(
    values: Array, calibration: Array, centrings: Sequence[str], count: int
) -> Iterator[Components]:
    """Yield the leading PCs of (..., years, series) for each centring.

    "short" removes the calibration mean and divides by the detrended calibration sd (Mann, Bradley
    and Hughes 1998). "centred" removes the full mean, and "correlation" also divides by the sd.
    """
    n = values.shape[-2]
    centred = values - (np.full(n, 1 / n) @ values)[..., None, :]
    moments = centred.mT @ centred
    for centring in centrings:
        scale = np.sqrt(np.diagonal(moments, 0, -2, -1) / (n - 1))[..., None, :]
        shift = np.zeros_like(scale)
        if centring == "short":
            shift, scale = centre_and_scale(centred, calibration, "detrended")
        elif centring == "centred":
            scale = np.ones_like(scale)
        gram = (moments + n * shift.mT * shift) / (scale.mT * scale)
        total = np.trace(gram, axis1=-2, axis2=-1)[..., None]
        eigenvalues, loadings = _leading(gram, count)
        loadings *= np.where(loadings.sum(axis=-2, keepdims=True) < 0, -1, 1)
        weights = loadings / scale.mT
        yield Components(centred @ weights - shift @ weights, loadings, eigenvalues / total)


def rule_n(values: Array, calibration: Array, centring: str, rng: np.random.Generator) -> int:
    """Count the leading PCs whose share beats 95% of AR(1) networks' (Preisendorfer 1988)."""
    count = min(*values.shape, 20)
    draw = noise_like(values, "ar1", len(values), rng)
    own, *noise = (
        next(principal_components(network, calibration, [centring], count)).shares
        for network in [values, *(draw(1)[0] for _ in range(RULE_N_NETWORKS))]
    )
    return max(int(np.cumprod(own > np.percentile(noise, 95, axis=0)).sum()), 1)
