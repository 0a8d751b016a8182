"""Choose the records and the years to calibrate on, and verify on other years."""

from dataclasses import dataclass

import numpy as np
import pandas as pd
from scipy.special import ndtr, stdtr

from climreg.arrays import Array
from climreg.errors import InputError
from climreg.methods.reconstruction.compositing import Composite
from climreg.methods.reconstruction.fitting import skill
from climreg.methods.reconstruction.scaling import within
from climreg.methods.reconstruction.settings import Compositing
from climreg.methods.reconstruction.signs import correlation
from climreg.regression.serial import autocorrelation

LEAST_YEARS = 20
CHANCE = 0.05  # that noise correlates as well as a network must
MOST_NETWORKS = 30


def _chance(a: Array, b: Array) -> tuple[float, float]:
    """Return a correlation and its one-sided p-value, with Bartlett's (1935) variance."""
    if not np.ptp(a) or not np.ptp(b):
        return 0, 1
    r, lags = np.corrcoef(a, b)[0, 1], len(a) // 4
    products = np.maximum(autocorrelation(a, lags) * autocorrelation(b, lags), 0)
    df = max(len(a) / (2 * products.sum() - 1) - 2, 1)
    return r, float(stdtr(df, -r * np.sqrt(df / max(1 - r**2, 1e-12))))


@dataclass(frozen=True)
class Network:
    years: Array
    values: Array  # signed, standardised and yearly
    target: Array
    local: Array  # the temperature nearest to each record
    oriented: bool  # some sign is known; otherwise the target tells which way up the whole is
    settings: Compositing

    def periods(self) -> tuple[Array, list[tuple[Array, Array]]]:
        """Return the rows to calibrate on, and pairs of rows to calibrate and to verify on."""
        counts, given = (
            np.isfinite(self.values).sum(axis=1) * np.isfinite(self.target),
            self.settings,
        )
        held = within(self.years, given.verification) if given.verification else counts < 0
        # Where most records have ended, the composite is too noisy to be calibrated.
        wanted = (
            within(self.years, given.calibration)
            if given.calibration
            else counts >= counts.max() / 2
        )
        rows, held = (
            np.flatnonzero(wanted & ~held & (counts > 0)),
            np.flatnonzero(held & (counts > 0)),
        )
        least = LEAST_YEARS // (2 if given.verification else 1)
        if len(rows) < least or not np.ptp(self.target[rows]):
            raise InputError(
                f"the proxies and the temperature share {len(rows)} years to calibrate on, and at"
                f" least {least} are needed in which it varies. Check their times and"
                " `calibration`."
            )
        if given.verification and len(held) < 3:
            raise InputError(
                "the proxies and the temperature share under 3 years of `verification`. Change it."
            )
        first, second = np.array_split(rows, 2)
        return rows, [(rows, held)] if given.verification else [(second, first), (first, second)]

    def weights(self, rows: Array) -> Array:
        """Return 1 or -1 for each record that these years of temperature keep, and else 0."""
        present = np.isfinite(self.values[rows])
        mean = np.nansum(self.values[rows], axis=1) / np.maximum(present.sum(axis=1), 1)
        turn = (
            1
            if self.oriented or correlation(mean[:, None], self.target[rows, None])[1][0] >= 0
            else -1
        )
        t = turn * correlation(self.values[rows], self.local[rows])[1]
        return turn * (
            ndtr(-t) < self.settings.screening if self.settings.screening else np.ones(len(t))
        )

    def held_out(self, records: Array, rng: np.random.Generator) -> list[Array]:
        """Estimate with these records for each pair of periods, fitted to its first alone."""
        pairs, found = self.periods()[1], []
        start = max(min(rows[0] for pair in pairs for rows in pair) - 100, 0)
        for fitted, _ in pairs:
            weights = self.weights(fitted) * (
                records & np.isfinite(self.values[fitted]).any(axis=0)
            )
            values = self.values[start:, weights != 0] * weights[weights != 0]
            found.append(estimate := np.full(len(self.years), np.nan))
            if len(fitted := fitted[np.isfinite(values[fitted - start]).any(axis=1)]) >= 5:
                composite = Composite.of(values, 30, rng)
                own = composite.estimate(self.target[start:], fitted - start)
                estimate[start:] = np.where(composite.counts > 0, own, np.nan)
        return found

    def scores(self, estimates: list[Array]) -> dict[str, float]:
        """A network passes if RE is above 0 in each held-out part, and r is beyond chance."""
        each, parts = [], []
        for (fitted, held), estimate in zip(self.periods()[1], estimates):
            if len(held := held[np.isfinite(estimate[held])]) < 3:
                return {"passes": False}
            pair = np.array([self.target[held], estimate[held]]) - self.target[fitted].mean()
            each.append(skill(*pair))
            parts.append(pair - pair.mean(axis=1, keepdims=True))
        # Where each half tells the other which way up the records are, either direction would pass.
        sides = 1 if self.oriented else len(parts)
        r, p = _chance(*np.hstack(parts))
        found = {name: min(float(part[name]) for part in each) for name in ("re", "ce")}
        found |= {
            "r2": r**2,
            "p": min(p * sides, 1),
            "rmse": float(np.sqrt(np.mean([part["rmse"] ** 2 for part in each]))),
        }
        return found | {"passes": found["re"] > 0 and found["p"] < CHANCE}


def stretches(counts: Array) -> Array:
    """Return the first rows of stretches in which the number of records is much the same."""
    for ratio in 1.2 ** np.arange(1, 20):
        firsts = [0]
        for row, count in enumerate(counts + 0.5):
            if not 1 / ratio < count / (counts[firsts[-1]] + 0.5) < ratio:
                firsts.append(row)
        if len(firsts) <= MOST_NETWORKS:
            break
    return np.array(firsts)


def verify(network: Network, shown: Array, rng: np.random.Generator) -> pd.DataFrame:
    """Verify each stretch of the shown years with only the records that its thinnest year has."""
    present, table = np.isfinite(network.values), []
    counts = present.sum(axis=1)
    for rows in np.split(shown, stretches(counts[shown])[1:]):
        records = present[rows[counts[rows].argmin()]]
        row = {
            "step": network.years[rows[0]],
            "last": network.years[rows[-1]],
            "proxies": records.sum(),
        }
        table.append(row | network.scores(network.held_out(records, rng)))
    return pd.DataFrame(
        table, columns=["step", "last", "proxies", "re", "ce", "r2", "p", "rmse", "passes"]
    )
