"""The one linear operator that reduces observations, forced runs and control segments alike."""

from dataclasses import dataclass

import numpy as np
import xarray as xr

from climreg.arrays import Array
from climreg.errors import InputError
from climreg.fields.means import climatology, mean_present, yearly_anomalies
from climreg.methods.fingerprint.settings import Reduction


def trends(yearly: Array, years: Array) -> Array:
    """Return each cell's least-squares change per year, where half of its years are present."""
    times = np.where(np.isnan(yearly), np.nan, years[:, None])
    ones = np.ones(len(years))
    times = times - mean_present(times, ones)
    with np.errstate(invalid="ignore"):
        return mean_present(times * yearly, ones, 0.5) / mean_present(times**2, ones)


@dataclass(frozen=True)
class Operator:
    observed: Array  # (steps, months, cells): where the observations have a value
    regions: Array  # (regions, cells): the area that each cell has in each region
    settings: Reduction

    @property
    def step_years(self) -> int:
        return self.settings.length // len(self.observed)

    def _within(self, period: tuple[int, int] | None) -> Array:
        starts = self.settings.period[0] + self.step_years * np.arange(len(self.observed))
        first, last = period or self.settings.period
        return (starts >= first) & (starts + self.step_years - 1 <= last)

    def anomalies(self, values: Array, days: Array) -> Array:
        """Mask (steps, months, cells), in place, at the finest step the observations share."""
        observed, settings = self.observed, self.settings
        if values.shape[1] != observed.shape[1]:
            observed = observed.mean(axis=1, keepdims=True) >= settings.min_months - 1e-9
            means = [mean_present(year, lengths, 1) for year, lengths in zip(values, days)]
            values, days = np.array(means)[:, None], np.ones((len(values), 1))
        if len(values) != len(observed):
            if len(values) % len(observed):
                raise InputError(
                    "its steps do not divide those of the observations. Give yearly or monthly"
                    " runs."
                )
            steps = values.reshape(len(observed), -1, 1, values.shape[-1]).swapaxes(0, 1)
            values = mean_present(steps, np.ones(len(steps)))
            days = np.ones((len(observed), 1))
        values[~observed] = np.nan
        normal = climatology(values, self._within(settings.base_period))
        return yearly_anomalies(values, days, normal, settings.min_months)

    def blocks(self, anomalies: Array) -> Array:
        steps = anomalies.reshape(
            -1, self.settings.block // self.step_years, anomalies.shape[-1]
        ).swapaxes(0, 1)
        return mean_present(steps, np.ones(len(steps)), self.settings.min_years)

    def means(self, anomalies: Array) -> tuple[Array, Array]:
        """Return (blocks, regions) means, and the share of each region that they cover."""
        blocks = self.blocks(anomalies)
        covered = np.isfinite(blocks) @ self.regions.T
        with np.errstate(invalid="ignore"):
            shares = covered / self.regions.sum(axis=1)
            return (
                np.where(
                    shares >= self.settings.min_area,
                    np.nan_to_num(blocks) @ self.regions.T / covered,
                    np.nan,
                ),
                shares,
            )

    def trend_map(self, anomalies: Array) -> Array:
        """Return each cell's change per century."""
        rows = self._within(self.settings.trend_period)
        return 100 * trends(anomalies[rows], self.step_years * np.flatnonzero(rows).astype(float))

    @classmethod
    def from_dataset(cls, observations: xr.Dataset, settings: Reduction) -> "Operator":
        return cls(observations.observed.values, observations.region_area.values, settings)
