"""A table's response and predictors as arrays, and a fit's coefficients as a table."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
import pandas as pd

from climreg.arrays import Array
from climreg.errors import InputError
from climreg.regression.ols import LinearFit
from climreg.regression.times import decimal_years
from climreg.result import rounded
from climreg.settings.series import Columns


def design_matrix(frame: pd.DataFrame, predictors: Sequence[str]) -> Array:
    """Return the intercept and the predictors as columns. A date counts in years."""
    return np.array([np.ones(len(frame)), *(decimal_years(frame[name]) for name in predictors)]).T


@dataclass(frozen=True)
class ModelFrame:
    x: Array
    y: Array
    weights: Array | None
    kept: Array  # which of the table's rows are complete

    @classmethod
    def of(cls, frame: pd.DataFrame, settings: Columns) -> "ModelFrame":
        x = design_matrix(frame, settings.predictors)
        y = decimal_years(frame[settings.response])
        weights = frame[settings.weights].to_numpy(float) if settings.weights else None
        kept = frame.notna().all(axis=1).to_numpy()
        if weights is not None:
            if (weights < 0).any():
                raise InputError(f"column '{settings.weights}' has negative weights. Correct them.")
            kept = kept & (weights > 0)
        if kept.sum() > 1 and np.ptp(y[kept]) == 0:
            raise InputError(f"the response '{settings.response}' is constant. Choose another.")
        return cls(x[kept], y[kept], None if weights is None else weights[kept], kept)

    @property
    def dropped(self) -> int:
        return int((~self.kept).sum())

    def weighted(self) -> tuple[Array, Array]:
        root = np.ones(len(self.y)) if self.weights is None else np.sqrt(self.weights)
        return self.x * root[:, None], self.y * root

    def note(self) -> str:
        return f"Incomplete rows left out: {self.dropped:,}." if self.dropped else ""


def estimates_table(name: str, fit: LinearFit, terms: Sequence[str], level: float) -> pd.DataFrame:
    lower, upper = fit.interval(level)
    return pd.DataFrame(
        {
            "estimator": name,
            "term": terms,
            "estimate": fit.coefficients,
            "std_error": fit.std_errors,
            "lower": lower,
            "upper": upper,
            "t": fit.coefficients / fit.std_errors,
            "p": fit.p_values,
        }
    )


def with_interval(row: pd.Series) -> str:
    return f"{rounded(row.estimate)} ({rounded(row.lower)} to {rounded(row.upper)})"
