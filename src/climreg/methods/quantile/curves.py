"""Fitted quantile curves, and the ordered, bounded predictions that they give."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np
import pandas as pd
from scipy.special import ndtr, ndtri

from climreg.arrays import Array
from climreg.errors import InputError
from climreg.methods.quantile.settings import PERCENTILES, Fitting
from climreg.methods.quantile.transforms import Transform, extended

FEW = 5  # points beyond a quantile, below which it is shaky


def tail_points(rows: int, levels: list[float]) -> float:
    return rows * min(levels[0], 1 - levels[-1])


def require_tails(rows: int, levels: list[float]) -> None:
    if tail_points(rows, levels) < 1 - 1e-9:
        extreme = levels[0] if levels[0] <= 1 - levels[-1] + 1e-9 else levels[-1]
        raise InputError(
            f"{rows} rows are too few for the {extreme:g} quantile, which needs at least "
            f"{np.ceil(1 / tail_points(1, levels) - 1e-6):.0f}. Choose less extreme `quantiles`."
        )


def require_bounds(values: Array, name: str, settings: Fitting) -> None:
    low, high = settings.bounds
    if (beyond := (values < low) | (values > high)).any():
        raise InputError(
            f"'{name}' has {beyond.sum()} values beyond the declared bounds, such as"
            f" {values[beyond][0]:g}. Change the bounds or, if it marks a missing value, list it"
            " under `format: {missing: [...]}`."
        )


@dataclass(frozen=True)
class Prediction:
    levels: list[float]
    quantiles: Array  # (rows, levels)
    crossed: Array  # which rows had to be sorted
    bounded: Array  # which rows were moved to a bound
    transform: Transform
    bounds: tuple[float, float]
    finer: "Prediction | None" = None  # the same at more levels, for probabilities

    @classmethod
    def of(
        cls, x: Array, coefficients: Array, transform: Transform, settings: Fitting
    ) -> "Prediction":
        return cls.ordered(x @ np.transpose(coefficients), transform, settings)

    @classmethod
    def ordered(cls, raw: Array, transform: Transform, settings: Fitting) -> "Prediction":
        """Sort each row's quantiles (Chernozhukov et al. 2010), transform back, and bound."""
        ordered = transform.backward(np.sort(raw, axis=1))
        low, high = settings.bounds
        crossed = np.diff(raw, axis=1).min(axis=1, initial=0) < -1e-9 * np.abs(raw).max(axis=1)
        bounded = (ordered[:, 0] < low) | (ordered[:, -1] > high)
        return cls(
            settings.quantiles,
            np.clip(ordered, low, high),
            crossed,
            bounded,
            transform,
            (low, high),
        )

    @property
    def percentiles(self) -> Array:
        found = (
            self.finer.quantiles
            if self.finer
            else at_levels(self.quantiles, self.levels, PERCENTILES)
        )
        return np.clip(found, *self.bounds)

    def towards(self, other: "Prediction", share: float) -> "Prediction":
        finer = self.finer and other.finer and self.finer.towards(other.finer, share)
        quantiles = self.quantiles + share * (other.quantiles - self.quantiles)
        return replace(self, quantiles=quantiles, finer=finer)

    def exceedance(self, threshold: float) -> Array:
        """Interpolate between quantiles in normal scores, and extend their overall slope beyond."""
        if self.finer:
            return self.finer.exceedance(threshold)
        if len(self.levels) < 2:
            raise InputError("`thresholds` need at least two `quantiles`. Add some.")
        z, rows = ndtri(self.levels), np.arange(len(self.quantiles))
        at = np.nan_to_num(self.transform.forward(np.array([threshold], float)), nan=-1e30)
        values = np.nan_to_num(self.transform.forward(self.quantiles), nan=-1e29)
        above = (values <= at).sum(axis=1)
        # Outside the quantiles, take the slope from the outermost one to the middle one.
        low = np.where(above == len(z), (len(z) - 1) // 2, np.maximum(above - 1, 0))
        high = np.where(above == 0, len(z) // 2, np.minimum(above, len(z) - 1))
        span = np.maximum(values[rows, high] - values[rows, low], 1e-150)
        share = ndtr(-(z[low] + (at - values[rows, low]) / span * (z[high] - z[low])))
        share = np.where(
            threshold < self.bounds[0], 1.0, np.where(threshold >= self.bounds[1], 0.0, share)
        )
        return np.where(np.isnan(self.quantiles[:, 0]), np.nan, share)

    def supported(self, threshold: float) -> tuple[Array, Array]:
        """Return the probability of exceeding a threshold or, beyond the quantiles, a bound on it.

        The second array says which: "about", "at most" or "at least".
        """
        if self.finer:
            return self.finer.supported(threshold)
        share, least, most = self.exceedance(threshold), 1 - self.levels[-1], 1 - self.levels[0]
        if not self.bounds[0] <= threshold < self.bounds[1]:
            least, most = 0, 1
        relation = np.select(
            [np.isnan(share), share < least, share > most], ["", "at most", "at least"], "about"
        )
        return np.clip(share, least, most), relation

    def table(self, thresholds: list[float]) -> pd.DataFrame:
        columns = {f"q{level:g}": values for level, values in zip(self.levels, self.quantiles.T)}
        for threshold in thresholds:
            name = f"p_above_{threshold:g}"
            columns[name], columns[f"{name}_is"] = self.supported(threshold)
        return pd.DataFrame(columns)


def at_levels(values: Array, known: Sequence[float] | Array, wanted: Sequence[float]) -> Array:
    """Interpolate (rows, levels) in normal scores, and extend the outermost slopes."""
    if len(known) == 1:
        return np.repeat(values, len(wanted), axis=1)
    return values @ np.array(
        [extended(ndtri(wanted), ndtri(known), unit) for unit in np.eye(len(known))]
    )
