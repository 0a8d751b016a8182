"""A composite of ragged records with its noise, and its calibration. Arrays are (years, ...)."""

from dataclasses import dataclass
from itertools import pairwise

import numpy as np
from scipy import fft

from climreg.arrays import Array
from climreg.regression.serial import red_noise

PERIODS = [4, 10, 30, 100]  # years, at which the composite is split into time scales
COARSE = 1.5  # years between samples, above which a record is interpolated
FLOOR = 0.05  # the least share of the misfit that the noise is not trusted to explain
LIKENESS = 0.3  # the prior's power of the share of the signal's variance that is the target's


def low_pass(values: Array, period: float) -> Array:
    """Smooth with the Gaussian that halves waves of this period. The ends are reflected."""
    response = 0.5 ** ((np.arange(len(values)) / (2 * len(values)) * period) ** 2)
    return fft.idct(fft.dct(values.T) * response).T


def standardised(values: Array) -> Array:
    return (values - np.nanmean(values, axis=0)) / np.nanstd(values, axis=0, ddof=1)


@dataclass(frozen=True)
class Layout:
    """Fits a level to each record and a common value to each year, by least squares.

    A record's own mean is that of its own years, so a plain average would lose slow changes.
    """

    present: Array
    counts: Array
    inverse: Array

    @classmethod
    def of(cls, values: Array) -> "Layout":
        present = np.isfinite(values).astype(float)
        counts = np.maximum(present.sum(axis=1), 1)
        system = np.diag(present.sum(axis=0) + 1e-6) - present.T @ (present / counts[:, None])
        return cls(present, counts, np.linalg.inv(system))

    def levels(self, by_year: Array, by_record: Array | float) -> Array:
        """Return the records' levels, from sums over records and over years."""
        return self.inverse @ (by_record - self.present.T @ (by_year.T / self.counts).T)

    def common(self, by_year: Array, by_record: Array | float) -> Array:
        return ((by_year - self.present @ self.levels(by_year, by_record)).T / self.counts).T

    def split(self, values: Array) -> tuple[Array, Array]:
        """Return the composite, and the records' residuals with 0 in their gaps."""
        filled = np.nan_to_num(values)
        sums = filled.sum(axis=1), filled.sum(axis=0)
        common = self.common(*sums)
        return common, self.present * (filled - self.levels(*sums) - common[:, None])


def spacings(values: Array) -> Array:
    """Return each record's usual number of years between samples."""
    steps = (np.diff(np.flatnonzero(np.isfinite(column))) for column in values.T)
    return np.array([np.median(each) if len(each) else 1 for each in steps])


def made_yearly(values: Array) -> Array:
    """Interpolate coarse records, and let them count only for the slow changes that they hold.

    Each gets the spread that yearly records have when smoothed as much, and then the yearly
    composite's faster changes, so that it does not damp those.
    """
    steps, years, out = spacings(values), np.arange(len(values)), values.copy()
    for j in np.flatnonzero(steps > COARSE):
        known = np.flatnonzero(np.isfinite(values[:, j]))
        after = np.clip(np.searchsorted(known, years), 1, len(known) - 1)
        near = (known[after] - known[after - 1] <= 4 * steps[j]) | np.isfinite(values[:, j])
        out[:, j] = np.where(
            near, np.interp(years, known, values[known, j], np.nan, np.nan), np.nan
        )
    if not (steps > COARSE).any() or not (yearly := values[:, steps <= COARSE]).size:
        return out
    common = Layout.of(yearly).split(yearly)[0]
    known = np.flatnonzero(np.isfinite(yearly).any(axis=1))
    common = np.interp(years, known, common[known])
    sample = yearly[:, :: -(-yearly.shape[1] // 100)]
    classes = np.rint(np.log2(steps) * 2)
    for each in np.unique(classes[steps > COARSE]):
        period, own = 2 * 2 ** (each / 2), (classes == each) & (steps > COARSE)
        smooth = low_pass(np.nan_to_num(sample), period) + 0 * sample
        spread = np.mean(np.nanstd(smooth, axis=0))
        out[:, own] = (
            standardised(out[:, own]) * spread + (common - low_pass(common, period))[:, None]
        )
    return out


def _time_scales(values: Array) -> list[Array]:
    smooth = [values, *(low_pass(values, period) for period in PERIODS)]
    return [*(fast - slow for fast, slow in pairwise(smooth)), smooth[-1]]


@dataclass(frozen=True)
class Composite:
    raw: Array
    noise_variance: Array  # of `raw`
    best: Array
    errors: Array  # (years, members): how the signal may differ from `best`
    counts: Array

    @classmethod
    def of(cls, values: Array, members: int, rng: np.random.Generator) -> "Composite":
        """Combine signed, standardised, yearly records.

        A member of the noise multiplies each record's whole residual by one normal number, which
        keeps its persistence (Wu 1986). Each faster time scale is then shrunk, year by year, by
        its share of signal. The slowest is not, since that would flatten the past.
        """
        layout = Layout.of(values)
        (raw, residuals), counts = layout.split(values), layout.present.sum(axis=1)
        if not counts.all():
            raw = np.interp(np.arange(len(raw)), np.flatnonzero(counts), raw[counts > 0])
        residuals *= np.sqrt(counts / np.maximum(counts - 2, 1))[:, None]
        draws = rng.standard_normal((values.shape[1], members))
        noise = layout.common(residuals @ draws, residuals.sum(axis=0)[:, None] * draws)
        noise -= np.average(noise, axis=0, weights=counts)
        (*parts, best), (*noises, errors) = _time_scales(raw), _time_scales(noise)
        for part, own, period in zip(parts, noises, PERIODS):
            variance = np.maximum(low_pass(np.mean(own**2, axis=1), 5 * period), 1e-12)
            signal = max(
                np.average(part**2 - variance, weights=counts),
                0.05 * np.average(part**2, weights=counts),
            )
            share = signal / (signal + variance)
            best, errors = best + share * part, errors + np.sqrt(share)[:, None] * own
        spread = np.mean((noise - low_pass(noise, 3 * PERIODS[-1])) ** 2, axis=1)
        return cls(raw, spread, best, errors, counts)

    def scales(self, target: Array, rows: Array, shares: Array) -> Array:
        """Return these quantiles of the factor that gives the signal the target's variance.

        The composite is the target times a slope, plus its known noise, plus a signal of its own
        that the target lacks. Regression would flatten the past, and classical calibration would
        inflate it by that last part. With much noise neither is well known, so both are weighed
        by their likelihood, and by a prior that favours a signal much like the target.
        """
        x, y = (v[rows] - v[rows].mean() for v in (self.raw, target))
        y, deviation = y / y.std(), y.std()
        residuals = x - (fitted := np.mean(x * y)) * y
        phi, own = (max(v[1:] @ v[:-1] / (v @ v + 1e-300), 0) for v in (residuals, y))
        n, variance = len(rows) * (1 - phi * own) / (1 + phi * own), residuals.var() + 1e-12
        # The noise is estimated too, and cannot be much more than all that is unexplained.
        noise = min(self.noise_variance[rows].mean(), 1.2 * variance)
        reach = 5 * np.sqrt(variance / n)
        slopes = np.linspace(max(fitted - reach, reach / 100), max(fitted, 0) + reach, 80)[:, None]
        further = (np.arange(60) + 0.5) ** 2 / 60**2 * 3 * variance
        signal, total = slopes**2 + further, noise + further
        logs = -n * (slopes - fitted) ** 2 / (2 * total) + LIKENESS * np.log(slopes**2 / signal)
        logs -= len(rows) * (1 - phi**2) / (1 + phi**2) / 2 * (np.log(total) + variance / total)
        order = np.argsort(-signal, axis=None)
        weights = (np.exp(logs - logs.max()) / np.sqrt(signal)).ravel()[order]
        below = (weights.cumsum() - weights / 2) / weights.sum()
        return deviation * np.interp(shares, below, signal.ravel()[order] ** -0.5)

    def scale(self, target: Array, rows: Array) -> float:
        return float(self.scales(target, rows, np.array([0.5]))[0])

    def estimate(self, target: Array, rows: Array) -> Array:
        return target[rows].mean() + self.scale(target, rows) * (self.best - self.best[rows].mean())

    def ensemble(self, target: Array, rows: Array, rng: np.random.Generator) -> Array:
        """Add to the estimate its noise, the scale's error, and whatever misfit those leave."""
        count, n = self.errors.shape[1], len(rows)
        scales = self.scales(target, rows, (np.arange(count) + 0.5) / count)
        scale, centred = self.scale(target, rows), self.errors - self.errors[rows].mean(axis=0)
        misfit = (target - self.estimate(target, rows))[rows]
        left = max(misfit.var() - scale**2 * np.mean(centred[rows] ** 2), FLOOR * misfit.var())
        phi = np.clip(misfit[1:] @ misfit[:-1] / (misfit @ misfit + 1e-300) + 3 / n, 0, 0.9)
        further = np.sqrt(left) * red_noise(rng.standard_normal(self.errors.shape), phi, axis=0)
        signal = (self.best - self.best[rows].mean())[:, None] + centred
        return target[rows].mean() + scales * signal + further - further[rows].mean(axis=0)
