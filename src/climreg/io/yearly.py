"""Find a table's time column, and average its rows by year."""

import re
from collections.abc import Sequence

import numpy as np
import pandas as pd
from pandas.api.types import is_numeric_dtype

from climreg.errors import InputError, listed
from climreg.io.cells import refuse
from climreg.io.layout import plain
from climreg.io.tables import Table
from climreg.regression.times import split_years
from climreg.settings.fields import Season

MODEL_DATE = r"^(\d{3,4})-(\d\d)-(\d\d)"
TIME_NAMES = ["year", "time", "date", "age"]


def time_column(table: Table, given: str | None) -> str:
    if given:
        return table.columns[[*map(plain, table.columns)].index(plain(table.column(given).name))]
    exact = [name for name in table.columns if plain(name) in TIME_NAMES[:3]]
    starts = r"(year|yr|time|date|age)s?($|[^a-z]|ad|ce|bp|cal)"
    found = exact or [name for name in table.columns if re.match(starts, name.casefold())]
    if len(found) != 1:
        choices = listed(found or table.columns)
        raise InputError(f"{table.source}: which column is time? Set `time` to one of: {choices}.")
    return found[0]


def _months(table: Table) -> pd.Series:
    text = table.text("month")
    named = pd.to_datetime(text.str[:3], format="%b", errors="coerce").dt.month
    months = pd.to_numeric(text, errors="coerce").fillna(named)
    if (bad := ~months.isin(range(1, 13))).any():
        raise InputError(
            f"{table.source}: {refuse(text[bad], 'which is not a month from 1 to 12.')}"
        )
    return months


def calendar_times(table: Table, time: str, before_present: bool | None) -> pd.Series:
    """Return dates, or years CE. A time before present counts back from 1950."""
    if before_present is None:
        before_present = bool(re.search(r"bp($|[^a-z])|before", time.casefold()))
        if (
            not before_present
            and re.match("age", time, re.I)
            and not re.search("ad|ce", time, re.I)
        ):
            raise InputError(
                f"{table.source}: '{time}' may count years forward or back from 1950. "
                "Set `before_present` to true or false."
            )
    # Model calendars hold dates, such as 30 February of the year 1, that no parser takes.
    if re.match(MODEL_DATE, str(table.column(time).iloc[0]).strip()) and not table.form.dates:
        parts = table.text(time).str.extract(MODEL_DATE).astype(float)
        if parts[1].between(1, 12).all():
            return parts[0] + (parts[1] - 0.99 + parts[2] / 40) / 12
    times = table.times(time, ages=before_present)
    if table.has("month") and is_numeric_dtype(times) and not (times % 1).any():
        return times + (_months(table) - 0.5) / 12
    return 1950 - times if before_present and is_numeric_dtype(times) else times


def value_columns(table: Table, time: str, patterns: Sequence[str] = ("*",)) -> list[str]:
    return [name for name in table.matching(patterns) if plain(name) not in (plain(time), "month")]


def _sub_annual(monthly: pd.Series, season: Season) -> pd.Series:
    """Average one column's (year, month) values over the season, or over its usual months."""
    counts = monthly.groupby("month").size()
    usual = list(counts.index[counts >= monthly.index.get_level_values("year").nunique() / 2])
    regular = counts[usual].sum() >= 0.8 * len(monthly)
    wanted = season.season or (usual if regular else list(range(1, 13)))
    part = monthly[monthly.index.isin(wanted, "month")]
    if part.empty:
        raise InputError(
            f"column '{monthly.name}' has no value in the months of `season`. Change it."
        )
    year, month = (part.index.get_level_values(level) for level in ("year", "month"))
    year = year + (month > wanted[-1])
    if not regular:  # unevenly sampled, so there is no cycle of months to allow for
        return part.groupby(year).mean()
    normal = part.groupby("month").mean()
    grouped = (part - normal[month].to_numpy()).groupby(year)
    enough = grouped.count() >= season.min_months * len(set(wanted) & set(usual)) - 1e-9
    return (grouped.mean() + normal.mean()).where(enough)


def by_year(
    values: pd.DataFrame, times: pd.Series, season: Season, replicates: bool = False
) -> pd.DataFrame:
    """Average by year. Only if `replicates` are expected may a time occur twice."""
    values, times = values[times.notna()], times.dropna()
    if times.empty:
        raise InputError("it has no row with a time. Check the file.")
    if not replicates and (twice := times.duplicated()).any():
        raise InputError(
            f"line {twice.idxmax()} repeats the time {times[twice].iloc[0]}. Give dates, or add a "
            "column `month`, or remove the repeat."
        )
    if is_numeric_dtype(times):
        years, months = split_years(times.to_numpy())
    else:
        years, months = times.dt.year.to_numpy(), times.dt.month.to_numpy()
    if len(np.unique(years)) == len(years):
        return values.set_axis(pd.Index(years, name="year")).sort_index()
    monthly = values.groupby([years, months]).mean().rename_axis(["year", "month"])
    counts = monthly.groupby("year").count()
    means = monthly.groupby("year").mean()
    for name in counts.columns[counts.where(counts > 0).median() >= 2]:
        means[name] = _sub_annual(monthly[name].dropna(), season)
    return means
