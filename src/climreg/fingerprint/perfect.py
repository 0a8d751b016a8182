"""Test each estimator where the truth is known: the user's own signals, in noise like theirs."""

import numpy as np
import pandas as pd
import xarray as xr
from scipy.special import ndtri

from climreg.arrays import Array
from climreg.fingerprint.covariance import ledoit_wolf, whitened
from climreg.fingerprint.equations import estimating_equations
from climreg.fingerprint.estimators import Instrumented, Whitened
from climreg.fingerprint.problem import Problem
from climreg.fingerprint.resampling import World, bootstrap, calibration_errors, widening
from climreg.regression.sets import Sets
from climreg.result import share_error
from climreg.settings.fingerprint import Inference

RESAMPLES = 200
CALIBRATIONS = 20  # replicates whose own calibrations are pooled into one widening for all


def _joined(parts: list[Sets]) -> Sets:
    return Sets(
        *(np.concatenate([getattr(part, name) for part in parts]) for name in vars(parts[0]))
    )


def _equations(problem: Problem, restore: Array, data: Array, first: Array, second: Array) -> Sets:
    """Put each draw back on blocks and regions, which the estimating equations need."""
    gaps = np.where(problem.patterns.observed.isnull(), np.nan, 0)
    fields = [
        (values @ restore).reshape(*values.shape[:2], *gaps.shape)
        for values in (data.mT, first, second)
    ]
    fits = [
        estimating_equations(d[:-1], d[-1] + gaps, problem.sizes, a, b) for d, a, b in zip(*fields)
    ]
    slopes, covariances = map(np.array, zip(*fits))
    return Sets.wald(
        slopes, covariances, problem.rows, ndtri((1 + problem.settings.confidence) / 2)
    )


def _scores(joined: dict[str, Sets], problem: Problem) -> pd.DataFrame:
    tables = []
    for name, each in joined.items():
        coverage = each.covers(1).mean(axis=0)
        bounded = each.kinds == "bounded"
        table = {
            "estimator": name,
            "term": problem.terms,
            "median_bias": np.median(each.estimate - 1, axis=0),
        }
        table |= {
            "coverage": coverage,
            "coverage_mc_error": share_error(coverage, problem.settings.replicates),
        }
        table |= {
            "median_width": np.median(np.where(bounded, each.upper - each.lower, np.inf), axis=0)
        }
        tables.append(
            pd.DataFrame(
                table | {"bounded": bounded.mean(axis=0), "detected": each.detected.mean(axis=0)}
            )
        )
    return pd.concat(tables, ignore_index=True)


def perfect_model(patterns: xr.Dataset, settings: Inference, seed: int) -> pd.DataFrame:
    """Take the signals as true, every factor as 1, and noise as Gaussian like the whole control.

    Each replicate draws observations, signals and both noise samples anew, at their real sizes.
    """
    problem = Problem.of(patterns, settings)
    rng = np.random.default_rng(seed)
    world = World.of(ledoit_wolf(np.vstack([problem.weighting, problem.testing])), rng)
    k = len(problem.sizes)
    r1 = len(problem.weighting)
    r2 = len(problem.testing)
    signals = world.basis.T @ problem.data[:, :-1]
    truth = np.column_stack([signals, signals @ problem.mixing.sum(axis=1)])
    sizes = np.append(problem.sizes, 1)
    if problem.half_sizes is not None:
        truth, sizes = np.hstack([truth, signals, signals]), np.append(sizes, problem.half_sizes)
    unit_rows = problem.projection / np.linalg.norm(problem.projection, axis=1, keepdims=True)
    restore = world.basis.T @ unit_rows
    found: dict[str, list[Sets]] = {}
    errors: list[Array] = []
    for count in world.batches(settings.replicates, r1 + r2, "perfect-model test"):
        data = world.around(truth, sizes, count)
        first = world.noise(count, r1)
        second = world.noise(count, r2)
        both = whitened(first, np.concatenate([data, second.mT], axis=-1), settings.truncation)
        white = Whitened(
            both[..., : k + 1], both[..., -r2:], problem.sizes, problem.rows, settings.confidence
        )
        # The bootstrap depends on the basis that rows are taken in.
        rows = white.data if settings.truncation else world.basis @ white.data
        sets = {
            "ols": white.ols(),
            "tls": white.tls(),
            "tls-normal": white.tls_normal(),
            "fuller": white.fuller(),
        }
        sets["tls-bootstrap"] = bootstrap(
            rows, problem.sizes, problem.rows, settings.confidence, RESAMPLES, rng
        )
        sets["ee"] = _equations(problem, restore, data[..., : k + 1], first, second)
        if problem.half_sizes is not None:
            split = Instrumented(white, both[..., k + 1 : -r2], problem.half_sizes[0])
            sets |= {"iv": split.wald(), "iv-robust": split.robust()}
        for name, part in sets.items():
            found.setdefault(name, []).append(part)
        for i in range(min(count, CALIBRATIONS - len(errors))):
            own = World.of(ledoit_wolf(first[i]), rng)
            errors.append(
                calibration_errors(
                    own,
                    data[i, :, : k + 1],
                    white.data[i],
                    problem,
                    settings.replicates // CALIBRATIONS,
                )
            )
    joined = {name: _joined(parts) for name, parts in found.items()}
    normal = joined["tls-normal"]
    half = (normal.upper - normal.estimate) * widening(np.concatenate(errors), settings.confidence)
    joined["tls-calibrated"] = Sets(
        normal.estimate, normal.std_error, normal.estimate - half, normal.estimate + half
    )
    return _scores(joined, problem)
