"""Tables with a row for each year and a column for each month, which hold one series."""

import calendar
import re
from collections.abc import Sequence

import numpy as np
import pandas as pd

from climreg.io.header import MONTHS, NoHeader, plain
from climreg.io.layout import text_table
from climreg.io.scales import is_time_name
from climreg.settings.base import TableFormat

VALUE_COLUMN = "value"
NAMES = {name[:n].casefold(): i for i, name in enumerate(calendar.month_name) for n in (3, 4, 9)}
# NOAA's three-month seasons, such as DJF, go by their middle month.
NAMES |= {"djfmamjjasondj"[i : i + 3]: i + 1 for i in range(12)}
# NOAA PSL: the first and last year, a row for each year, and the code for a missing value.
PSL = re.compile(
    r"\s*(\d{4})[ \t]+(\d{4})\s*\n[ \t]*\1[ \t](?s:.*?)\n[ \t]*\2[ \t].*(?=\n|$)"
    r"(?=\s+([-+\d.eE]+)[ \t\r]*(?:\n|$))?"
)


def text_or_index(
    text: str, form: TableFormat, wanted: Sequence[str], one_series: bool
) -> tuple[pd.DataFrame, TableFormat]:
    """Read a text table. An index of a year and twelve values needs no header."""
    if psl := PSL.match(text):
        lines = (text.count("\n", 0, psl.end(2)) + 2, psl[0].count("\n") + 1)
        codes = [*(form.missing or []), psl[3]] if psl[3] else form.missing
        form = form.model_copy(update={"lines": form.lines or lines, "missing": codes})
    try:
        return text_table(text, form, wanted), form
    except NoHeader as error:
        if error.width == 13 and (psl or one_series):
            table = text_table(text, form.model_copy(update={"columns": ["year", *MONTHS]}), wanted)
            if (pd.to_numeric(table.year, errors="coerce").diff().iloc[1:] == 1).all():
                return table, form
        raise


def month_columns(names: Sequence[str]) -> list[int]:
    """Return the positions of the columns January to December, if there is one of each."""
    months = [(NAMES.get(plain(name).rstrip("."), 0), i) for i, name in enumerate(names)]
    months = [(m, i) for m, i in months if m and plain(names[i])[:3] == plain(MONTHS[m - 1])]
    return [i for _, i in sorted(months)] if sorted(m for m, _ in months) == [*range(1, 13)] else []


def one_column(frame: pd.DataFrame, months: list[int]) -> pd.DataFrame:
    """Stack the months. Columns after them are summaries, such as yearly means, and are dropped."""
    kept = [i for i, name in enumerate(frame) if i < min(months) or is_time_name(name)]
    long = frame.iloc[np.repeat(np.arange(len(frame)), 12), kept]
    month = np.tile(np.arange(1, 13), len(frame))
    values = pd.Series(frame.iloc[:, months].to_numpy().ravel()).infer_objects().array
    long = long.assign(**{"month": month, VALUE_COLUMN: values})
    return long.set_axis(long.index + month / 100)  # the whole part is still the line's number
