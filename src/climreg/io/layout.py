"""Find the table in a text file or a sheet: its separator, its header and its rows."""

import csv
import io
import re
from collections.abc import Sequence

import numpy as np
import pandas as pd
import pyarrow as pa
import pyarrow.compute as pc

from climreg import limits
from climreg.arrays import Array
from climreg.errors import InputError
from climreg.settings.base import TableFormat
from climreg.units import without_unit

TEXT = pd.StringDtype("pyarrow", np.nan)
SEPARATORS = ["\t", ";", "|", ",", " "]
LOOK_AHEAD = 1000  # lines searched for the header
VALUE = re.compile(r"[+\-−]?[\d.,]*\d[\d.,]*([eEdD][+-]?\d+)?|\d+[-/.]\w+[-/.]\d+([ T][\d:.Z+-]+)?")
# A spreadsheet's error values also start with #.
COMMENT = re.compile(r"^[ \t]*\"?#(?!N/A|DIV/0|VALUE|REF|NUM|NAME).*$", re.MULTILINE)
NOT_A_UNIT = re.compile(r"(^| )[-+−.<>]?\d|^(#|n/?a|nan|null|none|-?inf)", re.IGNORECASE)
SUMMARY = re.compile(r"(grand |sub)?totals?|sum|mean|average|std?\.? ?dev|sd", re.IGNORECASE)


def plain(name: object) -> str:
    """Reduce a column's name to what stays the same however it is typed."""
    return re.sub(r"[\s_\ufeff]+", "", str(name)).casefold()


def _split(line: str, separator: str) -> list[str]:
    line = line.strip().replace("\t", " ") if separator == " " else line
    try:
        cells = next(csv.reader([line], delimiter=separator, skipinitialspace=True), [])
    except csv.Error:
        cells = [line]
    return [cell.strip() for cell in cells]


def _values(row: Sequence[str]) -> int:
    return sum(bool(VALUE.fullmatch(cell)) for cell in row)


def _opening(lines: list[str]) -> list[str]:
    """Keep enough lines to find the header in; of a wide table, a few will do."""
    sizes = np.cumsum([len(line) * (not line.startswith("#")) for line in lines])
    return lines[: np.searchsorted(sizes, 100_000) + 10]


def _separator(lines: list[str]) -> str:
    """Choose the separator that most lines have, and that leaves the most cells whole."""
    body = [line for line in lines if line.strip() and not COMMENT.match(line)][-30:]

    def score(separator: str) -> float:
        rows = [row for line in body if len(row := _split(line, separator)) > 1]
        if len(rows) <= len(body) / 2:
            return -1
        filled = sum(bool(cell) for row in rows for cell in row)
        return sum(map(_values, rows)) / max(filled, 1) - 0.08 * SEPARATORS.index(separator)

    return max(SEPARATORS, key=score)


def find_header(rows: list[list[str]], wanted: Sequence[str]) -> int:
    """Return the row that names the wanted columns, or else the last one above the numbers."""
    filled = [sum(map(bool, row)) for row in rows]
    counts = [*map(_values, rows)]
    data = [i for i, row in enumerate(rows) if counts[i] and not row[0].startswith("#")]
    width = int(np.median([filled[i] for i in data[-30:]])) if data else 1
    names = {plain(name) for name in wanted}
    # A row of numbers holds no name, unless a name is a number.
    numbered = any(map(VALUE.fullmatch, names))
    cells = [
        [c.lstrip("#") for c in row] if numbered or counts[i] < filled[i] else []
        for i, row in enumerate(rows)
    ]
    hits = [
        len(names & {*map(plain, row), *(plain(without_unit(c)) for c in row)}) for row in cells
    ]
    if max(hits, default=0):
        # Prose above a table can mention its columns, so prefer a row of the table's own width.
        best = [i for i, count in enumerate(hits) if count == max(hits)]
        return min(best, key=lambda i: (rows[i][0].startswith("#"), abs(filled[i] - width), i))
    least = min((counts[i] for i in data[-30:]), default=0)
    first = next((i for i in data if counts[i] >= least and filled[i] > width / 2), 0)
    above = [i for i in range(first) if filled[i]]
    # Where series start one after another, the first rows of data are short.
    named = [i for i in above if not counts[i] and filled[i] > width / 2]
    named = named or [i for i in above if not _values(rows[i][:1])]
    return (named or above or [first])[-1]


def _padded(rows: list[list[str]]) -> pd.DataFrame:
    width = max(map(len, rows), default=0)
    return pd.DataFrame([row + [""] * (width - len(row)) for row in rows], dtype=str)


def _by_position(lines: list[str], width: int, start: int) -> pd.DataFrame:
    """Split at blanks. Where a row is short, its values go to the columns they stand under."""
    rows = [_split(line, " ") if '"' in line else line.split() for line in lines]
    full = [i for i, row in enumerate(rows) if len(row) == width]
    for i, row in enumerate(rows):
        if not 0 < len(row) < width or not full or not _values(row[:1]):
            continue
        near = full[min(int(np.searchsorted(full, i)), len(full) - 1)]
        spans = [word.span() for word in re.finditer(r"\S+", lines[near])]
        placed = [""] * len(spans)
        for word in re.finditer(r"\S+", lines[i]):
            under = [j for j, (a, b) in enumerate(spans) if a < word.end() and word.start() < b]
            aligned = len(under) == 1 and bool({*word.span()} & {*spans[under[0]]})
            if not aligned or placed[under[0]] or ("  " not in lines[near] and word.start()):
                raise InputError(
                    f"line {start + i + 1} has {len(row)} of {width} values, and blanks alone do "
                    "not tell which is missing. Write NA in its place."
                )
            placed[under[0]] = word.group()
        rows[i] = placed
    return _padded(rows)


def text_table(text: str, form: TableFormat, wanted: Sequence[str]) -> pd.DataFrame:
    """Return a text file's cells under their column names, indexed by line number."""
    if "\0" in text[:10_000]:
        raise InputError("it is not a table of text. Give it the suffix of its real format.")
    if "\r" in text:
        text = text.replace("\r\n", "\n").replace("\r", "\n")
    lines = _opening(text.split("\n", LOOK_AHEAD)[:LOOK_AHEAD])
    separator = form.separator or _separator(lines)
    rows = [_split(re.sub(r"^\s*#+\s*", "#", line), separator) for line in lines]
    start = 0 if form.columns else find_header(rows, wanted) + 1
    header = form.columns or [cell.lstrip("#") for cell in rows[start - 1]]
    body = "".join(text.split("\n", start)[start:])
    body = COMMENT.sub("", body) if "#" in body else body
    if separator == " ":
        cells = _by_position(body.split("\n"), len(header), start)
    else:
        width = max(len(header), *(len(row) for row in rows[start:]), 1)
        limits.require_within(width, limits.TABLE_COLUMNS, "its number of columns", "Split it.")
        try:
            cells = pd.read_csv(
                io.StringIO(body),
                sep=separator,
                names=range(width + 1),
                dtype=str,
                na_filter=False,
                skip_blank_lines=False,
                skipinitialspace=True,
            )
        except pd.errors.ParserError as error:
            raise InputError(
                f"its rows do not line up, counting from line {start + 1} "
                f"({str(error).strip()}). Look there for a stray separator or quote."
            ) from error
    return named(cells.set_axis(np.arange(len(cells)) + start + 1), header, form)


def sheet_table(rows: list[list[str]], form: TableFormat, wanted: Sequence[str]) -> pd.DataFrame:
    start = (
        0
        if form.columns
        else find_header(rows[: max(min(LOOK_AHEAD, 20_000 // len(rows[0])), 50)], wanted) + 1
    )
    body = [[] if COMMENT.match(row[0]) else row for row in rows[start:]]
    cells = _padded(body).set_axis(np.arange(start, len(rows)) + 1)
    return named(cells, form.columns or rows[start - 1], form)


def _is_units(row: list[str], below: list[str]) -> bool:
    """Tell a row of units from a row of data whose numbers are missing or mistyped."""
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
        note = len(last) == 1 < sum(map(bool, row(0))) and prose and not _values(last)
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
            f"({len(header)}). Quote any value that contains the separator, or name every column."
        )
    columns += [pa.repeat("", len(cells))] * (len(header) - len(columns))
    kept = {
        i: TEXT.__from_arrow__(column.take(rows)) for i, column in enumerate(columns[: len(header)])
    }
    names = [name or f"column {i + 1}" for i, name in enumerate(header)]
    return pd.DataFrame(kept, lines, copy=False).set_axis(names, axis=1)
