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


def _between_models(regression: Regression, covariance: Array) -> Array:
    """Return the covariance of each term's pattern between models, less its sampling noise."""
    patterns, mixing = regression.patterns, regression.mixing
    if patterns.sizes.get("model", 0) < 2:
        return np.zeros((len(mixing), *covariance.shape))
    count, found = patterns.sizes["model"], []
    means = np.nan_to_num(patterns.model_mean.values).reshape(len(mixing), count, -1)
    for column in mixing.T:
        own = np.tensordot(column, means, 1) @ regression.projection.T
        noise = column**2 @ np.mean(1 / patterns.model_runs.values, axis=1)
        values, vectors = np.linalg.eigh(np.cov(own.T) - covariance * noise)
        found.append((1 + 1 / count) * (vectors * np.maximum(values, 0)) @ vectors.T)
    return np.array(found)


def additive(
    regression: Regression, weights: Array, covariance: Array
) -> tuple[pd.DataFrame, dict[str, float]]:
    """Apply Ribes et al. (2017).

    Sampling noise is independent between experiments, but the models' errors are so between
    forcings. An error in the response to one forcing is in every experiment that has it.
    """
    x = regression.data[:, :-1]
    y = regression.data[:, -1]
    mixing, between = regression.mixing, _between_models(regression, covariance)
    errors = covariance / regression.sizes[:, None, None]
    total = mixing.sum(axis=1)
    combined = covariance + np.tensordot(total**2, errors, 1) + between.sum(axis=0)
    residual = y - x @ total
    shared = (mixing * total[:, None]).T @ (errors @ weights) + between @ weights
    gain = np.linalg.solve(combined, shared.T).T
    estimate = weights @ x @ mixing + gain @ residual
    prior = errors @ weights @ weights @ mixing**2 + between @ weights @ weights
    sd = np.sqrt(prior - np.vecdot(gain, shared))
    half = ndtri((1 + regression.settings.confidence) / 2) * sd
    table = {
        "estimator": "additive",
        "term": regression.terms,
        "estimate": estimate,
        "lower": estimate - half,
        "upper": estimate + half,
    }
    cases = {"no forcing": (y, covariance), "all forcings": (residual, combined)}
    for term, column, own in zip(regression.terms, mixing.T, between):
        spread = covariance + np.tensordot(column**2, errors, 1) + own
        cases[f"{term} alone"] = y - x @ column, spread
    statistics: dict[str, float] = {}
    for name, (rest, spread) in cases.items():
        chi = rest @ np.linalg.solve(spread, rest)
        statistics |= {
            f"additive chi-squared, {name}": chi,
            f"additive p, {name}": chdtrc(len(y), chi),
        }
    return pd.DataFrame(table), statistics
