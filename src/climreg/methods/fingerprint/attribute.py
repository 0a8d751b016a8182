"""Every estimator on one set of patterns, with attributable warming and diagnostics."""

from dataclasses import dataclass

import numpy as np
import pandas as pd
import xarray as xr
from scipy.special import ndtri

from climreg.arrays import Array
from climreg.errors import InputError
from climreg.methods.fingerprint import diagnostics
from climreg.methods.fingerprint.covariance import ledoit_wolf, whitened
from climreg.methods.fingerprint.equations import estimating_equations
from climreg.methods.fingerprint.estimators import Instrumented, Whitened
from climreg.methods.fingerprint.finding import describe
from climreg.methods.fingerprint.regression import Regression, split
from climreg.methods.fingerprint.resampling import (
    InternalVariability,
    bootstrap,
    calibration_errors,
    consistency_p,
    widening,
)
from climreg.methods.fingerprint.settings import Attribution
from climreg.methods.fingerprint.warming import additive, contrast, scaled_warming, warming_periods
from climreg.regression.sets import ConfidenceSets
from climreg.result import Result, paragraphs, statistics_table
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


def _equations(regression: Regression) -> ConfidenceSets:
    patterns = regression.patterns
    root = np.sqrt(regression.patterns.area.values)
    control = patterns.control.values * root
    noise = [control[part] for part in split(len(control), regression.settings.control_split)]
    fit = estimating_equations(
        patterns["mean"].values * root, patterns.observed.values * root, regression.sizes, *noise
    )
    return ConfidenceSets.wald(
        *fit, regression.rows, ndtri((1 + regression.settings.confidence) / 2)
    )


def _series(regression: Regression, factors: np.ndarray) -> pd.DataFrame:
    """Return the area means of the observations and of each scaled term, about their time means."""
    patterns = regression.patterns
    terms = (
        patterns["mean"].where(patterns.observed.notnull()).values.T @ regression.mixing * factors
    )
    fields = xr.DataArray(
        np.dstack([patterns.observed.values.T, terms]), dims=["region", "block", "series"]
    )
    means = (
        (fields - fields.mean("block"))
        .weighted(patterns.area.drop_vars("region"))
        .mean("region")
        .values
    )
    table = pd.DataFrame(
        means, columns=["observed", *(f"scaled {term}" for term in regression.terms)]
    )
    return table.assign(
        fitted=means[:, 1:].sum(axis=1), year=patterns.block.values + (patterns.block_years - 1) / 2
    )


def _instrumented(regression: Regression, white: Whitened) -> Instrumented | None:
    if regression.halves is not None and regression.half_sizes is not None:
        halves = whitened(regression.weighting, regression.halves, regression.settings.truncation)
        return Instrumented(white, halves, regression.half_sizes[0])
    return None


def _warming(
    regression: Regression,
    sets: dict[str, ConfidenceSets],
    weights: Array,
    added: pd.DataFrame,
    settings: Attribution,
) -> pd.DataFrame:
    tables = [
        *(scaled_warming(regression, weights, name, each) for name, each in sets.items()),
        added,
    ]
    if settings.published:
        rows = [
            ("published", term, best, low, high)
            for term, (low, best, high) in settings.published.values.items()
        ]
        tables.append(pd.DataFrame(rows, columns=added.columns))
    return pd.concat(tables, ignore_index=True)


def _residual_tests(
    regression: Regression, white: Whitened, variability: InternalVariability
) -> dict[str, float]:
    residual, f_test = diagnostics.tls_residual(white)
    simulated = consistency_p(
        residual,
        variability,
        regression.data[:, :-1],
        regression.sizes,
        (len(regression.weighting), len(regression.testing)),
        regression.settings.replicates,
        regression.settings.truncation,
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
        "TLS residual p, against the control": float(white.residual_p()),
        "TLS residual is not the least": least < residual,
    }


def _confidence_sets(
    regression: Regression,
    white: Whitened,
    instrumented: Instrumented | None,
    factor: Array,
    rng: np.random.Generator,
) -> dict[str, ConfidenceSets]:
    settings = regression.settings
    return {
        "ols": white.ols(),
        "tls": white.tls(),
        "tls-normal": white.tls_normal(),
        "tls-bootstrap": bootstrap(
            white.data,
            regression.sizes,
            regression.rows,
            settings.confidence,
            settings.replicates,
            rng,
        ),
        "tls-calibrated": white.tls_normal(factor),
        "fuller": white.fuller(),
        "fuller-plug-in": white.fuller(inflated=False),
        "ee": _equations(regression),
        **({"iv": instrumented.wald(), "iv-robust": instrumented.robust()} if instrumented else {}),
    }


def attribute(
    patterns: xr.Dataset, coverage: pd.DataFrame, settings: Attribution, seed: int
) -> AttributionResult:
    """Fit by optimal fingerprinting (Allen and Tett 1999), and add the tested coverages."""
    regression, rng = Regression.of(patterns, settings), np.random.default_rng(seed)
    white = diagnostics.whiten(regression, regression.data, settings.truncation)
    instrumented = _instrumented(regression, white)
    if not instrumented and settings.estimator.startswith("iv"):
        raise InputError(
            "instruments need two runs of every signal. Add runs, or choose another `estimator`."
        )
    covariance = ledoit_wolf(regression.weighting)
    variability = InternalVariability.of(covariance, rng)
    errors = calibration_errors(
        variability, regression.data, white.data, regression, settings.replicates
    )
    factor = widening(errors, settings.confidence)
    sets = _confidence_sets(regression, white, instrumented, factor, rng)
    estimates = pd.concat(
        diagnostics.sets_table(name, each, regression.terms) for name, each in sets.items()
    ).merge(coverage[["estimator", "term", "coverage"]], how="left")

    weights = contrast(regression, settings)
    added, additive_tests = additive(regression, weights, covariance)
    warming = _warming(regression, sets, weights, added, settings)
    signals = regression.patterns.signal.values
    by_ols, omitted = diagnostics.omitted_signals(regression, patterns, white)
    statistics = {
        "independent values": len(white.data),
        "segments for weights": len(regression.weighting),
        "segments for uncertainty": len(regression.testing),
        **{f"ensemble size of {name}": size for name, size in zip(signals, regression.sizes)},
        "observed change": weights @ regression.data[:, -1],
        **diagnostics.signal_statistics(regression, white),
        **_residual_tests(regression, white, variability),
        **({"first-stage F": instrumented.strength()} if instrumented else {}),
        **{f"p for omitting {name}": p for name, p in by_ols.items()},
        **{f"p for omitting {name}, against the control": p for name, p in omitted.items()},
        **{f"calibration factor of {term}": value for term, value in zip(regression.terms, factor)},
        **additive_tests,
    }
    periods = warming_periods(regression, settings)
    # A table's regions are its columns, whose names may give the unit.
    column = "" if patterns.gridded else str(patterns.region.values[0])
    unit = settings.unit or unit_in(column) or patterns.quantity_units
    return AttributionResult(
        finding=paragraphs(
            describe(estimates, warming, statistics, omitted, periods, unit, settings),
            patterns.attrs.get("models", ""),
        ),
        estimates=estimates,
        warming=warming,
        statistics=statistics_table(statistics),
        series=_series(regression, sets[settings.estimator].estimate),
        truncation=diagnostics.against_truncation(regression),
        regions=diagnostics.joint_regions(white, instrumented),
        unit=unit,
    )
