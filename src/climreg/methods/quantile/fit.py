"""Quantile coefficients with their transforms, and predictions from them."""

from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np
import pandas as pd

from climreg.arrays import Array
from climreg.methods.quantile.curves import Prediction
from climreg.methods.quantile.settings import QuantileModel
from climreg.methods.quantile.transforms import Transform
from climreg.methods.quantile.uncertainty import Exceedance, Resampling
from climreg.regression.frame import ModelFrame
from climreg.regression.quantile import quantile_regression
from climreg.regression.terms import Terms


@dataclass(frozen=True)
class Fit:
    settings: QuantileModel
    transforms: list[Transform]  # of the response, then of each column but the intercept
    coefficients: Array
    ranges: Array  # the least and the greatest of each column in the data

    @classmethod
    def of(cls, frame: ModelFrame, settings: QuantileModel, rows: slice = slice(None)) -> "Fit":
        x, y, weights = (
            frame.x[rows],
            frame.y[rows],
            None if frame.weights is None else frame.weights[rows],
        )
        names = [settings.response, *frame.names[1:]]
        changed = [
            settings.response,
            *(settings.predictors if settings.transform_predictors else []),
        ]
        transforms = [
            Transform.learn(
                settings.transform if name in changed else "none", settings.shift, v, name
            )
            for v, name in zip([y, *x.T[1:]], names)
        ]
        blank = cls(settings, transforms, np.empty(0), np.array([x.min(axis=0), x.max(axis=0)]))
        found = quantile_regression(
            blank.inputs(x), transforms[0].forward(y), settings.quantiles, weights, frame.names
        )
        return replace(blank, coefficients=found)

    def inputs(self, x: Array) -> Array:
        return np.array(
            [x[:, 0], *(t.forward(column) for t, column in zip(self.transforms[1:], x.T[1:]))]
        ).T

    def predict(self, x: Array) -> Prediction:
        return Prediction.of(self.inputs(x), self.coefficients, self.transforms[0], self.settings)


@dataclass(frozen=True)
class Predictor:
    fit: Fit
    terms: Terms
    rows: Resampling

    @cached_property
    def _exceedance(self) -> Exceedance:
        return Exceedance.of(self.rows, self.fit.transforms[0])

    def table(self, new: pd.DataFrame, thresholds: list[float]) -> pd.DataFrame:
        fit, x = self.fit, self.terms.matrix(new)
        prediction = fit.predict(x)
        beyond = ((x < fit.ranges[0] - 1e-9) | (x > fit.ranges[1] + 1e-9)).any(axis=1)
        status = np.where(
            np.isnan(prediction.quantiles[:, 0]),
            "a predictor is missing or outside the transform's domain",
            np.where(beyond, "extrapolated", "ok"),
        )
        found = prediction.table([])
        found = (
            found.join(self._exceedance.table(fit.inputs(x), thresholds)) if thresholds else found
        )
        given = new[[name for name in new if name in fit.settings.columns]]
        return given.join(found.assign(status=status), suffixes=(" (given)", ""))
