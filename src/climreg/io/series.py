"""Select a response and its predictors from tables, on one time scale."""

from collections.abc import Sequence

import numpy as np
import pandas as pd
from pandas.api.types import is_numeric_dtype

from climreg import limits
from climreg.errors import InputError
from climreg.io.fetch import locate_one
from climreg.io.scales import CALENDAR, DATE, YEAR, Scale, declared_scale, is_named
from climreg.io.tables import Table, read_table
from climreg.io.times import read_times
from climreg.regression.times import decimal_years, month_middles
from climreg.settings.base import TableFormat
from climreg.settings.series import Columns, Join, Selection, SeriesInput


def _frame(table: Table, names: Sequence[str], time: str | None, ages: bool) -> pd.DataFrame:
    """Read columns as numbers. The time, or a predictor that is a year or a date, is a time."""
    timed = [name for name in names if name == time or is_named(name, f"{YEAR}|{DATE}")]
    return pd.DataFrame(
        {n: read_times(table, n, ages=ages) if n in timed else table.numbers(n) for n in names}
    )


def _scale(table: Table, time: str, times: pd.Series) -> Scale | None:
    """Return a time column's scale, if it is evident. Ice cores also count years from 0 down."""
    calendar = not is_numeric_dtype(times) or (
        is_named(time, "|".join(CALENDAR)) and times.max() > 100
    )
    return declared_scale(time, table.unit(time)) or (Scale() if calendar else None)


def _in_order(frame: pd.DataFrame, settings: Selection, scale: Scale | None) -> pd.DataFrame:
    if settings.time:
        if settings.period:
            years = frame[settings.time]
            years = years if is_numeric_dtype(years) else years.dt.year
            whole = scale == Scale() and not any(end % 1 for end in settings.period)
            frame = frame[(np.floor(years + 1e-6) if whole else years).between(*settings.period)]
        frame = frame.sort_values(
            settings.time, ascending=not settings.before_present, kind="stable"
        )
    return frame[settings.columns].reset_index(drop=True)


def _by_day(frame: pd.DataFrame, time: str) -> pd.DataFrame:
    if is_numeric_dtype(frame[time]):
        raise InputError(f"`daily` needs dates, and column '{time}' holds plain numbers.")
    return frame.drop(columns=time).groupby(frame[time].dt.floor("D")).mean().reset_index()


def _aligned(
    values: pd.Series, own: pd.Series, wanted: pd.Series, by: str, source: str
) -> pd.Series:
    """Carry values from their own times to the wanted ones."""
    months = month_middles(own), month_middles(wanted)  # however each table stamps its months
    if months[0] is not None and months[1] is not None:
        times, at = months[0], months[1]
    else:
        times, at = decimal_years(own), decimal_years(wanted)
    known = pd.Series(values.to_numpy(), times)[(values.notna() & own.notna()).values].sort_index()
    if known.index.has_duplicates:
        repeated = own[own.duplicated()].iloc[0]
        raise InputError(
            f"{source}: time {repeated} occurs twice. Average those rows, or choose among them"
            " with `format: {where: {COLUMN: VALUE}}`."
        )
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


def _joined(join: Join, settings: SeriesInput, time: str, scale: Scale | None) -> pd.DataFrame:
    table = read_table(locate_one(join.data), join.format, [join.time, *join.columns.values()])
    frame = pd.DataFrame({name: table.numbers(own) for name, own in join.columns.items()})
    times = read_times(table, join.time, ages=join.before_present)
    own = _scale(table, join.time, times)
    own = None if join.before_present and own == Scale() else own
    if scale and own and own != scale:
        times = pd.Series(scale.times(own.years(decimal_years(times))), times.index).round(9)
    elif join.before_present != settings.before_present and is_numeric_dtype(times):
        times = 1950 - times if scale == Scale() else -times
    frame[time] = times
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
    names = [name for name in settings.columns if name not in joined]
    table = read_table(locate_one(settings.data), settings.format, names)
    frame = _frame(table, names, time := settings.time, settings.before_present)
    scale = _scale(table, time, frame[time]) if time else None
    if time:
        scale = None if settings.before_present and scale == Scale() else scale
        frame = _by_day(frame, time) if settings.daily else frame
        frame = _resampled(frame, time, settings.step, table.source) if settings.step else frame
        for join in settings.join:
            other = _joined(join, settings, time, scale)
            by = "linear" if settings.step else join.by
            for name in join.columns:
                frame[name] = _aligned(other[name], other[time], frame[time], by, join.data)
    return _in_order(frame, settings, scale)


def read_new_rows(source: str, form: TableFormat, settings: Columns) -> pd.DataFrame:
    """Take the predictors to predict from, with times and weights if they are there."""
    table = read_table(locate_one(source), form, settings.predictors)
    optional = [name for name in (settings.time, settings.weights) if name and table.has(name)]
    names = list(dict.fromkeys([*optional, *settings.predictors]))
    return _frame(table, names, settings.time, settings.before_present).reset_index(drop=True)
