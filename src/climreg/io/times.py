"""The time axis of a table: which column it is, and what its entries mean."""

import numpy as np
import pandas as pd
from pandas.api.types import is_datetime64_any_dtype, is_numeric_dtype

from climreg.errors import InputError, about, listed
from climreg.io import cells
from climreg.io.header import plain
from climreg.io.months import NAMES
from climreg.io.scales import (
    CALENDAR,
    DATE,
    DAY,
    HOUR,
    MONTH,
    YEAR,
    Scale,
    declared_scale,
    is_named,
    is_time_name,
    words,
)
from climreg.io.tables import Table

MODEL_DATE = r"^(\d{3,4})-(\d\d)-(\d\d)"
TIME_NAMES = ["year", "time", "date", "age", "yr"]
SERIAL_DAYS = (10_000, 75_000)  # 1927 to 2105


def time_names(given: str | None) -> list[str]:
    """Return the names by which to find the header of a table in time."""
    return [given] if given else TIME_NAMES


def _column(table: Table, pattern: str) -> str | None:
    return next((name for name in table.columns if is_named(name, pattern)), None)


def time_column(table: Table, given: str | None) -> str:
    """Take the column that is named, or the usual one that best tells the rows apart."""
    if given:
        own = table.column(given)  # which says if there is none
        return next((name for name in table.columns if plain(name) == plain(own.name)), given)
    if usual := [name for pattern in CALENDAR if (name := _column(table, pattern))]:
        monthly = [name for name in usual if is_named(name, YEAR) and _column(table, MONTH)]
        return next((n for n in usual if n in monthly or table.column(n).is_unique), usual[0])
    found = [name for name in table.columns if is_time_name(name)]
    if len(found) != 1:
        choices = listed(found or table.columns)
        raise InputError(f"{table.source}: which column is time? Set `time` to one of: {choices}.")
    return found[0]


def is_calendar_column(name: str) -> bool:
    return is_named(name, "|".join([*CALENDAR, MONTH, "day"]))


def _months(table: Table, name: str) -> pd.Series:
    text = table.text(name)
    months = pd.to_numeric(text, errors="coerce")
    months = months.fillna(text.str.casefold().str.rstrip(".").map(NAMES).astype(float))
    if (bad := ~months.isin(range(1, 13)) & text.notna()).any():
        raise cells.refuse(
            text[bad],
            "which is not a month from 1 to 12. Correct it, or keep only the months with"
            f" `format: {{where: {{{name}: {text[~bad].dropna().unique().tolist()}}}}}`.",
        )
    return months


def _within_years(table: Table, years: pd.Series) -> pd.Series:
    """Where years repeat, add the month, as the middle of it, and then the day and the hour."""
    month, day, hour = (_column(table, pattern) for pattern in (MONTH, DAY, HOUR))
    if not month or years.dropna().is_unique or (years % 1 > 0).any():
        return years
    if not is_named(month, "months?") and not table.text(month).nunique() <= 12:
        return years  # mm may be rain
    if is_named(month, "seas(on)?") and not table.text(month).str.casefold().isin(NAMES).all():
        return years
    times = years + ((months := _months(table, month)) - 0.5) / 12
    if not day or times.dropna().is_unique:
        return times
    parts = pd.DataFrame({"year": years, "month": months, "day": table.numbers(day)})
    dates = pd.to_datetime(parts, errors="coerce")
    if (dates.isna() & parts.notna().all(axis=1)).any():  # a model's calendar
        return _model_years(years, months, parts.day)
    return dates + pd.to_timedelta(table.numbers(hour), "h") if hour else dates


def _model_years(years: pd.Series, months: pd.Series, days: pd.Series) -> pd.Series:
    return years + (months - 0.99 + days / 40) / 12


def _dates(table: Table, name: str) -> pd.Series:
    column = table.column(name)
    # Model calendars hold dates, such as 30 February of the year 1, that no parser takes.
    try:
        return cells.parse_dates(column, table.form).reindex(column.index)
    except InputError:
        parts = table.text(name).str.extract(MODEL_DATE).astype(float)
        if table.form.dates or not (parts[1].between(1, 12) & parts[2].between(1, 31)).all():
            raise
        return _model_years(parts[0], parts[1], parts[2])


def read_times(table: Table, name: str, *, ages: bool = False) -> pd.Series:
    """Read a column as dates, or as numbers on its own scale."""
    column, spelling = table.column(name), table.form.dates
    with about(table.source):
        if is_datetime64_any_dtype(column):
            return pd.to_datetime(column, utc=True).dt.tz_localize(None)
        if spelling == "serial":
            return cells.serial_dates(table.numbers(name))
        if spelling != "numbers" and (spelling or not table.is_numeric(name)):
            return _dates(table, name)
        values, scale = table.numbers(name, times=True), declared_scale(name, table.unit(name))
        if spelling or ages or (scale and scale != Scale()):
            return values
        if (dates := cells.packed_dates(values)) is not None:
            return dates
        if is_named(name, DATE) and values.dropna().between(*SERIAL_DAYS).all():
            raise cells.refuse(
                table.text(name).dropna(),
                "which may be a spreadsheet's count of days. If it is, add `format: {dates:"
                " serial}`; to use the numbers as they are, add `format: {dates: numbers}`.",
            )
        return _within_years(table, values)


def calendar_times(table: Table, time: str, before_present: bool | None = None) -> pd.Series:
    """Return dates, or years of the common era. `before_present` overrules the column's name."""
    scale = declared_scale(time, table.unit(time))
    if before_present is not None and before_present != bool(scale and scale.step < 0):
        size = abs(scale.step) if scale else 1
        scale = Scale(1950, -size) if before_present else Scale(0, size)
    if scale is None and before_present is None and "age" in words(time).split():
        raise InputError(
            f"{table.source}: '{time}' may count years forward, or back from 1950. Set"
            " `before_present` to true or false."
        )
    times = read_times(table, time, ages=bool(before_present))
    # Rounding keeps an age of 0.007 ka in its own year.
    return np.round(scale.years(times), 9) if scale and is_numeric_dtype(times) else times


def repeat_remedy(table: Table, times: pd.Series) -> str:
    """Say what tells apart the rows that share a time."""
    rows = (times == times[times.duplicated() & times.notna()].iloc[0]).to_numpy()
    for name in (name for name in table.columns[:50] if table.columns.count(name) == 1):
        text = table.text(name)
        if text[rows].is_unique and text.nunique() <= 2 * rows.sum() < len(text):
            choice = {name: text[rows].iloc[0]}
            return f"Choose one series, as with `format: {{where: {choice}}}`."
    restart = int(times.index[times.duplicated() & times.notna()][0])
    if times.dropna().loc[restart:].is_unique and times.loc[restart:].iloc[0] == times.iloc[0]:
        lines = [1, restart - 1]
        return f"A second table starts there. Read the first with `format: {{lines: {lines}}}`."
    return "Give dates, add a column called month, or average the rows that repeat."
