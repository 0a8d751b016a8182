"""Databases with a row for each record, of any length, in one file of values and one of times."""

import csv
import io

import numpy as np
import pandas as pd

from climreg.arrays import Array
from climreg.errors import InputError, about
from climreg.io.cells import BLANKS
from climreg.io.codes import stray_code
from climreg.io.fetch import locate_one
from climreg.io.text import read_text
from climreg.io.yearly import yearly_means
from climreg.settings.fields import Season
from climreg.settings.proxies import ProxyFile
from climreg.sources import Held, Readable


def _rows(path: Readable, entry: ProxyFile) -> dict[str, Array]:
    if isinstance(path, Held):
        raise InputError("`times` goes with files. In memory, give a column for each proxy.")
    found: dict[str, Array] = {}
    with about(path):
        text = io.StringIO(read_text(path), newline="")
        for number, (name, *cells) in enumerate(
            filter(any, csv.reader(text, delimiter=entry.format.separator or ","))
        ):
            try:
                values = np.array(
                    [np.nan if cell.lower() in BLANKS else cell for cell in cells], float
                )
            except ValueError as error:
                if not number:  # the header
                    continue
                raise InputError(
                    f"record '{name}' has a value that is no number ({error}). Correct it."
                ) from error
            if found.setdefault(name, values) is not values:
                raise InputError(f"record '{name}' has two rows. Remove one.")
    return found


def read_ragged(path: Readable, entry: ProxyFile, season: Season) -> pd.DataFrame:
    """Return a column for each record, averaged by calendar year, or over the season."""
    every, columns, form = _rows(locate_one(str(entry.times)), entry), {}, entry.format
    for name, values in _rows(path, entry).items():
        if len(times := every.get(name, np.empty(0))) != len(values):
            raise InputError(
                f"record '{name}' has {len(values)} values, and {len(times)} times in"
                f" {entry.times}. Correct one of them."
            )
        known = np.isfinite(times + values) & ~np.isin(
            values, [c for c in form.missing or [] if isinstance(c, float)]
        )
        if form.missing != [] and (code := stray_code(values[known], np.array(form.real))):
            raise InputError(
                f"record '{name}' has {code:g}, which looks like a code. Add `format:"
                f" {{missing: [{code:g}]}}` or, if it is a measurement, `format:"
                f" {{real: [{code:g}]}}`."
            )
        times, values = (1950 - times if entry.before_present else times)[known], values[known]
        if season.season:
            columns[name] = yearly_means(pd.DataFrame({name: values}), pd.Series(times), season)[
                name
            ]
        else:
            years, place = np.unique(np.floor(times + 1e-6).astype(int), return_inverse=True)
            columns[name] = pd.Series(np.bincount(place, values) / np.bincount(place), years)
    if not columns:
        raise InputError("it has no row of a name and numbers. Check `format: {separator: ...}`.")
    return pd.concat(columns, axis=1).sort_index()
