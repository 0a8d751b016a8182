"""Every estimator on one set of patterns, with attributable warming and diagnostics."""

from dataclasses import dataclass

import numpy as np
import pandas as pd
import xarray as xr
from scipy.special import ndtri

from climreg.arrays import Array
from climreg.errors import InputError
from climreg.fingerprint import diagnostics
from climreg.fingerprint.covariance import ledoit_wolf, whitened
from climreg.fingerprint.equations import estimating_equations
from climreg.fingerprint.estimators import Instrumented, Whitened
from climreg.fingerprint.finding import describe
from climreg.fingerprint.problem import Problem, split
from climreg.fingerprint.resampling import (
    World,
    bootstrap,
    calibration_errors,
    consistency_p,
    widening,
)
from climreg.fingerprint.warming import additive, contrast, scaled_warming, warming_periods
from climreg.regression.sets import Sets
from climreg.result import Result, statistics_table
from climreg.settings.fingerprint import Attribution
from climreg.units import unit_in


@dataclass(frozen=True, kw_only=True, repr=False)
class AttributionResult(Result):
    estimates: pd.DataFrame
    warming: pd.DataFrame
    statistics: pd.DataFrame
    series: pd.DataFrame
    truncation: pd.DataFrame
    regions: pd.DataFrame
    unit: str


def _equations(problem: Problem) -> Sets:
    patterns = problem.patterns
    root = np.sqrt(problem.patterns.area.values)
    control = patterns.control.values * root
    noise = [control[part] for part in split(len(control), problem.settings.control_split)]
    fit = estimating_equations(
        patterns["mean"].values * root, patterns.observed.values * root, problem.sizes, *noise
    )
    return Sets.wald(*fit, problem.rows, ndtri((1 + problem.settings.confidence) / 2))


def _series(problem: Problem, factors: np.ndarray) -> pd.DataFrame:
    """Return the area means of the observations and of each scaled term, about their time means."""
    patterns = problem.patterns
    terms = patterns["mean"].where(patterns.observed.notnull()).values.T @ problem.mixing * factors
    fields = xr.DataArray(
        np.dstack([patterns.observed.values.T, terms]), dims=["region", "block", "series"]
    )
    means = (
        (fields - fields.mean("block"))
        .weighted(patterns.area.drop_vars("region"))
        .mean("region")
        .values
    )
    table = pd.DataFrame(means, columns=["observed", *(f"scaled {term}" for term in problem.terms)])
    return table.assign(
        fitted=means[:, 1:].sum(axis=1), year=patterns.block.values + (patterns.block_years - 1) / 2
    )


def _instrumented(problem: Problem, white: Whitened) -> Instrumented | None:
    if problem.halves is not None and problem.half_sizes is not None:
        halves = whitened(problem.weighting, problem.halves, problem.settings.truncation)
        return Instrumented(white, halves, problem.half_sizes[0])
    return None


def _warming(
    problem: Problem,
    sets: dict[str, Sets],
    weights: Array,
    added: pd.DataFrame,
    settings: Attribution,
) -> pd.DataFrame:
    tables = [*(scaled_warming(problem, weights, name, each) for name, each in sets.items()), added]
    if settings.published:
        rows = [
            ("published", term, best, low, high)
            for term, (low, best, high) in settings.published.values.items()
        ]
        tables.append(pd.DataFrame(rows, columns=added.columns))
    return pd.concat(tables, ignore_index=True)


def _residual_tests(problem: Problem, white: Whitened, world: World) -> dict[str, float]:
    residual, f_test = diagnostics.tls_residual(white)
    simulated = consistency_p(
        residual,
        world,
        problem.data[:, :-1],
        problem.sizes,
        (len(problem.weighting), len(problem.testing)),
        problem.settings.replicates,
        problem.settings.truncation,
    )
    plain = white.ols_consistency()
    least = white.tls_fit.corrected_squares(white.noise_moments).min()
    return {
        "OLS residual statistic": plain["statistic"],
        "OLS residual p, original form": plain["original"],
        "OLS residual p, corrected form": plain["corrected"],
        "TLS residual statistic": residual,
        "TLS residual p, F test": f_test,
        "TLS residual p, Monte Carlo": simulated,
        "TLS residual is not the least": least < residual,
    }


def attribute(
    patterns: xr.Dataset, coverage: pd.DataFrame, settings: Attribution, seed: int
) -> AttributionResult:
    """Fit by optimal fingerprinting (Allen and Tett 1999), and add the tested coverages."""
    problem, rng = Problem.of(patterns, settings), np.random.default_rng(seed)
    white = diagnostics.whiten(problem, problem.data, settings.truncation)
    instrumented = _instrumented(problem, white)
    if not instrumented and settings.estimator.startswith("iv"):
        raise InputError(
            "instruments need two runs of every signal. Add runs, or choose another `estimator`."
        )
    covariance = ledoit_wolf(problem.weighting)
    world = World.of(covariance, rng)
    errors = calibration_errors(world, problem.data, white.data, problem, settings.replicates)
    factor = widening(errors, settings.confidence)
    sets = {
        "ols": white.ols(),
        "tls": white.tls(),
        "tls-normal": white.tls_normal(),
        "tls-bootstrap": bootstrap(
            white.data, problem.sizes, problem.rows, settings.confidence, settings.replicates, rng
        ),
        "tls-calibrated": white.tls_normal(factor),
        "fuller": white.fuller(),
        "ee": _equations(problem),
        **({"iv": instrumented.wald(), "iv-robust": instrumented.robust()} if instrumented else {}),
    }
    estimates = pd.concat(
        diagnostics.sets_table(name, each, problem.terms) for name, each in sets.items()
    ).merge(coverage[["estimator", "term", "coverage"]], how="left")

    weights = contrast(problem, settings)
    added, additive_tests = additive(problem, weights, covariance)
    warming = _warming(problem, sets, weights, added, settings)
    signals = problem.patterns.signal.values
    statistics = {
        "independent values": len(white.data),
        "segments for weights": len(problem.weighting),
        "segments for uncertainty": len(problem.testing),
        **{f"ensemble size of {name}": size for name, size in zip(signals, problem.sizes)},
        "observed change": weights @ problem.data[:, -1],
        **diagnostics.signal_statistics(problem, white),
        **_residual_tests(problem, white, world),
        **({"first-stage F": instrumented.strength()} if instrumented else {}),
        **diagnostics.omitted_signals(problem, patterns),
        **{f"calibration factor of {term}": value for term, value in zip(problem.terms, factor)},
        **additive_tests,
    }
    periods = warming_periods(problem, settings)
    # A table's regions are its columns, whose names may give the unit.
    column = "" if patterns.gridded else str(patterns.region.values[0])
    unit = settings.unit or patterns.quantity_units or unit_in(column)
    return AttributionResult(
        finding=describe(estimates, warming, statistics, periods, unit, settings),
        estimates=estimates,
        warming=warming,
        statistics=statistics_table(statistics),
        series=_series(problem, sets[settings.estimator].estimate),
        truncation=diagnostics.against_truncation(problem),
        regions=diagnostics.joint_regions(white, instrumented),
        unit=unit,
    )
