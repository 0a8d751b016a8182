"""Rival post-processors for verification. They get the default's transform and predictors."""

import numpy as np
import pandas as pd
from scipy.special import expit, log_expit, logit, stdtrit

from climreg.arrays import Array
from climreg.methods.quantile.candidates import LATEST, Space, predictors
from climreg.methods.quantile.settings import PERCENTILES


def designs(training: pd.DataFrame, rows: pd.DataFrame, space: Space, latest: bool) -> list[Array]:
    """Return standardised inputs for both tables: 1, the forecast, its spread and the rest."""
    names = ["forecast", "spread", *LATEST * latest, *training.filter(regex="^predictor ")]
    x, new = (
        np.nan_to_num(np.column_stack([terms[name] for name in names]))
        for terms in (predictors(table, space, 0) for table in (training, rows))
    )
    sd = np.where(x.std(axis=0) > 1e-9 * np.abs(x).max(axis=0), x.std(axis=0), np.inf)
    return [np.column_stack([np.ones(len(v)), (v - x.mean(axis=0)) / sd]) for v in (x, new)]


def gaussian(x: Array, y: Array, new: Array) -> Array:
    """Return the percentiles of the least-squares prediction interval."""
    coefficients, _, rank, _ = np.linalg.lstsq(x, y)
    variance = np.sum((y - x @ coefficients) ** 2) / (len(y) - rank)
    spread = np.sqrt(variance * (1 + np.vecdot(new @ np.linalg.pinv(x.T @ x), new)))
    return (new @ coefficients)[:, None] + spread[:, None] * stdtrit(len(y) - rank, PERCENTILES)


def emos(x: Array, y: Array, new: Array) -> Array:
    """Fit a logistic distribution by least CRPS (Gneiting et al. 2005), and return percentiles.

    Its log scale follows the forecast and the spread.
    """
    from scipy.optimize import minimize  # slow to load

    start, k = np.linalg.lstsq(x, y)[0], x.shape[1]
    unit = np.std(y - x @ start) + 1e-12
    residuals = (y - x @ start) / unit

    def loss(p: Array) -> tuple[float, Array]:
        scale = np.exp(np.clip(x[:, :3] @ p[k:], -20, 20))
        z = (residuals - x @ p[:k]) / scale
        crps, slope = scale * (z - 2 * log_expit(z) - 1), 2 * expit(z) - 1
        return crps.mean(), np.append(-slope @ x, (crps - scale * z * slope) @ x[:, :3]) / len(y)

    p = minimize(loss, np.zeros(k + 3), jac=True, method="L-BFGS-B").x
    logs = x[:, :3] @ p[k:]
    scale = unit * np.exp(np.clip(new[:, :3] @ p[k:], logs.min(), logs.max()))
    return (new @ (start + unit * p[:k]))[:, None] + scale[:, None] * logit(PERCENTILES)
