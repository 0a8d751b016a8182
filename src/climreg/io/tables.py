"""The one table reader: text, spreadsheets, R data and Parquet, behind one interface."""

import re
import warnings
import zipfile
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from fnmatch import fnmatchcase
from functools import cached_property
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd
import pyarrow as pa
from pandas.api.types import is_datetime64_any_dtype, is_numeric_dtype

from climreg import limits
from climreg.errors import InputError, about, listed, suggestion
from climreg.io import cells
from climreg.io.layout import plain, sheet_table, text_table
from climreg.io.text import open_archive, read_text, require_table_size
from climreg.settings.base import TableFormat
from climreg.settings.formula import combination
from climreg.sources import NETCDF, Held, Readable

SPREADSHEETS = (".xlsx", ".xlsm", ".xlsb", ".xls", ".ods")
R_FILES = (".rda", ".rdata", ".rds")


@dataclass
class Table:
    """Columns as they were saved, converted on request so that errors can name file and line."""

    frame: pd.DataFrame
    source: str = "the table"
    form: TableFormat = field(default_factory=TableFormat)

    @classmethod
    def of(cls, frame: pd.DataFrame, form: TableFormat, source: str = "the table") -> "Table":
        """Wrap a data frame. A named index counts as a column, and so does one of dates."""
        if isinstance(frame.index, pd.PeriodIndex):
            frame = frame.to_timestamp()
        if isinstance(frame.index, pd.DatetimeIndex) and frame.index.name is None:
            frame = frame.rename_axis("time")
        levels = [name for name in frame.index.names if name is not None and name not in frame]
        frame = (
            frame.reset_index(levels).rename(columns=str) if levels else frame.rename(columns=str)
        )
        return cls(frame.set_axis(np.arange(len(frame)) + 1), source, form)

    @cached_property
    def _positions(self) -> dict[str, list[int]]:
        positions: dict[str, list[int]] = {}
        for position, name in enumerate(self.columns):
            positions.setdefault(plain(name), []).append(position)
        return positions

    @cached_property
    def _decimal_marks(self) -> set[str]:
        sample = self.frame.head(200).to_numpy().ravel()
        return cells.decimal_marks([cell for cell in sample if isinstance(cell, str)])

    @cached_property
    def columns(self) -> list[str]:
        return list(self.frame.columns)

    def has(self, name: str) -> bool:
        return plain(name) in self._positions

    def column(self, name: str) -> pd.Series:
        """Find a column, whatever its letter case and spaces."""
        found = self._positions.get(plain(name), [])
        found = [i for i in found if self.columns[i] == name] or found
        if not found:
            hint = suggestion(name, self.columns)
            raise InputError(f"{self.source}: there is no column '{name}'. {hint}")
        if len(found) > 1:
            raise InputError(f"{self.source}: several columns are called '{name}'. Rename one.")
        return self.frame.iloc[:, found[0]].rename(name)

    def matching(self, patterns: Sequence[str]) -> list[str]:
        """Expand names that may contain * into column names."""
        names: list[str] = []
        for pattern in patterns:
            found = [name for name in self.columns if fnmatchcase(plain(name), plain(pattern))]
            names += found if found and not self.has(pattern) else [str(self.column(pattern).name)]
        return list(dict.fromkeys(names))

    def text(self, name: str) -> pd.Series:
        return self.column(name).astype(str).str.strip().replace("", np.nan)

    def _parsed(self, name: str) -> pd.Series:
        column = self.column(name)
        if is_numeric_dtype(column):
            return column.astype(float)
        return cells.parse_numbers(column, self.form, self._decimal_marks)

    def numbers(self, name: str) -> pd.Series:
        with about(self.source):
            return cells.without_codes(self._parsed(name), self.form.missing)

    def matrix(self, names: Sequence[str]) -> pd.DataFrame:
        return pd.DataFrame(
            {name: self.numbers(name).to_numpy() for name in names}, self.frame.index
        )

    def formula(self, text: str) -> pd.Series:
        """Read a column, or a sum of columns such as 'rsdt - rsut - rlut'."""
        if self.has(text) or not re.search(r"[+-]|^[\d.]+[ *]", text):
            return self.numbers(text)
        with about(self.source):
            weights = dict(zip(self.columns, combination(text, self.columns)))
        return sum(weight * self.numbers(name) for name, weight in weights.items() if weight)

    def is_numeric(self, name: str) -> bool:
        """Tell whether most of a column's entries are numbers."""
        column = self.column(name)
        sample = cells.present(column.head(1000), self.form.missing)
        share = sample.str.fullmatch(r"[+\-−]?[\d '’\u00a0\u202f]*[.,]?[\d.,]*\d([eEdD][+-]?\d+)?")
        dotted = sample.str.fullmatch(r"\d\d?\.\d\d?\.\d+|\d{4}\.\d\d?\.\d\d?")
        return is_numeric_dtype(column) or bool((share & ~dotted).sum() > len(sample) / 2)

    def is_words(self, name: str) -> bool:
        """Tell whether a column holds text and not a single number, as remarks do."""
        if self.is_numeric(name):
            return False
        entries = cells.present(self.column(name), self.form.missing)
        return not entries.empty and not entries.str.match(r"[-+−.]?\d").any()

    def times(self, name: str, *, ages: bool = False) -> pd.Series:
        """Read a column as dates or, if it holds plain numbers, as numbers."""
        column = self.column(name)
        with about(self.source):
            if is_datetime64_any_dtype(column):
                return pd.to_datetime(column, utc=True).dt.tz_localize(None)
            if self.form.dates or not self.is_numeric(name):
                return cells.parse_dates(column, self.form).reindex(column.index)
            values = self.numbers(name)
            dates = None if ages else cells.packed_dates(values)
            return values if dates is None else dates


def read_r(path: Path) -> dict[str, Any]:
    """Return the objects in an R file by name."""
    import rdata  # slow to load

    require_table_size(path)
    try:
        with warnings.catch_warnings(action="ignore"):
            if path.suffix.lower() == ".rds":
                return {path.stem: rdata.read_rds(path)}
            return {str(name): value for name, value in rdata.read_rda(path).items()}
    except Exception as error:  # rdata raises many kinds for a damaged file
        raise InputError(f"it cannot be read as R data ({error}). Get an intact copy.") from error


def _cell_text(cell: object) -> str:
    return str(int(cell)) if isinstance(cell, float) and cell.is_integer() else str(cell).strip()


def _read_sheets(path: Path, form: TableFormat, wanted: Sequence[str]) -> dict[str, pd.DataFrame]:
    from python_calamine import CalamineError, load_workbook

    if zipfile.is_zipfile(path):
        open_archive(path).close()
    tables, failures = {}, []
    try:
        book = load_workbook(path)
        for name in book.sheet_names:
            rows = book.get_sheet_by_name(name, load_merged_cells=False).to_python(
                skip_empty_area=False
            )
            try:
                if rows:
                    tables[name] = sheet_table([[*map(_cell_text, r)] for r in rows], form, wanted)
            except InputError as error:  # another sheet may be the one that is wanted
                failures.append(error)
    except CalamineError as error:
        raise InputError(f"it cannot be read as a spreadsheet ({error}). Save it again.") from error
    if failures and not tables:
        raise failures[0]
    return tables


def _choose(tables: Mapping[str, pd.DataFrame], form: TableFormat, wanted: Sequence[str]) -> Any:
    """Take the sheet or R object that is named, or the only one that has the wanted columns."""
    if not tables:
        raise InputError("it holds no table.")
    if form.sheet:
        if form.sheet not in tables:
            raise InputError(f"there is no sheet '{form.sheet}'. {suggestion(form.sheet, tables)}")
        return tables[form.sheet]
    names = {plain(name) for name in wanted}
    hits = {name: len(names & {*map(plain, table.columns)}) for name, table in tables.items()}
    best = [name for name, count in hits.items() if count == max(hits.values())]
    if len(best) > 1:
        raise InputError(
            f"it holds several tables ({listed(best)}). Add `format: {{sheet: NAME}}`."
        )
    return tables[best[0]]


def _read_parquet(path: Path) -> pd.DataFrame:
    import pyarrow.parquet as pq

    try:
        metadata = pq.read_metadata(path)
        size = metadata.num_rows * metadata.num_columns * 8
        limits.require_within(
            size, limits.UNPACKED_BYTES, "its unpacked size in bytes", "Split it."
        )
        return pd.read_parquet(path)
    except (OSError, pa.ArrowException) as error:
        raise InputError(f"it cannot be read as Parquet ({error}). Get an intact copy.") from error


def _read_object(path: Readable) -> pd.DataFrame:
    if isinstance(path, Held) and not path.is_netcdf:
        return pd.DataFrame(path.content)
    # xarray is slow to load, and most tables are text.
    from climreg.io.netcdf import opened
    from climreg.io.objects import as_table

    if isinstance(path, Held):
        return as_table(path.content)
    with opened(path) as dataset:
        return as_table(dataset)


def read_table(
    path: Readable, form: TableFormat | None = None, wanted: Sequence[str] = ()
) -> Table:
    """Read a table. The names of the columns that are wanted help to find its header."""
    form = form or TableFormat()
    suffix = path.suffix.lower()
    with about(path):
        if isinstance(path, Held) or suffix in NETCDF:
            if (frame := _read_object(path)).empty:
                raise InputError("it has no rows of data.")
            return Table.of(frame, form, str(path))
        require_table_size(path)
        with path.open("rb") as stream:
            magic = stream.read(4)
        if suffix in SPREADSHEETS:
            return Table(_choose(_read_sheets(path, form, wanted), form, wanted), str(path), form)
        if suffix in R_FILES or magic in (b"RDX2", b"RDX3"):
            frames = {k: v for k, v in read_r(path).items() if isinstance(v, pd.DataFrame)}
            return Table.of(_choose(frames, form, wanted), form, str(path))
        if magic == b"PAR1":
            return Table.of(_read_parquet(path), form, str(path))
        return Table(text_table(read_text(path), form, wanted), str(path), form)
