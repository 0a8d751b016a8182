"""The Tucson formats of the International Tree-Ring Data Bank."""

import re

import numpy as np
import pandas as pd

from climreg.errors import InputError

RING_UNITS = {999: 0.01, -9999: 0.001}  # a series' last value gives its unit in mm
OUT_OF_PLACE = "line {} has numbers outside the columns of the Tucson format. Line them up."


def _is_numbers(line: str) -> bool:
    """Tell a line of data from a header, which has words."""
    return bool(re.fullmatch(r"[ \d-]*\d +-?\d[ \d-]*", line[9:70])) and not line.startswith("#")


def _year_starts(line: str, column: int) -> int:
    """A year before -999 takes the last place of the name for its sign."""
    return column - (line[column - 1 : column] == "-" and line[column : column + 4].isdigit())


def read_chronology(text: str) -> pd.Series:
    """Read a .crn file's first chronology: ten indices a row, in slots that start at the decade."""
    indices: dict[int, float] = {}
    for number, line in enumerate(text.splitlines(), 1):
        slots = [line[i : i + 4].strip() for i in range(10, 80, 7)]
        regular = re.fullmatch(r" *-?\d+", line[6:10]) and re.fullmatch(r"[ \d-]{7,}", line[10:80])
        if not regular or any(" " in slot for slot in slots):
            if indices and _is_numbers(line):
                raise InputError(OUT_OF_PLACE.format(number))
            continue
        decade = int(line[_year_starts(line, 6) : 10]) // 10 * 10
        if decade in indices:  # a residual or ARSTAN version follows
            break
        for i, slot in enumerate(slots):
            indices[decade + i] = np.nan if slot in ("", "9990") else int(slot) / 1000
    if not indices:
        raise InputError("it has no rows in the Tucson chronology format. Check its suffix.")
    return pd.Series(indices).dropna()


def _width_row(line: str) -> tuple[str, int, list[int]] | None:
    """Read a core's name, a year and widths, from their columns or from the ones beside them."""
    for end in (12, 13, 11):
        stop = min(len(line.rstrip()), end + 60)
        fields = [line[i : i + 6] for i in range(end, stop, 6)]
        aligned = fields and (stop - end) % 6 == 0
        if aligned and all(re.fullmatch(r" *-?\d+", f) for f in [line[end - 4 : end], *fields]):
            start = _year_starts(line, end - 4)
            return line[:start].strip(), int(line[start:end]), [*map(int, fields)]
    return None


def read_ring_widths(text: str) -> list[pd.Series]:
    """Read a .rwl file's series in mm. A zero is an absent ring, not a missing value."""
    series: list[pd.Series] = []
    rows: list[tuple[str, int, list[int]]] = []
    for number, line in enumerate(text.splitlines(), 1):
        if row := _width_row(line):
            rows.append(row)
        elif _is_numbers(line) and (rows or number > 3):
            raise InputError(OUT_OF_PLACE.format(number))
    widths: dict[int, int] = {}
    for i, (core, year, values) in enumerate(rows):
        widths |= {year + offset: value for offset, value in enumerate(values)}
        if rows[i + 1 : i + 2] and rows[i + 1][:2] == (core, year + len(values)):
            continue  # 999 may be a real width when the series goes on
        marker = widths.popitem()[1]
        if marker not in RING_UNITS:
            raise InputError(
                f"core {core} ends at {year} without 999 or -9999. Get an intact copy."
            )
        core_widths = pd.Series(widths, name=core, dtype=float)
        series.append(core_widths[core_widths >= 0] * RING_UNITS[marker])
        widths = {}
    if not series:
        raise InputError("it has no rows in the Tucson ring-width format. Check its suffix.")
    return series
