"""Generalised least squares with ARMA or continuous-time AR(1) errors, by ML or REML.

Follows Pinheiro and Bates (2000), section 5.3, but never forms the correlation matrix.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache

import numpy as np

from climreg.arrays import Array
from climreg.regression.kernels import likelihood, whitening
from climreg.regression.kernels.whitening import Order
from climreg.regression.ols import LinearFit, decompose


@dataclass(frozen=True)
class GlsFit(LinearFit):
    """A fit, or a batch of fits. One that could not be made has NaN coefficients."""

    order: Order
    reml: bool
    theta: Array  # the error parameters, on the kernels' unbounded scale
    curvature: Array  # of -2 log-likelihood in theta
    log_likelihood: Array
    converged: Array

    @property
    def parameter_count(self) -> int:
        return self.coefficients.shape[-1] + self.theta.shape[-1] + 1

    @property
    def aic(self) -> Array:
        return 2 * (self.parameter_count - self.log_likelihood)

    @property
    def bic(self) -> Array:
        rows = self.df + (0 if self.reml else self.coefficients.shape[-1])
        return self.parameter_count * np.log(rows) - 2 * self.log_likelihood

    @property
    def error_parameters(self) -> Array:
        """The AR and then the MA coefficients; in continuous time, the correlation per step."""
        thetas = self.theta.reshape(self.sigma.size, -1)
        found = [whitening.coefficients(theta, self.order) for theta in thetas]
        return np.reshape(found, self.theta.shape)


@cache
def _starts(order: Order) -> Array:
    """Return groups of starting values. The likelihood may have a peak for each sign of MA."""
    p, q, continuous = order
    firsts = [-0.8, 0.0, 0.6, 1.2, 2.0, 3.2]
    firsts = [2.0, 0.8, -0.4, -1.6, -3.0, -5.0, -8.0] if continuous else firsts
    firsts = [-1.5, -0.5, 0.5, 1.3, 2.3] if q else firsts
    groups = [[-1.3, -0.4], [0.4, 1.3]] if q else [[0.0]]
    starts = np.zeros((len(groups), len(firsts) if p else 1, len(groups[0]), p + q))
    if p:
        starts[..., 0] = np.array(firsts)[:, None]
    if q:
        starts[..., p] = np.array(groups)[:, None]
    return starts.reshape(len(groups), starts.shape[1] * starts.shape[2], p + q)


def _filled(series: Array, known: Array) -> Array:
    """Put each series' mean in its gaps."""
    if known.all():
        return series
    means = np.nansum(series, axis=1) / np.maximum(known.sum(axis=1), 1)
    return np.where(known, series, means[:, None])


def gls(
    x: Array,
    y: Array,
    order: Order = (1, 0, 0),
    *,
    times: Array | None = None,
    weights: Array | None = None,
    reml: bool = False,
    names: Sequence[str] = (),
    theta: Array | None = None,
) -> GlsFit:
    """Fit y (..., rows) on x (rows, terms). NaN in y is a gap.

    `order` is (p, q, 0) for ARMA or (1, 0, 1) for continuous time. `times` rise, in units of a
    typical step, and are whole numbers for ARMA. `weights` are inverse error variances up to a
    factor. Giving `theta` holds the error parameters fixed.
    """
    n, p = x.shape
    batch = y.shape[:-1]
    series = np.atleast_2d(y) if y.ndim < 3 else y.reshape(-1, n)
    if weights is not None:
        x, series = x * np.sqrt(weights)[:, None], series * np.sqrt(weights)
    q, r = decompose(x, names, spare=order[0] + order[1] + 2)
    # Fitting the OLS residuals on an orthonormal basis keeps the moments well conditioned.
    known = ~np.isnan(series)
    rows, filled = known.sum(axis=1), _filled(series, known)
    shift = filled @ q
    residuals = series - shift @ q.T
    times = np.arange(n, dtype=float) if times is None else np.ascontiguousarray(times, float)
    starts = _starts(order) if theta is None else np.reshape(theta, (1, 1, -1))
    thetas, deviance, curvature, factor, converged = likelihood.maximise(
        np.ascontiguousarray(q.T), residuals, times, order, reml, starts, theta is None
    )
    squares = factor[:, p, p] ** 2
    failed = np.isinf(deviance) | (squares <= 1e-26 * np.vecdot(filled, filled))
    factor[failed] = np.eye(p + 1)
    squares[failed] = np.nan
    deviance[failed] = np.nan
    inverse = np.linalg.inv(r)
    root = inverse @ np.linalg.inv(factor[:, :p, :p]).mT
    coefficients = shift @ inverse.T + (root @ factor[:, p, :p, None])[..., 0]
    coefficients[failed] = np.nan
    log_likelihood = -deviance / 2 - (np.log(np.abs(np.diagonal(r))).sum() if reml else 0)
    if weights is not None:
        log_likelihood += known @ np.log(weights) / 2
    df, k = np.maximum(rows - p, 1), thetas.shape[1]
    return GlsFit(
        coefficients=coefficients.reshape(*batch, p),
        covariance=((squares / df)[:, None, None] * (root @ root.mT)).reshape(*batch, p, p),
        sigma=np.sqrt(squares / (df if reml else df + p)).reshape(batch),
        df=df.reshape(batch),
        order=order,
        reml=reml,
        theta=thetas.reshape(*batch, k),
        curvature=curvature.reshape(*batch, k, k),
        log_likelihood=log_likelihood.reshape(batch),
        converged=converged.reshape(batch),
    )


def whitened(fit: GlsFit, series: Array, times: Array) -> Array:
    """Remove the fitted correlation from series (..., rows), keeping their marginal variance."""
    rows = np.ascontiguousarray(series, float).reshape(-1, len(times))
    out = np.empty_like(rows)
    whitening.whiten(rows, np.diff(times, prepend=times[0]), fit.theta, fit.order, out)
    return out.reshape(series.shape)


def error_correlation(fit: GlsFit, lags: Array) -> Array:
    """Return the fitted correlation between errors that are these many steps apart."""
    if fit.order[2]:
        return fit.error_parameters[0] ** lags
    whole = np.minimum(np.rint(lags), 10**7).astype(int)
    return whitening.autocorrelations(fit.theta, fit.order, whole.max() + 1)[whole]
