"""The columns of a regression, made from a series' predictors and its time."""

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from itertools import product

import numpy as np
import pandas as pd
from pandas.api.types import is_datetime64_any_dtype, is_numeric_dtype

from climreg import limits
from climreg.arrays import Array
from climreg.errors import InputError
from climreg.regression.times import as_times, decimal_years, middles, month_middles, split_years
from climreg.settings.series import Columns

CHANGE, SEASONS = "change of trend", "seasons"
DATING, SHIFT = " (dating ", " (shift "  # in the names of a column's other versions

Block = dict[str, Array]  # a term's columns, by name


def as_levels(numbers: pd.Series, name: str) -> pd.Series:
    """Spell numbered categories as text, so that a table on disk still shows what they are."""
    return numbers.map({value: f"{name} {value:.15g}" for value in numbers.dropna().unique()})


def holds_levels(column: pd.Series) -> bool:
    if is_numeric_dtype(column) or is_datetime64_any_dtype(column) or column.isna().all():
        return False
    return not re.match(r"\d{4}-\d\d-\d\d", str(column[column.first_valid_index()]))


def levels_of(column: pd.Series) -> list[str]:
    """List a factor's levels in order, with numbers by their size."""

    def key(level: str) -> list[object]:
        return [int(p) if i % 2 else p for i, p in enumerate(re.split(r"(\d+)", level.casefold()))]

    return sorted(column.dropna().unique(), key=key)


def level_name(name: str, level: str) -> str:
    return f"{name}: {level.removeprefix(f'{name} ')}"


def other_versions(series: pd.DataFrame, mark: str) -> dict[str, pd.DataFrame]:
    """Return the series as it is under each other dating or shift of a joined table."""
    found: dict[str, dict[str, pd.Series]] = {}
    for column in (column for column in series if mark in column):
        name, _, label = column.rpartition(mark)
        if name in series:
            found.setdefault(label.rstrip(")"), {})[name] = series[column]
    return {label: series.assign(**columns) for label, columns in found.items()}


@dataclass(frozen=True)
class Terms:
    """All that is needed to make the same columns for new rows."""

    settings: Columns
    levels: Mapping[str, list[str]]
    monthly: frozenset[str]  # columns of dates that stand for their months
    months: list[int]  # the calendar months that occur
    lags: Mapping[str, int]
    change: float | None

    @classmethod
    def of(cls, rows: pd.DataFrame, settings: Columns) -> "Terms":
        """Learn from complete rows. Whatever is searched for is at its first candidate."""
        names = [name for name in settings.predictors if name != settings.groups]
        levels = {name: levels_of(rows[name]) for name in names if holds_levels(rows[name])}
        for name, own in levels.items():
            remedy = "Merge some or, if they are stations, name the column in `groups`."
            limits.require_within(
                len(own), limits.LEVELS, f"the number of levels of '{name}'", remedy
            )
        dated = [
            n for n in {*names, settings.time} - {*levels} if n and not is_numeric_dtype(rows[n])
        ]
        monthly = frozenset(n for n in dated if month_middles(as_times(rows[n])) is not None)
        change = settings.trend_change if isinstance(settings.trend_change, float) else None
        lags = {name: min(settings.versions(name)) for name in names}
        blank = cls(settings, levels, monthly, [], lags, change)
        if not settings.monthly_levels:
            return blank
        months = np.unique(split_years(blank.clock(rows))[1]).tolist()
        return cls(settings, levels, monthly, months, lags, change)

    def numbers(self, rows: pd.DataFrame, name: str) -> Array:
        """Return a column as numbers. A date counts in years."""
        return middles(as_times(rows[name])) if name in self.monthly else decimal_years(rows[name])

    def clock(self, rows: pd.DataFrame) -> Array:
        return self.numbers(rows, str(self.settings.time))

    def _predictor(self, rows: pd.DataFrame, name: str) -> Block:
        if name not in self.levels:
            return {name: self.numbers(rows, self.settings.versions(name)[self.lags[name]])}
        codes = pd.Index(self.levels[name]).get_indexer(rows[name])
        unknown = np.where(codes < 0, np.nan, 0)
        each = list(enumerate(self.levels[name]))[1:]
        return {level_name(name, level): (codes == i) + unknown for i, level in each}

    def _seasons(self, rows: pd.DataFrame) -> Block:
        clock = self.clock(rows)
        if self.settings.monthly_levels:
            months = split_years(np.nan_to_num(clock))[1]
            unknown = np.where(np.isin(months, self.months), 0 * clock, np.nan)
            return {f"calendar month: {m}": (months == m) + unknown for m in self.months[1:]}
        waves: dict[str, Callable[[Array], Array]] = {"cos": np.cos, "sin": np.sin}
        return {
            f"{name} {k} a year": wave(2 * np.pi * k * (clock % 1))
            for k in range(1, self.settings.harmonics + 1)
            for name, wave in waves.items()
        }

    def hinge(self, rows: pd.DataFrame, at: Array | float) -> Array:
        """Return the time since a change, which is 0 before it."""
        since = np.subtract.outer(self.clock(rows), at)
        return np.minimum(since, 0) if self.settings.before_present else np.maximum(since, 0)

    def blocks(self, rows: pd.DataFrame) -> dict[str, Block]:
        settings = self.settings
        found = {"intercept": {"intercept": np.ones(len(rows))}}
        found |= {name: self._predictor(rows, name) for name in self.lags}
        for a, b in settings.interactions:
            if settings.groups in (a, b):
                raise InputError(
                    "an interaction with `groups` is a slope for each. Use `group_slopes`."
                )
            pairs = product(found[a].items(), found[b].items())
            found[f"{a} × {b}"] = {f"{m} × {n}": u * v for (m, u), (n, v) in pairs}
        if self.change is not None:
            found[CHANGE] = {CHANGE: self.hinge(rows, self.change)}
        if settings.harmonics or settings.monthly_levels:
            found[SEASONS] = self._seasons(rows)
        return found

    def matrix(self, rows: pd.DataFrame) -> Array:
        return stacked(self.blocks(rows))


def stacked(blocks: Mapping[str, Block]) -> Array:
    return np.array([column for block in blocks.values() for column in block.values()]).T
