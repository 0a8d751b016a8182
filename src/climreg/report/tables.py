"""Read and write result tables as text. The report needs no pandas, and starts faster for it."""

import csv
import io
import re
from collections.abc import Mapping, Sequence
from itertools import islice
from pathlib import Path

from climreg.io.formulas import guarded, unguarded


def table_anchor(table: str, statistic: str = "") -> str:
    """Name a table on a page, or one row of a table of statistics."""
    return re.sub(r"[^\w.]+", "-", f"table {table} {statistic}".strip())


def read_rows(path: Path, most: int | None = None) -> list[dict[str, str]]:
    with path.open(encoding="utf-8", newline="") as stream:
        rows = islice(csv.DictReader(stream), most)
        return [{unguarded(key): unguarded(cell) for key, cell in row.items()} for row in rows]


def csv_text(rows: Sequence[Mapping[str, str]], columns: Sequence[str]) -> str:
    stream = io.StringIO()
    writer = csv.writer(stream, lineterminator="\n")
    writer.writerows([columns, *([guarded(row[name]) for name in columns] for row in rows)])
    return stream.getvalue()
