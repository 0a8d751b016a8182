"""Keep the rows of data among a table's cells, and give the cells their column names."""

import re

import numpy as np
import pandas as pd
import pyarrow as pa
import pyarrow.compute as pc

from climreg.arrays import Array
from climreg.errors import InputError
from climreg.io.header import VALUE, count_values
from climreg.settings.base import TableFormat

TEXT = pd.StringDtype("pyarrow", np.nan)
NOT_A_UNIT = re.compile(r"(^| )[-+−.<>]?\d|^(#|n/?a|nan|null|none|-?inf|\*)", re.IGNORECASE)
SUMMARY = re.compile(r"(grand |sub)?totals?|sum|mean|average|std?\.? ?dev|sd|trend", re.IGNORECASE)
RDB_FORMAT = re.compile(r"\d*[sdn]", re.IGNORECASE)  # the row under the header in USGS files


def _is_units(row: list[str], below: list[str]) -> bool:
    """Tell a row of units from a row of data whose numbers are missing or mistyped."""
    if all(map(RDB_FORMAT.fullmatch, filter(None, row))) and any(c[:1].isdigit() for c in row):
        return True
    over_numbers = [cell for cell, under in zip(row, below) if cell and VALUE.fullmatch(under)]
    labels = [cell for cell, under in zip(row, below) if under and not VALUE.fullmatch(under)]
    data = [cell for cell in over_numbers if NOT_A_UNIT.search(cell)]
    return (
        bool(over_numbers) and not data and all(cell[:1] in ("", "(", "[", "-") for cell in labels)
    )


def _data_rows(columns: list[pa.Array], filled: Array, header: list[str]) -> Array:
    """Pass over empty rows, a row of units under the header, and totals or notes at the foot."""
    keep = filled.any(axis=1)
    if header:
        repeats = [pc.equal(column, name) for column, name in zip(columns, header)]
        keep &= ~np.all([np.asarray(same) for same in repeats], axis=0)
    rows = np.flatnonzero(keep)

    def row(position: int) -> list[str]:
        return [column[rows[position]].as_py().strip() for column in columns]

    if len(rows) > 1 and _is_units(row(0), row(1)):
        rows = rows[1:]
    while len(rows) > 1 and (last := [cell for cell in row(-1) if cell]):
        # Under a column of names, a lone word is a name whose values are missing.
        prose = ":" in last[0] or VALUE.fullmatch(row(0)[0])
        note = len(last) == 1 < sum(map(bool, row(0))) and prose and not count_values(last)
        if not note and not SUMMARY.fullmatch(last[0].rstrip(":")):
            break
        rows = rows[:-1]
    return rows


def named(cells: pd.DataFrame, header: list[str], form: TableFormat) -> pd.DataFrame:
    """Give the cells their column names, and refuse rows that are longer than the header."""
    while header and not header[-1]:
        header = header[:-1]
    columns = [pa.array(column, pa.large_string()).fill_null("") for _, column in cells.items()]
    filled = np.array([np.asarray(pc.binary_length(column)) > 0 for column in columns]).T
    if cells.empty or not len(rows := _data_rows(columns, filled, header)):
        raise InputError("it has no rows of data under a header.")
    beyond, lines = filled[rows, len(header) :], cells.index[rows]
    extra = int(np.flatnonzero(beyond.any(axis=0)).max(initial=-1)) + 1
    if extra == 1 and columns[0].take(rows).to_pylist() == [str(i + 1) for i in range(len(rows))]:
        header = ["", *header]  # R writes row numbers without a heading
    elif extra and form.repeat_last:
        header = header + [f"{header[-1]}{i + 2}" for i in range(extra)]
    elif extra:
        raise InputError(
            f"line {lines[beyond.any(axis=1)][0]} has more values than the header has names "
            f"({len(header)}). Quote any value that contains the separator, or name every "
            "column in `format: {columns: [...]}`."
        )
    columns += [pa.repeat("", len(cells))] * (len(header) - len(columns))
    kept = {
        i: TEXT.__from_arrow__(column.take(rows)) for i, column in enumerate(columns[: len(header)])
    }
    names = [name or f"column {i + 1}" for i, name in enumerate(header)]
    return pd.DataFrame(kept, lines, copy=False).set_axis(names, axis=1)
