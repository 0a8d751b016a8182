"""Ordinary least squares, and the checks and intervals that all linear fits share.

A design `x` is (rows, terms). A response `y` is (..., rows): leading dimensions are a batch.
"""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from scipy.linalg import qr
from scipy.special import stdtr, stdtrit

from climreg.arrays import Array
from climreg.errors import InputError, listed


@dataclass(frozen=True)
class LinearFit:
    coefficients: Array
    covariance: Array
    sigma: Array  # the errors' standard deviation
    df: Array

    @property
    def std_errors(self) -> Array:
        return np.sqrt(np.diagonal(self.covariance, axis1=-2, axis2=-1))

    @property
    def p_values(self) -> Array:
        return 2 * stdtr(self.df[..., None], -np.abs(self.coefficients / self.std_errors))

    def critical(self, confidence: float) -> Array:
        return stdtrit(self.df, (1 + confidence) / 2)

    def interval(self, confidence: float) -> tuple[Array, Array]:
        half = self.critical(confidence)[..., None] * self.std_errors
        return self.coefficients - half, self.coefficients + half

    def mean_variance(self, x: Array) -> Array:
        """Return the variance of the fitted mean at each row of x."""
        return np.einsum("ij,ij->i", x @ self.covariance, x)


def decompose(
    x: Array, names: Sequence[str] = (), spare: int = 1, role: str = "predictor"
) -> tuple[Array, Array]:
    """Return x's QR factors, or say why it cannot be fitted with `spare` rows to spare."""
    n, p = x.shape
    if n < p + spare:
        raise InputError(
            f"there are too few complete rows: {n}, where this model needs at least {p + spare}. "
            "Give more rows, or choose a simpler model."
        )
    q, r = qr(x, mode="economic", check_finite=False)
    lengths = np.sqrt((r * r).sum(axis=0))
    if (redundant := np.abs(np.diagonal(r)) <= 1e-10 * lengths).any():
        j = int(redundant.argmax())
        names = names or [f"column {i + 1}" for i in range(p)]
        if np.ptp(x[:, j]) <= 1e-10 * np.abs(x[:, j]).max():
            raise InputError(f"{role} '{names[j]}' is constant. Leave it out.")
        shares = np.abs(np.linalg.solve(r[:j, :j], r[:j, j])) * lengths[:j] / lengths[j]
        others = listed(f"'{names[i]}'" for i in np.flatnonzero(shares > 1e-6).tolist())
        raise InputError(f"{role} '{names[j]}' is collinear with {others}. Leave one out.")
    return q, r


def ols(x: Array, y: Array, names: Sequence[str] = ()) -> LinearFit:
    q, r = decompose(x, names)
    inverse = np.linalg.inv(r)
    projected = y @ q
    df = np.asarray(len(x) - x.shape[1])
    variance = ((y - projected @ q.T) ** 2).sum(axis=-1) / df
    covariance = variance[..., None, None] * (inverse @ inverse.T)
    return LinearFit(projected @ inverse.T, covariance, np.sqrt(variance), df)
