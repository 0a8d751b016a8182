"""Decode NetCDF time, in any CF calendar, into months, years or blocks of years."""

import re
from collections.abc import Mapping
from typing import Any

import cftime
import numpy as np

from climreg.arrays import Array
from climreg.errors import InputError
from climreg.regression.times import split_years
from climreg.settings.fields import FieldReading

STAMP = [("year", int), ("month", int), ("day", int), ("width", float)]  # width in days, or 0
ALIASES = {"365_days": "365_day", "360_days": "360_day", "366_days": "366_day", "no_leap": "noleap"}
PACKED = {"%Y%m%d": 10_000, "YYYYMMDD": 10_000, "%Y%m": 100, "YYYYMM": 100, "%Y": 1, "YYYY": 1}


def calendar_of(attrs: Mapping[str, Any], reading: FieldReading) -> str:
    name = str(reading.calendar or attrs.get("calendar") or "standard").lower()
    return ALIASES.get(name, name)


def _counted(values: Array, units: str) -> tuple[Array, Array, Array] | None:
    """Read times that count whole months or years, or that spell out their date."""
    middle = np.full(len(values), 15)
    if since := re.match(r"(month|(?:common_)?year)s? since (\d+)-?(\d*)", units):
        months = np.floor(values * (1 if since[1] == "month" else 12) + 1e-3).astype(int)
        months += int(since[2]) * 12 + int(since[3] or 1) - 1
        return months // 12, months % 12 + 1, middle
    plain_years = re.fullmatch(r"(years?( *(a\.?d\.?|ce))?)?", units, re.IGNORECASE)
    if plain_years and (values % 1).any():
        return *split_years(values), middle
    scale = 1 if plain_years else next((s for code, s in PACKED.items() if code in units), 0)
    if not scale:
        return None
    whole = np.floor(values).astype(int)
    month = whole % scale * 100 // scale if scale > 1 else np.full(len(values), 7)
    return whole // scale, month, middle


def decode_stamps(
    values: Array, bounds: Array | None, attrs: Mapping[str, Any], reading: FieldReading
) -> Array:
    """Date each step by the middle of its bounds or, without usable ones, by its stamp."""
    units = str(reading.time_units or attrs.get("units", "")).strip()
    stamps, values = np.zeros(len(values), STAMP), values.astype(float)
    if not np.isfinite(values).all():
        raise InputError("some of its times are missing. Get an intact copy.")
    bounded = bounds is not None and bool((bounds[:, 1] > bounds[:, 0]).all())
    values = bounds.mean(axis=1) if bounds is not None and bounded else values
    if counted := _counted(values, units):
        stamps["year"], stamps["month"], stamps["day"] = counted
        return stamps
    calendar = calendar_of(attrs, reading)
    try:
        day = np.diff(cftime.num2date([0, 1], units, calendar))[0].total_seconds() / 86400
        early = 0.01 / day if reading.stamps_at_end and not bounded else 0
        dates = cftime.num2date(values - early, units, calendar)
    except (ValueError, TypeError, OverflowError) as error:
        raise InputError(
            f"its time cannot be decoded from units '{units[:60]}' and calendar '{calendar}'. If "
            "it has real dates, set `time_units` (such as 'days since 1850-01-01') or `calendar`."
        ) from error
    stamps[:] = [(date.year, date.month, date.day, 0) for date in dates]
    if bounds is not None and bounded:
        stamps["width"] = np.diff(bounds)[:, 0] * day
    return stamps


def step_months(stamps: Array, reading: FieldReading) -> tuple[Array, int]:
    """Return each step's first month, counted from January of the year 0, and its length."""
    months = stamps["year"] * 12 + stamps["month"] - 1
    distinct = np.unique(months)
    if len(np.unique(stamps[["year", "month", "day"]])) > 1.5 * len(distinct):
        raise InputError("its steps are shorter than a month. Average it to monthly means first.")
    changes, width = np.diff(distinct), np.median(stamps["width"])
    usual = np.median(changes) if len(changes) else 12
    years = round(usual / 12)
    if 0 < width < 32 or usual == 1 or (not width and abs(usual - 12 * years) > 0.5 and usual > 11):
        return months, 1
    if not years or usual < 11:
        raise InputError(f"its steps are {usual:g} months apart. Give monthly or yearly means.")
    new_year_eve = (stamps["month"] == 12).all() and (stamps["day"] >= 30).all()
    if years == 1 or (not width and (reading.stamps_at_end or new_year_eve)):
        return (stamps["year"] - years + 1) * 12, 12 * years
    if not width:
        raise InputError(
            f"it has {years}-year steps without time bounds, so the years they cover are unknown. "
            "Add bounds or, if stamps mark the end of each step, set `stamps_at_end`."
        )
    return np.rint(months / 12 - years / 2).astype(int) * 12, 12 * years


def month_lengths(months: Array, calendar: str) -> Array:
    """Return the days in each month, under the file's calendar."""
    days = [
        cftime.datetime(int(m // 12), int(m % 12 + 1), 1, calendar=calendar).daysinmonth
        for m in np.maximum(months, 12).ravel()
    ]
    return np.reshape(days, months.shape).astype(float)
