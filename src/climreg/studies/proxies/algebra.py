"""Check the algebra of McIntyre (2006) and its comments on a real network. Equations are his."""

import numpy as np

from climreg.arrays import Array
from climreg.methods.reconstruction.estimators import calibrate, coefficients, variance_match
from climreg.methods.reconstruction.scaling import standardised
from climreg.methods.reconstruction.settings import Estimation, changed
from climreg.regression.ols import ols


def gap(found: Array, reference: Array) -> float:
    return np.abs(found - reference).max() / np.abs(reference).max()


def _scale_free_gap(found: Array, reference: Array) -> float:
    return gap(found * np.vdot(found, reference) / np.vdot(found, found), reference)


def _by_qr(a: Array, b: Array) -> Array:
    q, r = np.linalg.qr(a)
    return np.linalg.solve(r, q.T @ b)


def route_gaps(values: Array, rows: Array, u: Array, settings: Estimation) -> dict[str, float]:
    """Compare each route to G and to the estimated PCs with the one that reconstructions use."""
    y = values[rows]
    g = calibrate(y, u)
    estimated = values @ coefficients(y, u, np.ones(y.shape[1]), changed(settings, estimator="mbh"))
    uu, ss, vt = np.linalg.svd(u, full_matrices=False)
    uuu, sss, vvt = np.linalg.svd(g.T, full_matrices=False)
    covariances = np.cov(u[:, 0], y.T)[0, 1:]
    one_at_a_time = values @ g.T / np.sum(g**2, axis=1)
    # With as many PCs as proxies there is no regression, only an exact solution.
    regressed = ols(g.T, values).coefficients if g.shape[1] > len(g) else np.nan * estimated
    return {
        "calibration_qr": gap(_by_qr(u, y), g),
        "calibration_regression": gap(ols(u, y.T).coefficients.T, g),
        "calibration_svd": gap(vt.T / ss @ uu.T @ y, g),
        "estimation_qr": gap(_by_qr(g.T, values.T).T, estimated),
        "estimation_regression": gap(regressed, estimated),
        "estimation_periods": max(
            gap(_by_qr(g.T, values[part].T).T, estimated[part]) for part in (rows, ~rows)
        ),
        "estimation_svd": gap(values @ uuu / sss @ vvt, estimated),
        "eq8_size_mismatch": abs(uu.shape[1] - y.shape[0]),
        "eq9_printed": gap((len(y) - 1) * u[:, 0] @ y, covariances),
        "eq9_dividing": gap(u[:, 0] @ y / (len(y) - 1), covariances),
        "eq10": gap(covariances / u[:, 0].var(ddof=1), calibrate(y, u[:, :1])[0]),
        "eq12_singly": gap(one_at_a_time, estimated),
    }


def one_component_gaps(
    values: Array, rows: Array, u: Array, settings: Estimation
) -> dict[str, float]:
    """Check what follows when only the first temperature PC is reconstructed."""
    u = u[:, :1]
    plain, detrended = (
        standardised(values, rows, scaling)[rows] for scaling in ("sd", "detrended")
    )
    correlations = np.corrcoef(u[:, 0], plain.T)[0, 1:, None]

    def b(y: Array, estimator: str) -> Array:
        return coefficients(y, u, np.ones(y.shape[-1]), changed(settings, estimator=estimator))

    singles = plain.T[:, :, None]  # each proxy as a network of its own
    rescaled = b(singles, "mbh") * variance_match(singles, u, b(singles, "mbh"))
    few = plain[:, : len(u) // 4]
    r2 = np.corrcoef(u[:, 0], few @ b(few, "inverse")[:, 0])[0, 1] ** 2
    return {
        "eq11": gap(correlations / u.std(ddof=1), calibrate(plain, u).T),
        "eq11_detrended": gap(correlations / u.std(ddof=1), calibrate(detrended, u).T),
        "eq19": gap(correlations * u.std(ddof=1) / np.sum(correlations**2), b(plain, "mbh")),
        "one_proxy_inverse": gap(
            rescaled * np.abs(correlations)[:, :, None], b(singles, "inverse")
        ),
        "classical_inverse": gap(r2 * b(few, "classical"), b(few, "inverse")),
        "pls_scale": _scale_free_gap(b(plain, "pls"), b(plain, "mbh")),
        "sd_ratio": 1 / variance_match(plain, u, b(plain, "mbh")).item(),
    }
