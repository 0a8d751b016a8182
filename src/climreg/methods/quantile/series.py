"""Quantile regression on a table: coefficients, their errors, and a check on held-out rows."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np
import pandas as pd
from scipy.special import stdtrit

from climreg.arrays import Array
from climreg.errors import InputError
from climreg.io.series import read_new_rows
from climreg.methods.quantile.curves import (
    FEW,
    Prediction,
    require_bounds,
    require_tails,
    tail_points,
)
from climreg.methods.quantile.settings import QuantileModel, QuantilePrediction
from climreg.methods.quantile.transforms import Transform
from climreg.regression.frame import ModelFrame, design_matrix
from climreg.regression.quantile import (
    block_length,
    bootstrap_errors,
    pinball,
    quantile_regression,
    sandwich_errors,
)
from climreg.result import Result, paragraphs, rounded
from climreg.sources import Record, as_setting

HELD_OUT = 0.25


@dataclass(frozen=True, kw_only=True, repr=False)
class QuantileResult(Result):
    estimates: pd.DataFrame
    levels: pd.DataFrame
    curves: pd.DataFrame
    _fit: "Fit"

    def predict(self, new: Record, thresholds: Sequence[float] | None = None) -> pd.DataFrame:
        """Give quantiles for the rows of `new`, and the probability of exceeding each threshold."""
        rows = read_new_rows(as_setting(new, "new"), self.settings.format, self._fit.settings)
        chosen = self.settings.thresholds if thresholds is None else thresholds
        return _predictions(self._fit, rows, list(chosen))


@dataclass(frozen=True)
class Fit:
    settings: QuantileModel
    transforms: list[Transform]  # of the response, then of each predictor
    coefficients: Array
    ranges: Array  # the least and the greatest of each term in the data

    @classmethod
    def of(cls, x: Array, y: Array, weights: Array | None, settings: QuantileModel) -> "Fit":
        kinds = [settings.transform] + [
            settings.transform if settings.transform_predictors else "none"
        ] * len(settings.predictors)
        names = [settings.response, *settings.predictors]
        transforms = [
            Transform.learn(k, settings.shift, v, n) for k, v, n in zip(kinds, [y, *x.T[1:]], names)
        ]
        blank = cls(settings, transforms, np.empty(0), np.array([x.min(axis=0), x.max(axis=0)]))
        found = quantile_regression(
            blank.inputs(x), transforms[0].forward(y), settings.quantiles, weights, settings.terms
        )
        return replace(blank, coefficients=found)

    def inputs(self, x: Array) -> Array:
        return np.array(
            [x[:, 0], *(t.forward(column) for t, column in zip(self.transforms[1:], x.T[1:]))]
        ).T

    def predict(self, x: Array) -> Prediction:
        return Prediction.of(self.inputs(x), self.coefficients, self.transforms[0], self.settings)


def _frame(series: pd.DataFrame, settings: QuantileModel) -> ModelFrame:
    frame = ModelFrame.of(series, settings)
    require_tails(len(frame.y), settings.quantiles)
    require_bounds(frame.y, settings.response, settings)
    return frame


def _std_errors(fit: Fit, x: Array, y: Array, seed: int) -> tuple[Array, str]:
    settings, levels = fit.settings, np.array(fit.settings.quantiles)
    method = settings.std_errors or ("bootstrap" if settings.time else "nid")
    if method != "bootstrap":
        return (
            sandwich_errors(x, y, levels, fit.coefficients, method),
            f"the {method} sandwich, for independent rows",
        )
    block = settings.block or (
        block_length(y - x @ fit.coefficients[len(levels) // 2]) if settings.time else 1
    )
    errors = bootstrap_errors(x, y, levels, block, settings.replicates, np.random.default_rng(seed))
    return (
        errors,
        f"a bootstrap in blocks of {block} rows" if block > 1 else "a bootstrap of single rows",
    )


def _held_out(frame: ModelFrame, settings: QuantileModel) -> dict[str, Array]:
    """Refit, transforms included, on all but the last rows, and score on those."""
    cut = round(len(frame.y) * (1 - HELD_OUT))
    try:
        fit = Fit.of(
            frame.x[:cut],
            frame.y[:cut],
            None if frame.weights is None else frame.weights[:cut],
            settings,
        )
    except InputError:  # the earlier rows alone may not identify the model
        return {}
    errors = frame.y[cut:, None] - fit.predict(frame.x[cut:]).quantiles
    return {
        "held_out_share_below": np.mean(errors <= 0, axis=0),
        "held_out_pinball": pinball(errors, np.array(settings.quantiles)).mean(axis=0),
    }


def _level_table(fit: Fit, frame: ModelFrame, x: Array, y: Array) -> tuple[pd.DataFrame, int, int]:
    """Return each quantile's loss and record, and how many rows were sorted and bounded."""
    settings, levels, n = fit.settings, np.array(fit.settings.quantiles), len(y)
    objective, below = np.zeros(len(levels)), np.zeros(len(levels))
    crossed = bounded = 0
    for rows in np.array_split(np.arange(n), n * len(levels) // 2_000_000 + 1):
        prediction = fit.predict(frame.x[rows])
        objective += pinball(y[rows, None] - x[rows] @ fit.coefficients.T, levels).sum(axis=0)
        below += np.sum(
            frame.y[rows, None] <= prediction.quantiles + 1e-9 * np.abs(prediction.quantiles),
            axis=0,
        )
        crossed, bounded = crossed + prediction.crossed.sum(), bounded + prediction.bounded.sum()
    table = pd.DataFrame(
        {
            "quantile": levels,
            "objective": objective,
            "share_below": below / n,
            **_held_out(frame, settings),
        }
    )

    return table, crossed, bounded


def _finding(
    fit: Fit,
    frame: ModelFrame,
    estimates: pd.DataFrame,
    table: pd.DataFrame,
    method: str,
    crossed: int,
    bounded: int,
) -> str:
    settings, levels, n = fit.settings, fit.settings.quantiles, len(frame.y)
    response = settings.response
    response = (
        response if settings.transform == "none" else f"the {settings.transform} of {response}"
    )

    def effect(term: str) -> str:
        own = estimates[estimates.term == term]
        shown = own.iloc[sorted({0, len(own) // 2, len(own) - 1})]
        values = ", ".join(
            f"{rounded(row.estimate)} at its {row.quantile:g} quantile"
            for row in shown.itertuples()
        )
        if term == "intercept":
            return f"The value of {response} is {values}."
        unit = "transformed unit" if settings.transform_predictors else "unit"
        return f"Per {unit} of {term}, {response} changes by {values}."

    return paragraphs(
        " ".join(
            [*map(effect, settings.predictors[:4] or ["intercept"]), f"That is from {n:,} rows."]
        ),
        f"Standard errors come from {method}."
        + (
            " Ties leave some of them undefined; try `std_errors: bootstrap`."
            if estimates.std_error.isna().any()
            else ""
        ),
        (
            f"Refitted without the last {HELD_OUT:.0%} of rows, the {levels[0]:g} to {levels[-1]:g}"
            f" range holds {np.ptp(table.held_out_share_below):.0%} of them, where it should hold"
            f" {levels[-1] - levels[0]:.0%}."
            if len(levels) > 1 and "held_out_pinball" in table
            else ""
        ),
        f"Quantiles were sorted in {crossed:,} rows, where they crossed." if crossed else "",
        f"They were held to a bound in {bounded:,} rows." if bounded else "",
        f"The most extreme quantile rests on fewer than {FEW} points."
        if tail_points(n, settings.quantiles) < FEW
        else "",
        frame.note(),
    )


def fit_quantiles(series: pd.DataFrame, settings: QuantileModel, seed: int = 0) -> QuantileResult:
    """Fit each quantile exactly (Koenker and Bassett 1978) to rows that are in time order."""
    frame = _frame(series, settings)
    levels = np.array(settings.quantiles)
    fit = Fit.of(frame.x, frame.y, frame.weights, settings)
    weights = np.ones(len(frame.y)) if frame.weights is None else frame.weights
    x = fit.inputs(frame.x) * weights[:, None]
    y = fit.transforms[0].forward(frame.y) * weights
    (errors, method), (n, p) = _std_errors(fit, x, y, seed), x.shape
    estimates = pd.DataFrame(
        {
            "estimator": "quantile",
            "term": np.tile(settings.terms, len(levels)),
            "estimate": fit.coefficients.ravel(),
            "std_error": errors.ravel(),
        }
    )
    half = stdtrit(max(n - p, 1), (1 + settings.confidence) / 2) * estimates.std_error
    estimates = estimates.assign(
        lower=estimates.estimate - half,
        upper=estimates.estimate + half,
        quantile=np.repeat(levels, p),
    )

    table, crossed, bounded = _level_table(fit, frame, x, y)
    grid = np.tile(np.median(frame.x, axis=0), (200, 1))
    first = min(1, p - 1)  # the first predictor, if there is one
    grid[:, first] = np.linspace(frame.x[:, first].min(), frame.x[:, first].max(), len(grid))
    curves = fit.predict(grid).table([]).assign(x=grid[:, first])
    return QuantileResult(
        finding=_finding(fit, frame, estimates, table, method, crossed, bounded),
        estimates=estimates,
        levels=table,
        curves=curves,
        _fit=fit,
    )


def _predictions(fit: Fit, new: pd.DataFrame, thresholds: list[float]) -> pd.DataFrame:
    x = design_matrix(new, fit.settings.predictors)
    prediction = fit.predict(x)
    beyond = ((x < fit.ranges[0]) | (x > fit.ranges[1])).any(axis=1)
    status = np.where(
        np.isnan(prediction.quantiles[:, 0]),
        "a predictor is missing or outside the transform's domain",
        np.where(beyond, "extrapolated", "ok"),
    )
    return new.join(prediction.table(thresholds).assign(status=status), suffixes=(" (given)", ""))


def fit_and_predict(series: pd.DataFrame, settings: QuantilePrediction) -> pd.DataFrame:
    new = read_new_rows(settings.predict or "", settings.format, settings)
    frame = _frame(series, settings)
    return _predictions(Fit.of(frame.x, frame.y, frame.weights, settings), new, settings.thresholds)
