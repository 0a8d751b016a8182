"""Find a table's time column, and average its rows by year."""

import re

import numpy as np
import pandas as pd
from pandas.api.types import is_numeric_dtype

from climreg.errors import InputError, listed
from climreg.io.layout import plain
from climreg.io.tables import Table
from climreg.settings.fields import Season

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
    parts = table.text(time).str.extract(r"^(\d{3,4})-(\d\d)-\d\d").astype(float)
    if parts[1].between(1, 12).all() and not table.form.dates:
        return parts[0] + (parts[1] - 0.5) / 12
    times = table.times(time, ages=before_present)
    return 1950 - times if before_present and is_numeric_dtype(times) else times


def by_year(values: pd.DataFrame, times: pd.Series, season: Season) -> pd.DataFrame:
    """Average by year. Monthly columns keep to the season, and need enough of its months."""
    values, times = values[times.notna()], times.dropna()
    if is_numeric_dtype(times):
        years, months = np.floor(times + 1e-6), np.floor((times + 1e-6) % 1 * 12 + 0.02) + 1
    else:
        years, months = times.dt.year, times.dt.month
    monthly = values.groupby([years.astype(int).rename("year"), months.rename("month")]).mean()
    counts = monthly.groupby("year").count()
    means = monthly.groupby("year").mean()
    if len(dense := counts.columns[counts.where(counts > 0).median() >= 9]):
        wanted = season.season or list(range(1, 13))
        part = monthly.loc[monthly.index.isin(wanted, "month"), dense]
        year, month = (part.index.get_level_values(level) for level in ("year", "month"))
        normal = part.groupby("month").mean()
        grouped = (part - normal.loc[month].to_numpy()).groupby(year + (month > wanted[-1]))
        enough = grouped.count() >= season.min_months * len(wanted) - 1e-9
        means[dense] = (grouped.mean() + normal.mean()).where(enough)
    return means
