"""Slopes from cross-products: OLS, moment-corrected least squares, and instrumental variables.

`moments` is [X y]'[X y], shaped (..., k + 1, k + 1). Leading dimensions are a batch, so that
simulations and bootstraps run the same code as a single fit.
"""

import numpy as np

from climreg.arrays import Array
from climreg.regression.kernels import small


def _solved(systems: Array) -> Array:
    flat = np.ascontiguousarray(systems, float).reshape(-1, *systems.shape[-2:])
    return small.solve(flat).reshape(*systems.shape[:-1], -1)


def inverse(matrices: Array) -> Array:
    identity = np.broadcast_to(np.eye(matrices.shape[-1]), matrices.shape)
    return _solved(np.concatenate([matrices, identity], axis=-1))


def eigen(matrices: Array) -> tuple[Array, Array]:
    """Return symmetric matrices' eigenvalues, largest first, and their vectors as columns."""
    flat = np.ascontiguousarray(matrices, float).reshape(-1, *matrices.shape[-2:])
    values, vectors = small.eigen(flat)
    return values.reshape(matrices.shape[:-1]), vectors.reshape(matrices.shape)


def iv_slopes(cross: Array) -> Array:
    """Fit by instrumental variables, from Z'[X y] with as many instruments Z as signals."""
    return _solved(cross)[..., 0]


def ols_slopes(moments: Array) -> Array:
    return iv_slopes(moments[..., :-1, :])  # X is its own instrument


def corrected_slopes(moments: Array, noise: Array) -> Array:
    """Take the signals' expected noise cross-products out of X'X (Fuller 1987, section 2.2)."""
    rows = moments[..., :-1, :].copy()
    rows[..., :-1] -= noise
    return iv_slopes(rows)


def sandwich(bread: Array, filling: Array) -> Array:
    """Return the covariance A^-1 B A^-T of slopes that solve A b = c, where c has covariance B."""
    outer = inverse(bread)
    return outer @ filling @ outer.mT


def residual_squares(moments: Array, slopes: Array) -> Array:
    contrast = np.concatenate([-slopes, np.ones((*slopes.shape[:-1], 1))], axis=-1)
    return np.einsum("...i,...ij,...j->...", contrast, moments, contrast)
