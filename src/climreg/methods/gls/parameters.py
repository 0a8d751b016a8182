"""Estimates and intervals for the error model's parameters."""

import numpy as np
import pandas as pd
from scipy.optimize import brentq
from scipy.special import ndtri

from climreg.arrays import Array
from climreg.methods.gls.model import SeriesModel
from climreg.regression.gls import GlsFit
from climreg.regression.kernels.likelihood import BOUND
from climreg.regression.kernels.whitening import coefficients


def _profile_ends(model: SeriesModel, fit: GlsFit, z: float) -> Array:
    """Return where a single parameter's profile deviance has risen by z squared."""

    def excess(theta: float) -> float:
        held = model.fit(model.errors, theta=np.array([theta]))
        return np.nan_to_num(2 * (fit.log_likelihood - held.log_likelihood), nan=1e9) - z**2

    best, bound = fit.theta[0], BOUND * (1 + fit.order[2])
    step = z * np.sqrt(2 / max(fit.curvature[0, 0], 1))
    ends = []
    for sign in (-1, 1):
        reach = np.clip(best + sign * step * 1.5 * 2.0 ** np.arange(12), -bound, bound)
        beyond = next((theta for theta in reach if excess(theta) > 0), None)
        ends.append(sign * np.inf if beyond is None else brentq(excess, best, beyond, xtol=1e-9))
    return np.array(ends)


def parameter_table(model: SeriesModel, fit: GlsFit) -> pd.DataFrame:
    """Use the profile likelihood for a lone correlation parameter, and its curvature otherwise."""
    p, q, continuous = fit.order
    z = ndtri((1 + model.settings.confidence) / 2)
    regular = not model.trouble(fit) and (np.linalg.eigvalsh(fit.curvature) > 0).all()
    covariance = (
        2 * np.linalg.inv(fit.curvature) if regular else np.full_like(fit.curvature, np.nan)
    )

    def derived(theta: Array) -> Array:
        sigma = model.fit(model.errors, theta=theta).sigma
        return np.append(coefficients(theta, fit.order), np.log(sigma))

    nudges = 1e-5 * np.eye(p + q)
    slopes = np.reshape(
        [derived(fit.theta + h) - derived(fit.theta - h) for h in nudges], (-1, p + q + 1)
    )
    variances = np.einsum("ij,ik,kj->j", slopes / 2e-5, covariance, slopes / 2e-5)
    rows = fit.df + (0 if fit.reml else len(fit.coefficients))
    spread = np.exp(z * np.sqrt(variances[-1] + 1 / (2 * rows)))

    names = ["phi"] if (p, q) == (1, 0) else [f"ar{i + 1}" for i in range(p)]
    names += [f"ma{i + 1}" for i in range(q)]
    table: list[tuple[object, ...]] = [
        (name, value, value - half, value + half, "curvature")
        for name, value, half in zip(names, fit.error_parameters, z * np.sqrt(variances))
    ]
    if p + q == 1:
        ends = _profile_ends(model, fit, z)
        limits = sorted(coefficients(np.array([end]), fit.order)[0] for end in ends)
        table = [(names[0], fit.error_parameters[0], limits[0], limits[1], "profile")]
        if continuous:
            folding = model.spacing.step * np.exp(-np.array([fit.theta[0], *ends[::-1]]))
            table.append(("e-folding time", *folding, "profile"))
    sigma = float(fit.sigma)
    table.append(("sigma", sigma, sigma / spread, sigma * spread, "curvature"))
    return pd.DataFrame(table, columns=["parameter", "estimate", "lower", "upper", "interval"])
