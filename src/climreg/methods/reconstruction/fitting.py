"""Calibrate one step, and score estimates against what was observed."""

from dataclasses import dataclass

import numpy as np

from climreg.arrays import Array
from climreg.errors import about
from climreg.methods.reconstruction.estimators import Unfittable, coefficients, variance_match
from climreg.methods.reconstruction.scaling import picked, within
from climreg.methods.reconstruction.settings import Estimation
from climreg.methods.reconstruction.steps import Steps
from climreg.methods.reconstruction.target import Target


@dataclass(frozen=True)
class StepFit:
    """A linear map from a step's proxies to the field; leading dimensions are a batch."""

    columns: Array
    b: Array  # (..., proxies, components), before rescaling
    kappa: Array  # (..., 1, components)
    patterns: Array

    def weights(self, area: Array) -> Array:
        """Return each proxy's weight in the mean over this area."""
        return (self.b * self.kappa) @ (self.patterns @ area)

    def mean(self, values: Array, area: Array) -> Array:
        """Estimate the mean from (..., years, all series)."""
        return np.matvec(picked(values, self.columns, -1), self.weights(area))

    def field(self, values: Array, out: Array | None = None) -> Array:
        pcs = picked(values, self.columns, -1) @ (self.b * self.kappa)
        return np.dot(pcs, self.patterns, out=out)


def rows_of(years: Array, values: Array, wanted: Array) -> Array:
    """Take these years from (..., years, series), whose last row is the last of `years`."""
    return picked(values, wanted - years[-1] + values.shape[-2] - 1)


def calibration_rows(steps: Steps, target: Target, values: Array | None = None) -> Array:
    """Take the years fitted from the steps' series, or from other values in their place."""
    return rows_of(
        steps.years, steps.values if values is None else values, target.years[target.fitted]
    )


def fit_step(
    steps: Steps,
    step: int,
    target: Target,
    settings: Estimation,
    values: Array | None = None,
    columns: Array | None = None,
) -> StepFit:
    """Calibrate a step on its own proxies, or on other values or columns in their place."""
    columns = np.flatnonzero(steps.used[step]) if columns is None else columns
    y = picked(calibration_rows(steps, target, values), columns, -1)
    with about(f"step {steps.firsts[step]}"):
        u, patterns = target.basis(np.flatnonzero(steps.components[step]), settings.estimator)
        try:
            b = coefficients(y, u, steps.weights[columns], settings)
        except np.linalg.LinAlgError as error:
            raise Unfittable("its proxies repeat each other", "Remove the copies.") from error
    rescale = settings.rescale and settings.estimator == "mbh"
    return StepFit(
        columns, b, variance_match(y, u, b) if rescale else np.ones(u.shape[1]), patterns
    )


def skill(observed: Array, estimated: Array) -> dict[str, Array]:
    """Score anomalies from the calibration mean, along the last axis (Cook et al. 1994)."""
    errors = np.sum((observed - estimated) ** 2, axis=-1)
    o, h = (series - series.mean(axis=-1, keepdims=True) for series in (observed, estimated))
    return {
        "re": 1 - errors / np.vecdot(observed, observed),
        "ce": 1 - errors / np.vecdot(o, o),
        "r2": np.vecdot(o, h) ** 2 / (np.vecdot(o, o) * np.vecdot(h, h)),
        "rmse": np.sqrt(errors / observed.shape[-1]),
    }


def verify(
    fit: StepFit, steps: Steps, target: Target, period: tuple[int, int], values: Array | None = None
) -> dict[str, Array]:
    """Score the mean over the verification cells in a period."""
    rows = within(target.years, period)
    values = rows_of(steps.years, steps.values if values is None else values, target.years[rows])
    return skill(
        target.anomalies[rows] @ target.verified_area, fit.mean(values, target.verified_area)
    )


def spliced_mean(steps: Steps, fits: list[StepFit], target: Target) -> Array:
    owner = steps.owner()
    parts = [fit.mean(steps.values[owner == i], target.area) for i, fit in enumerate(fits)]
    return np.concatenate(parts)


def spliced_field(steps: Steps, fits: list[StepFit]) -> Array:
    field = np.empty((len(steps.years), fits[0].patterns.shape[1]))
    cuts = steps.firsts[1:] - steps.years[0]
    for fit, values, part in zip(fits, np.split(steps.values, cuts), np.split(field, cuts)):
        fit.field(values, part)
    return field


def fit_steps(steps: Steps, target: Target, settings: Estimation) -> list[StepFit]:
    return [fit_step(steps, i, target, settings) for i in range(len(steps.firsts))]
