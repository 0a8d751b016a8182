"""Intervals for quantile coefficients, and for the probability of exceeding a threshold."""

from dataclasses import dataclass

import numpy as np
import pandas as pd
from scipy.special import ndtr, ndtri, stdtrit

from climreg.arrays import Array
from climreg.methods.quantile.curves import FEW, Prediction
from climreg.methods.quantile.settings import QuantileModel
from climreg.methods.quantile.transforms import Transform
from climreg.regression.quantile import (
    block_length,
    bootstrap_covariance,
    quantile_regression,
    sandwich_errors,
)

MANY = 500  # independent points beyond the outermost quantile, for which the sandwich holds
RAREST = 0.001
THRESHOLD_LEVELS = 21


@dataclass(frozen=True)
class Resampling:
    """Rows in the space of the fit, and how they are resampled."""

    x: Array
    y: Array
    settings: QuantileModel
    block: int
    seed: int

    @classmethod
    def of(cls, x: Array, y: Array, settings: QuantileModel, seed: int) -> "Resampling":
        """Rows count as in time order, also without `time`: their own persistence decides."""
        block = settings.block or block_length(y - x @ quantile_regression(x, y, [0.5])[0])
        return cls(x, y, settings, block, seed)

    def df(self, levels: Array) -> Array:
        """The variance rests on the blocks and, far out, on the few rows beyond the quantile."""
        n = len(self.y)
        beyond = 2 * n * np.minimum(levels, 1 - levels) / np.sqrt(self.block)
        return np.maximum(np.minimum(n / self.block - 1, np.maximum(beyond, 4)), 2)

    def covariance(self, levels: Array) -> Array:
        rng = np.random.default_rng(self.seed)
        return bootstrap_covariance(
            self.x, self.y, levels, self.block, self.settings.replicates, rng
        )

    def errors(self, coefficients: Array) -> tuple[Array, Array, str]:
        """Return standard errors by level and term, their degrees of freedom, and their source."""
        levels, (n, p) = np.array(self.settings.quantiles), self.x.shape
        plenty = self.block == 1 and n * min(levels[0], 1 - levels[-1]) >= MANY
        if (
            method := self.settings.std_errors or ("nid" if plenty else "bootstrap")
        ) != "bootstrap":
            errors = sandwich_errors(self.x, self.y, levels, coefficients, method)
            if self.settings.std_errors or np.isfinite(errors).all():
                return (
                    errors,
                    np.full(len(levels), max(n - p, 1)),
                    f"the {method} sandwich, for independent rows",
                )
        errors = np.sqrt(np.diagonal(self.covariance(levels), axis1=1, axis2=2))
        if self.block == 1:
            return errors, self.df(levels), "a bootstrap of single rows, which show no persistence"
        return (
            errors,
            self.df(levels),
            f"a bootstrap in blocks of {self.block} rows, since neighbouring rows err together",
        )


@dataclass(frozen=True)
class Exceedance:
    """Quantiles as far out as the rows support, whichever the user has listed."""

    settings: QuantileModel
    transform: Transform
    coefficients: Array
    covariance: Array
    critical: Array

    @classmethod
    def of(cls, rows: Resampling, transform: Transform) -> "Exceedance":
        rarest = np.clip(FEW * np.sqrt(rows.block) / len(rows.y), RAREST, 0.25)
        levels = ndtr(np.linspace(ndtri(rarest), -ndtri(rarest), THRESHOLD_LEVELS))
        return cls(
            rows.settings.model_copy(update={"quantiles": levels.tolist()}),
            transform,
            quantile_regression(rows.x, rows.y, levels),
            rows.covariance(levels),
            stdtrit(rows.df(levels), (1 + rows.settings.confidence) / 2),
        )

    def table(self, x: Array, thresholds: list[float]) -> pd.DataFrame:
        """Read each probability off the quantiles, and its interval off their own intervals."""
        middle = x @ self.coefficients.T
        reach = self.critical * np.sqrt(
            np.einsum("ni,kij,nj->nk", x, self.covariance, x, optimize=True)
        )
        low, best, high = (
            Prediction.ordered(middle + sign * reach, self.transform, self.settings)
            for sign in (-1, 0, 1)
        )
        columns: dict[str, Array] = {}
        for threshold in thresholds:
            name, (value, relation) = f"p_above_{threshold:g}", best.supported(threshold)
            (lower, below), (upper, above) = low.supported(threshold), high.supported(threshold)
            columns |= {name: value, f"{name}_is": relation}
            columns[f"{name}_lower"] = np.where(below == "at most", 0, lower)
            columns[f"{name}_upper"] = np.where(above == "at least", 1, upper)
        return pd.DataFrame(columns)
