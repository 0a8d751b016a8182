"""Carry a column from its own times to those of a series: as it is, lagged, or dated otherwise."""

from dataclasses import dataclass

import numpy as np
import pandas as pd

from climreg.arrays import Array
from climreg.errors import InputError
from climreg.regression.times import Spacing, decimal_years, month_middles
from climreg.settings.series import TermSettings


@dataclass(frozen=True)
class Alignment:
    """A record's times and the wanted ones, as numbers that compare."""

    own: Array
    wanted: Array
    by: str
    source: str

    @classmethod
    def of(cls, own: pd.Series, wanted: pd.Series, by: str, source: str) -> "Alignment":
        first, second = month_middles(own), month_middles(wanted)  # however each stamps its months
        if first is None or second is None:
            first, second = decimal_years(own), decimal_years(wanted)
        return cls(first, second, by, source)

    def _record(self, values: Array) -> tuple[Array, Array]:
        known = np.flatnonzero(np.isfinite(values) & np.isfinite(self.own))
        known = known[np.argsort(self.own[known], kind="stable")]
        if (twice := np.diff(self.own[known]) == 0).any():
            raise InputError(
                f"{self.source}: the time {self.own[known][twice.argmax()]:.8g} occurs twice."
                " Average those rows, or choose among them with `format: {where: {COLUMN: VALUE}}`."
            )
        return self.own[known], values[known]

    def carried(self, values: Array, shift: float = 0, slack: float = 0) -> Array:
        """Take the values at the wanted times less `shift`. Nothing is extrapolated."""
        (times, values), at = self._record(values), self.wanted - shift
        if not len(times):
            return np.full(len(at), np.nan)
        slack = max(slack, 1e-12 * np.abs(times).max())
        if self.by == "linear":
            found = np.interp(at, times, values)
        else:
            nearest = np.searchsorted((times[1:] + times[:-1]) / 2, at, "right")
            close = np.abs(times[nearest] - at) <= slack
            found = np.where(close | (self.by == "nearest"), values[nearest], np.nan)
        return np.where((at >= times[0] - slack) & (at <= times[-1] + slack), found, np.nan)

    def _moving_mean(self, values: Array, count: int, direction: int) -> Array:
        """Average each row with those before it, where none of their steps is absent."""
        times, known = self._record(values)
        times, known = times[::direction] * direction, known[::direction]
        steps = pd.Series(Spacing.of(times).whole if len(times) else [], dtype=float)
        if len(steps) < len(times):
            raise InputError(f"{self.source}: `moving_means` needs even steps. Set `step`.")
        means = pd.Series(known).rolling(count).mean().where(steps.diff(count - 1) == count - 1)
        return means.set_axis(times * direction).reindex(self.own).to_numpy()

    def versions(
        self, name: str, values: Array, settings: TermSettings, direction: int = 1
    ) -> dict[str, Array]:
        """Return a predictor at each of its lags, which count steps of the wanted times."""
        if (columns := settings.versions(name)) == {0: name}:
            return {}
        if (count := settings.moving_means.get(name, 1)) > 1:
            values = self._moving_mean(values, count, direction)
        step = Spacing.of(np.unique(self.wanted[np.isfinite(self.wanted)])).step
        return {
            label: self.carried(values, lag * step * direction, step / 4 * bool(lag))
            for lag, label in columns.items()
        }
