"""An attribution's outcome in plain words."""

from collections.abc import Mapping

import numpy as np
import pandas as pd

from climreg.errors import listed
from climreg.methods.fingerprint.settings import Attribution
from climreg.regression.names import ESTIMATOR_NAMES
from climreg.result import paragraphs

ENOUGH_SEGMENTS = 30
COVERAGE_SLACK = 0.03


def _value(row: pd.Series, unit: str = "") -> str:
    ends = (
        f"{row.lower:z.2f} to {row.upper:z.2f}" if np.isfinite(row.lower) else "no bounded interval"
    )
    return f"{row.term} {row.estimate:z.2f}{unit} ({ends})"


def _values(table: pd.DataFrame, estimator: str, unit: str = "") -> str:
    return ", ".join(_value(row, unit) for _, row in table[table.estimator == estimator].iterrows())


def _trust(estimates: pd.DataFrame, statistics: Mapping[str, float], settings: Attribution) -> str:
    """Say, beside the estimate, if its interval cannot be taken at its word."""
    segments = int(statistics["segments for weights"] + statistics["segments for uncertainty"])
    own = estimates[estimates.estimator == settings.estimator]
    off = own[(own.coverage - settings.confidence).abs() > COVERAGE_SLACK]
    text = (
        f" With only {segments} noise segments, these intervals are not reliable."
        if segments < ENOUGH_SEGMENTS
        else ""
    )
    shares = listed(f"{row.coverage:.0%} for {row.term}" for row in off.itertuples())
    return text + (f" In a perfect-model test the intervals cover {shares}." if len(off) else "")


def describe(
    estimates: pd.DataFrame,
    warming: pd.DataFrame,
    statistics: Mapping[str, float],
    omission_p: Mapping[str, float],
    periods: list[tuple[int, int]],
    unit: str,
    settings: Attribution,
) -> str:
    lead, unit = settings.estimator, (f" {unit}" if unit else "")
    detected = estimates.pivot(index="term", columns="estimator", values="detected")
    missed = detected.index[~detected[lead]]
    unconfirmed = detected.index[detected.tls & ~detected.ols]
    others = [name for name in ("ols", "tls", "iv") if name != lead and name in detected]
    omitted = [name for name, p in omission_p.items() if p < 0.05 / len(omission_p)]
    p = statistics["TLS residual p, against the control"]
    strength = statistics.get("first-stage F", np.inf)
    size = "larger" if p < 0.05 else "smaller" if p > 0.95 else "no larger"
    return paragraphs(
        f"Detected in the observations: {listed(detected.index[detected[lead]]) or 'no signal'}."
        + (f" Not detected: {listed(missed)}." if len(missed) else "")
        + f" The observations fit best with the simulated changes scaled by"
        f" {_values(estimates, lead)}. These are {settings.confidence:.0%} intervals by"
        f" {ESTIMATOR_NAMES[lead]}; a factor of 1 agrees with the models."
        + _trust(estimates, statistics, settings),
        " ".join(f"By {ESTIMATOR_NAMES[name]}: {_values(estimates, name)}." for name in others),
        f"Detection of {listed(unconfirmed)} under TLS is not confirmed by OLS."
        if len(unconfirmed)
        else "",
        "From {} to {}".format(*(f"{a}-{b}" if a < b else a for a, b in periods))
        + f" the observed change is {statistics['observed change']:.2f}{unit}; the attributable"
        f" change is {_values(warming, lead, unit)}.",
        f"The residual is {size} than modelled variability"
        f" explains (p = {p:.2g})."
        + (
            f" Adding {listed(omitted)} improves the fit (p < 0.05), so a signal may be missing."
            if omitted
            else ""
        ),
        f"The instruments are weak (first-stage F = {strength:.1f}), so read iv-robust and not iv."
        if strength < 10
        else "",
        "The noise along the TLS residual is not the least, so its set is too wide."
        if statistics["TLS residual is not the least"]
        else "",
        f"The published values are from {settings.published.source}." if settings.published else "",
    )
