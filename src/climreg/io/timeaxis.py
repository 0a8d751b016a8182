"""Decode NetCDF time, in any CF calendar, into months, years or blocks of years."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

import cftime
import numpy as np

from climreg.arrays import Array
from climreg.errors import InputError
from climreg.io.scales import declared_scale
from climreg.regression.times import split_years
from climreg.settings.fields import FieldReading

# The day has its fraction. The width is in days, or 0 without bounds.
STAMP = [("year", int), ("month", int), ("day", float), ("width", float)]
ALIASES = {"365_days": "365_day", "360_days": "360_day", "366_days": "366_day", "no_leap": "noleap"}
PACKED = {"%Y%m%d": 10_000, "YYYYMMDD": 10_000, "%Y%m": 100, "YYYYMM": 100, "%Y": 1, "YYYY": 1}


def calendar_of(attrs: Mapping[str, Any], reading: FieldReading) -> str:
    name = str(reading.calendar or attrs.get("calendar") or "standard").lower()
    return ALIASES.get(name, name)


def _counted(values: Array, units: str) -> tuple[Array, Array, Array] | None:
    """Read times that count whole months or years, or that spell out their date."""
    middle = np.full(len(values), 15)
    if since := re.match(r"(month|(?:common_)?year)s? since (\d+)-?(\d*)-?(\d*)", units, re.I):
        exact = values * (1 if since[1].lower() == "month" else 12)
        months = np.floor(exact + 1e-3).astype(int)
        days = np.where(exact - months < 1e-3, int(since[4] or 1), 15)
        months += int(since[2]) * 12 + int(since[3] or 1) - 1
        return months // 12, months % 12 + 1, days
    scale = next((s for code, s in PACKED.items() if code in units), 0)
    if units in ("", "1"):  # the size of the numbers shows whether they are dates
        scale = next((s for s in (100, 10_000) if (abs(values / s - 1750) < 750).all()), 0)
    age = None if scale or "since" in units else declared_scale("", units)
    if not scale and (age or re.fullmatch(r"(years?|yrs?|a|1)?", units, re.IGNORECASE)):
        years = age.years(values) if age else values
        year, month = split_years(years)
        return year, month if (years % 1).any() else np.full(len(values), 7), middle
    if not scale:
        return None
    whole = np.floor(values).astype(int)
    month = whole % scale * 100 // scale if scale > 1 else np.full(len(values), 7)
    return whole // scale, month, values % 100 if scale > 100 else middle


def decode_stamps(
    values: Array, bounds: Array | None, attrs: Mapping[str, Any], reading: FieldReading
) -> Array:
    """Date each step by the middle of its bounds or, without usable ones, by its stamp."""
    units = str(reading.time_units or attrs.get("units", "")).strip()
    stamps = np.zeros(len(values), STAMP)
    if values.dtype.kind != "f" or not np.isfinite(values).all():
        raise InputError("some of its times are missing, or are text. Get an intact copy.")
    if units in ("", "1") and values.min() < 2 and (np.diff(values) == 1).all():
        raise InputError(
            "its time only counts the steps. Set `time_units`, such as 'months since 1850-01-01'"
            " or 'years'."
        )
    bounded = bounds is not None and bool((bounds[:, 1] > bounds[:, 0]).all())
    values = bounds.mean(axis=1) if bounds is not None and bounded else values.astype(float)
    if counted := _counted(values, units):
        stamps["year"], stamps["month"], stamps["day"] = counted
        return stamps
    calendar = calendar_of(attrs, reading)
    try:
        day = np.diff(cftime.num2date([0, 1], units, calendar))[0].total_seconds() / 86400
        dates = cftime.num2date(values, units, calendar)
    except (ValueError, TypeError, OverflowError) as error:
        raise InputError(
            f"its time cannot be decoded from units '{units[:60]}' and calendar '{calendar}'. If "
            "it has real dates, set `time_units` (such as 'days since 1850-01-01') or `calendar`."
        ) from error
    stamps[:] = [(d.year, d.month, d.day + d.hour / 24 + d.minute / 1440, 0) for d in dates]
    if bounds is not None and bounded:
        stamps["width"] = np.diff(bounds)[:, 0] * day
    return stamps


def _at_end(months: Array, lost_bounds: bool) -> bool:
    """Judge monthly stamps on the 1st. CESM puts them on the month after, and most others not."""
    first, last = months.min() % 12 + 1, months.max() % 12 + 1
    if (first, last) == (2, 1):
        return True
    if lost_bounds or first == 2 or (last == 1 and first != 1):
        raise InputError(
            "its months are stamped on the 1st and have no bounds, so a stamp may start its month"
            " or end the one before, as in CESM. Set `stamps_at_end` to true for the end, or to"
            " false for the start."
        )
    return False


@dataclass(frozen=True)
class Steps:
    months: Array  # each step's first month, counted from January of the year 0
    days: Array  # its day in that month; 0 unless steps are shorter than a month
    span: int  # the months in a step, and 1 for shorter ones


def place_steps(stamps: Array, lost_bounds: bool, reading: FieldReading) -> Steps:
    months, days = stamps["year"] * 12 + stamps["month"] - 1, stamps["day"]
    short = len(np.unique(months + days / 40)) > 1.5 * len(np.unique(months))
    short &= not (stamps["width"] > 27).any()
    turning = (days < 1.01) & (stamps["width"] == 0)
    at_end, changes = reading.stamps_at_end, np.diff(np.unique(months))
    usual, width = np.median(changes) if len(changes) else 12, np.median(stamps["width"])
    if at_end is None and usual == 1 and turning.all():
        at_end = _at_end(months, lost_bounds)
    if at_end:
        months, days = months - turning, np.where(turning, 32, days)
    years, none = round(usual / 12), np.zeros(len(months))
    several = len(np.unique(months // 12)) < len(np.unique(months))
    uneven = not width and usual > 11 and (abs(usual - 12 * years) > 0.5 or several)
    if short or 0 < width < 32 or usual == 1 or uneven:
        return Steps(months, days if short else none, 1)
    if not years or usual < 11:
        raise InputError(f"its steps are {usual:g} months apart. Give monthly or yearly means.")
    new_year_eve = (months % 12 == 11).all() and (days >= 30).all()
    if years == 1 or (not width and (at_end or new_year_eve)):
        return Steps((months // 12 - years + 1) * 12, none, 12 * years)
    if not width:
        raise InputError(
            f"it has {years}-year steps without time bounds, so the years they cover are unknown. "
            "Add bounds or, if stamps mark the end of each step, set `stamps_at_end: true`."
        )
    return Steps(np.rint(months / 12 - years / 2).astype(int) * 12, none, 12 * years)


def month_lengths(months: Array, calendar: str) -> Array:
    """Return the days in each month, under the file's calendar."""
    days = [
        cftime.datetime(int(m // 12), int(m % 12 + 1), 1, calendar=calendar).daysinmonth
        for m in np.maximum(months, 12).ravel()
    ]
    return np.reshape(days, months.shape).astype(float)
