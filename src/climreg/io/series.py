"""Select a response and its predictors from tables, on one time scale."""

from collections.abc import Sequence

import numpy as np
import pandas as pd
from pandas.api.types import is_numeric_dtype

from climreg import limits
from climreg.errors import InputError
from climreg.io.fetch import locate_one
from climreg.io.tables import Table, read_table
from climreg.regression.times import decimal_years
from climreg.settings.base import TableFormat
from climreg.settings.series import Columns, Join, Selection, SeriesInput


def _columns(settings: Columns) -> list[str]:
    names = [settings.time, settings.response, *settings.predictors, settings.weights]
    return list(dict.fromkeys(name for name in names if name))


def _frame(table: Table, names: Sequence[str], time: str | None, ages: bool) -> pd.DataFrame:
    return pd.DataFrame(
        {
            name: table.times(name, ages=ages) if name == time else table.numbers(name)
            for name in names
        }
    )


def _in_order(frame: pd.DataFrame, settings: Selection) -> pd.DataFrame:
    if settings.time:
        if settings.period:
            years = frame[settings.time]
            years = years if is_numeric_dtype(years) else years.dt.year
            frame = frame[years.between(*settings.period)]
        frame = frame.sort_values(
            settings.time, ascending=not settings.before_present, kind="stable"
        )
    return frame[_columns(settings)].reset_index(drop=True)


def _by_day(frame: pd.DataFrame, time: str) -> pd.DataFrame:
    if is_numeric_dtype(frame[time]):
        raise InputError(f"`daily` needs dates, and column '{time}' holds plain numbers.")
    return frame.drop(columns=time).groupby(frame[time].dt.floor("D")).mean().reset_index()


def _aligned(
    values: pd.Series, own: pd.Series, wanted: pd.Series, by: str, source: str
) -> pd.Series:
    """Carry values from their own times to the wanted ones."""
    if is_numeric_dtype(own) != is_numeric_dtype(wanted):
        raise InputError(f"{source}: one table has dates and the other numbers. Make them alike.")
    known = pd.Series(values.to_numpy(), decimal_years(own))[(values.notna() & own.notna()).values]
    if known.index.has_duplicates:
        repeated = own[own.duplicated()].iloc[0]
        raise InputError(f"{source}: time {repeated} occurs twice. Average or remove those rows.")
    known, at = known.sort_index(), decimal_years(wanted)
    inside = (at >= known.index.min()) & (at <= known.index.max())
    if by == "linear" and inside.any():
        found = np.interp(at, known.index, known)
    else:
        found = known.reindex(at, method="nearest" if by == "nearest" else None).to_numpy()
    if np.isnan(found[inside]).all():
        raise InputError(
            f"{source}: its times match none of the main table's. Check their unit and "
            "`before_present`, or set `by: linear`."
        )
    return pd.Series(np.where(inside, found, np.nan), wanted.index)


def _joined(join: Join, settings: SeriesInput, time: str) -> pd.DataFrame:
    table = read_table(locate_one(join.data), join.format, [join.time, *join.columns.values()])
    frame = pd.DataFrame({name: table.numbers(own) for name, own in join.columns.items()})
    times = table.times(join.time, ages=join.before_present)
    flipped = join.before_present != settings.before_present and is_numeric_dtype(times)
    frame[time] = -times if flipped else times
    return _by_day(frame, time) if settings.daily else frame


def _resampled(frame: pd.DataFrame, time: str, step: float, source: str) -> pd.DataFrame:
    if not is_numeric_dtype(frame[time]):
        raise InputError(f"`step` needs numbers, and column '{time}' holds dates.")
    first = np.ceil(frame[time].min() / step)
    last = np.floor(frame[time].max() / step)
    limits.require_within(last - first, limits.REPLICATES, "the number of steps", "Raise `step`.")
    grid = pd.Series(np.arange(first, last + 1) * step)
    others = frame.columns.drop(time)
    columns = {name: _aligned(frame[name], frame[time], grid, "linear", source) for name in others}
    return pd.DataFrame({time: grid, **columns})


def read_series(settings: SeriesInput) -> pd.DataFrame:
    """Read the columns in use, oldest row first. Incomplete rows stay, to mark their gaps."""
    joined = {name for join in settings.join for name in join.columns}
    names = [name for name in _columns(settings) if name not in joined]
    table = read_table(locate_one(settings.data), settings.format, names)
    frame = _frame(table, names, time := settings.time, settings.before_present)
    if time:
        frame = _by_day(frame, time) if settings.daily else frame
        frame = _resampled(frame, time, settings.step, table.source) if settings.step else frame
        for join in settings.join:
            other = _joined(join, settings, time)
            by = "linear" if settings.step else join.by
            for name in join.columns:
                frame[name] = _aligned(other[name], other[time], frame[time], by, join.data)
    return _in_order(frame, settings)


def read_new_rows(source: str, form: TableFormat, settings: Columns) -> pd.DataFrame:
    """Take the predictors to predict from, with times and weights if they are there."""
    table = read_table(locate_one(source), form, settings.predictors)
    optional = [name for name in (settings.time, settings.weights) if name and table.has(name)]
    names = list(dict.fromkeys([*optional, *settings.predictors]))
    return _frame(table, names, settings.time, settings.before_present).reset_index(drop=True)
