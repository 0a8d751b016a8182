"""From ring widths to a chronology, as in dplR (Bunn 2008)."""

import numpy as np
import pandas as pd
from scipy.linalg import solveh_banded

from climreg.arrays import Array
from climreg.errors import InputError
from climreg.settings.proxies import ProxyFile

LEAST_OVERLAP = 20  # years, for a pair of cores to count in their mean correlation


def spline(values: Array, period: float) -> Array:
    """Fit the smoothing spline that halves waves of this period (Cook and Peters 1981)."""
    if len(values) < 5:
        return np.full(len(values), values.mean())
    cosine = np.cos(2 * np.pi / max(period, 2))
    stiffness = (2 + cosine) / (12 * (1 - cosine) ** 2)
    bands = np.outer(
        [stiffness, 1 / 6 - 4 * stiffness, 2 / 3 + 6 * stiffness], np.ones(len(values) - 2)
    )
    return values - stiffness * np.convolve(solveh_banded(bands, np.diff(values, 2)), [1, -2, 1])


def _exponential(values: Array) -> Array:
    """Fit a exp(-b t) + k with a, k >= 0; where growth does not decline, that is the mean."""
    from scipy.optimize import nnls  # slow to load

    age = np.arange(len(values), dtype=float)
    bases = [np.column_stack([np.exp(-b * age), age**0]) for b in np.geomspace(1e-4, 0.2, 60)]
    coefficients, _, basis = min(((*nnls(b, values), b) for b in bases), key=lambda fit: fit[1])
    return basis @ coefficients


def biweight(values: Array) -> Array:
    """Return each row's robust mean, by one step from its median (Mosteller and Tukey 1977)."""
    away = values - np.nanmedian(values, axis=1, keepdims=True)
    scaled = away / (9 * np.nanmedian(np.abs(away), axis=1, keepdims=True) + 1e-6)
    weights = np.maximum(1 - scaled**2, 0) ** 2
    return np.nansum(weights * values, axis=1) / np.nansum(weights, axis=1)


def indices(cores: list[pd.Series], entry: ProxyFile) -> pd.DataFrame:
    """Divide each core by its growth curve. The regional one takes a first ring for the pith."""
    cores = [core for core in cores if len(core) > 2 and core.any()]
    if not cores:
        raise InputError("it has no core of three rings or more. Check the file.")
    whole = [
        core.reindex(range(core.index[0], core.index[-1] + 1)).interpolate().to_numpy()
        for core in cores
    ]
    if entry.detrend == "rcs":
        usual = biweight(pd.DataFrame(whole).to_numpy().T)
        regional = spline(usual, entry.spline_years or len(usual) // 10)
    columns = []
    for core, widths in zip(cores, whole):
        match entry.detrend:
            case "exponential":
                curve = _exponential(widths)
            case "spline":
                curve = spline(widths, entry.spline_years or int(0.67 * len(widths)))
            case "rcs":
                curve = regional[: len(widths)]
            case "mean":
                curve = np.full(len(widths), widths.mean())
        curve = curve if curve.min() > 0 else np.full(len(widths), widths.mean())
        columns.append(core / curve[core.index - core.index[0]])
    return pd.concat(columns, axis=1, ignore_index=True).sort_index()


def chronology(cores: list[pd.Series], entry: ProxyFile) -> pd.DataFrame:
    """Return each year's index, its cores, and its EPS (Wigley et al. 1984)."""
    table = indices(cores, entry)
    pairs = table.corr(min_periods=LEAST_OVERLAP).to_numpy()[np.triu_indices(table.shape[1], 1)]
    rbar, depth = (
        max(np.nanmean(pairs), 0) if np.isfinite(pairs).any() else np.nan,
        table.count(axis=1),
    )
    found = pd.DataFrame(
        {"cores": depth, "rbar": rbar, "eps": depth * rbar / (1 + (depth - 1) * rbar)}
    )
    found.insert(
        0,
        "index",
        biweight(table.to_numpy()) if entry.average == "biweight" else table.mean(axis=1),
    )
    found["used"] = (depth >= entry.min_cores) & (found.eps.fillna(0) >= entry.min_eps)
    return found.rename_axis("year")
