"""The change that each forcing accounts for."""

import numpy as np
import pandas as pd
from scipy.special import chdtrc, ndtri

from climreg.arrays import Array
from climreg.errors import InputError
from climreg.methods.fingerprint.regression import Regression
from climreg.methods.fingerprint.settings import Attribution
from climreg.regression.sets import ConfidenceSets


def warming_periods(regression: Regression, settings: Attribution) -> list[tuple[int, int]]:
    starts = regression.patterns.block.values
    size = int(regression.patterns.block_years)
    periods = [
        given or (start, start + size - 1)
        for given, start in [(settings.warming_from, starts[0]), (settings.warming_to, starts[-1])]
    ]
    if any(first not in starts or last + 1 - size not in starts for first, last in periods):
        raise InputError(
            f"`warming_from` and `warming_to` must be whole blocks, which are {size} years from"
            f" {starts[0]}."
        )
    return periods


def contrast(regression: Regression, settings: Attribution) -> Array:
    """Return the weights that take a projected vector to its area mean, recent less base."""
    starts = regression.patterns.block.values[:, None]
    observed = np.isfinite(regression.patterns.observed.values)
    base, recent = (
        observed & (starts >= first) & (starts <= last)
        for first, last in warming_periods(regression, settings)
    )
    area = regression.patterns.area.values * (base.any(axis=0) & recent.any(axis=0))
    if not area.any():
        raise InputError(
            "no region is observed in both `warming_from` and `warming_to`. Choose other years."
        )
    weights = (
        (recent / np.maximum(recent.sum(axis=0), 1) - base / np.maximum(base.sum(axis=0), 1))
        * area
        / area.sum()
    )
    return (
        regression.projection
        @ weights.ravel()
        / np.vecdot(regression.projection, regression.projection)
    )


def scaled_warming(
    regression: Regression, weights: Array, name: str, sets: ConfidenceSets
) -> pd.DataFrame:
    """Scale each term's simulated change, then add its own noise (Gillett et al. 2021)."""
    change = weights @ regression.data[:, :-1] @ regression.mixing
    noise = (
        np.mean((regression.testing @ weights) ** 2) * (1 / regression.sizes) @ regression.mixing**2
    )
    own = ndtri((1 + regression.settings.confidence) / 2) * np.sqrt(noise) * sets.estimate
    bounded, estimate = sets.kinds == "bounded", sets.estimate * change
    lower, upper = np.sort([sets.lower * change, sets.upper * change], axis=0)
    table = {"estimator": name, "term": regression.terms, "estimate": estimate}
    table |= {"lower": np.where(bounded, estimate - np.hypot(estimate - lower, own), -np.inf)}
    table |= {"upper": np.where(bounded, estimate + np.hypot(upper - estimate, own), np.inf)}
    return pd.DataFrame(
        table | {"simulated": change, "scaling_lower": lower, "scaling_upper": upper}
    )


def _signal_error(regression: Regression, signal: int, covariance: Array) -> Array:
    """Return a signal's error covariance: internal variability, and any spread between models."""
    patterns = regression.patterns
    error = covariance / regression.sizes[signal]
    if "model_mean" not in patterns:
        return error
    own = patterns.isel(model=patterns.model_signal.values == patterns.signal.values[signal])
    if (count := own.sizes["model"]) < 2:
        return error
    means = np.nan_to_num(own.model_mean.values).reshape(count, -1) @ regression.projection.T
    values, vectors = np.linalg.eigh(
        np.cov(means.T) - covariance * np.mean(1 / own.model_runs.values)
    )
    return error + (1 + 1 / count) * (vectors * np.maximum(values, 0)) @ vectors.T


def additive(
    regression: Regression, weights: Array, covariance: Array
) -> tuple[pd.DataFrame, dict[str, float]]:
    """Apply Ribes et al. (2017), taking the experiments' errors to be independent of each other."""
    x = regression.data[:, :-1]
    y = regression.data[:, -1]
    mixing = regression.mixing
    errors = np.array([_signal_error(regression, i, covariance) for i in range(len(mixing))])
    total = mixing.sum(axis=1)
    combined = covariance + np.tensordot(total**2, errors, 1)
    residual = y - x @ total
    shared = (mixing * total[:, None]).T @ (errors @ weights)
    gain = np.linalg.solve(combined, shared.T).T
    estimate = weights @ x @ mixing + gain @ residual
    sd = np.sqrt(errors @ weights @ weights @ mixing**2 - np.vecdot(gain, shared))
    half = ndtri((1 + regression.settings.confidence) / 2) * sd
    table = {
        "estimator": "additive",
        "term": regression.terms,
        "estimate": estimate,
        "lower": estimate - half,
        "upper": estimate + half,
    }
    cases = {"no forcing": (y, covariance), "all forcings": (residual, combined)}
    for term, column in zip(regression.terms, mixing.T):
        cases[f"{term} alone"] = y - x @ column, covariance + np.tensordot(column**2, errors, 1)
    statistics: dict[str, float] = {}
    for name, (rest, spread) in cases.items():
        chi = rest @ np.linalg.solve(spread, rest)
        statistics |= {
            f"additive chi-squared, {name}": chi,
            f"additive p, {name}": chdtrc(len(y), chi),
        }
    return pd.DataFrame(table), statistics
