"""Split a text file or a sheet into the cells of its table."""

import csv
import io
import re
from collections.abc import Sequence

import numpy as np
import pandas as pd

from climreg import limits
from climreg.errors import InputError
from climreg.io.body import named
from climreg.io.header import (
    TAIL,
    Rows,
    count_names,
    count_values,
    find_header,
    footer_length,
    plain,
)
from climreg.settings.base import TableFormat

SEPARATORS = ["\t", ";", "|", ",", " "]
LOOK_AHEAD = 1000  # lines searched for the header
# A spreadsheet's error values also start with #, and a column's name may start with %.
MARK = r"^[ \t]*\"?(#+(?!N/A|DIV/0|VALUE|REF|NUM|NAME)|%+(?![^\s%]))"
COMMENT = re.compile(f"{MARK}.*$", re.MULTILINE)


def _split(line: str, separator: str) -> list[str]:
    """Split a line. Whatever marks a comment becomes a # before its first cell."""
    if COMMENT.match(line):
        line = re.sub(rf"{MARK}\s*", "#", line)
        separator = "," if separator == " " and "," in line else separator
    line = line.strip().replace("\t", " ") if separator == " " else line
    try:
        cells = next(csv.reader([line], delimiter=separator, skipinitialspace=True), [])
    except csv.Error:
        cells = [line]
    return [cell.strip() for cell in cells]


def _few(lines: list[str]) -> list[str]:
    """Keep enough lines to find a table's edge in; of a wide table, a few will do."""
    sizes = np.cumsum([len(line) * (not line.startswith("#")) for line in lines])
    return lines[: np.searchsorted(sizes, 100_000) + 10]


def _separator(lines: list[str], wanted: Sequence[str]) -> str:
    """Choose the separator that most lines have, and that leaves the most cells whole."""
    body = [line for line in lines if line.strip() and not COMMENT.match(line)][-TAIL:]
    names = {plain(name) for name in wanted}
    naming = [line for line in lines if not line[:1].isdigit()]
    naming = [line for line in naming if any(map(plain(line).__contains__, names))][-TAIL:]

    def score(separator: str) -> float:
        rows = [row for line in body if len(row := _split(line, separator)) > 1]
        if len(rows) <= len(body) / 2:
            return -1
        filled, width = (
            sum(bool(cell) for row in rows for cell in row),
            np.median([*map(len, rows)]),
        )
        heads = (_split(line, separator) for line in naming if not COMMENT.match(line))
        fitting = any(len(head) == width and count_names(head, names) for head in heads)
        whole = sum(map(count_values, rows)) / max(filled, 1)
        return whole + fitting / 2 - 0.08 * SEPARATORS.index(separator)

    return max(SEPARATORS, key=score)


def _padded(rows: list[list[str]]) -> pd.DataFrame:
    width = max(map(len, rows), default=0)
    return pd.DataFrame([row + [""] * (width - len(row)) for row in rows], dtype=str)


def _by_position(lines: list[str], width: int, start: int) -> pd.DataFrame:
    """Split at blanks. Where a row is short, its values go to the columns they stand under."""
    rows = [_split(line, " ") if '"' in line else line.split() for line in lines]
    full = [i for i, row in enumerate(rows) if len(row) == width]
    for i, row in enumerate(rows):
        if not 0 < len(row) < width or not full or not count_values(row[:1]):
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


def _delimited(body: str, separator: str, width: int, start: int) -> pd.DataFrame:
    options = {"na_filter": False, "skip_blank_lines": False, "skipinitialspace": True}
    try:
        return pd.read_csv(
            io.StringIO(body), sep=separator, names=range(width + 1), dtype=str, **options
        )
    except pd.errors.ParserError as error:
        raise InputError(
            f"its rows do not line up, counting from line {start + 1} "
            f"({str(error).strip()}). Look there for a stray separator or quote."
        ) from error


def text_table(text: str, form: TableFormat, wanted: Sequence[str]) -> pd.DataFrame:
    """Return a text file's cells under their column names, indexed by line number."""
    if "\0" in text[:10_000]:
        raise InputError("it is not a table of text. Give it the suffix of its real format.")
    if "\r" in text:
        text = text.replace("\r\n", "\n").replace("\r", "\n")
    skipped = max(form.lines[0] - 1, 0) if form.lines else 0
    text = "\n".join(text.split("\n")[skipped : form.lines[1]]) if form.lines else text
    lines = _few(text.split("\n", LOOK_AHEAD)[:LOOK_AHEAD])
    separator = form.separator or _separator(lines, wanted)
    rows = [_split(line, separator) for line in lines]
    remedy = "Split it."
    limits.require_within(
        max(map(len, rows)), limits.TABLE_COLUMNS, "its number of columns", remedy
    )
    header, start = find_header(rows, wanted, form)
    body = "".join(text.split("\n", start)[start:])
    body = COMMENT.sub("", body) if "#" in body or "%" in body else body
    ending = _few(body.rsplit("\n", 2 * TAIL)[::-1][: 2 * TAIL])[::-1]
    notes = footer_length(rows[start:], [_split(line, separator) for line in ending])
    body = body.rsplit("\n", notes)[0]
    if separator == " ":
        cells = _by_position(body.split("\n"), len(header), skipped + start)
    else:
        width = max(
            len(header), *(len(row) for row in rows[start : start + body.count("\n") + 1]), 1
        )
        cells = _delimited(body, separator, width, skipped + start)
    return named(cells.set_axis(np.arange(len(cells)) + skipped + start + 1), header, form)


def sheet_table(rows: Rows, form: TableFormat, wanted: Sequence[str]) -> pd.DataFrame:
    skipped = max(form.lines[0] - 1, 0) if form.lines else 0
    rows = (rows[skipped : form.lines[1]] if form.lines else rows) or [[""]]
    opening = rows[: max(min(LOOK_AHEAD, 20_000 // len(rows[0])), 50)]
    header, start = find_header(opening, wanted, form)
    body = [[] if COMMENT.match(row[0]) else row for row in rows[start:]]
    body = body[: len(body) - footer_length(body, body[-2 * TAIL :])]
    cells = _padded(body).set_axis(np.arange(len(body)) + skipped + start + 1)
    # A sheet's cells cannot be out of line, so a column without a name does no harm.
    used = [j for j, column in cells.items() if (column != "").any()]
    header = [*header, *[""] * (len(rows[0]) - len(header))]
    header = [name or f"column {j + 1}" * (j in used) for j, name in enumerate(header)]
    return named(cells, header, form)
