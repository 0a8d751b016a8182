"""Read yearly series of an ensemble's members, or of the observations."""

import glob
from collections.abc import Iterator
from pathlib import Path

import numpy as np
import pandas as pd

from climreg.errors import InputError, about, listed
from climreg.io.fetch import locate, locate_one
from climreg.io.fields import read_yearly_field
from climreg.io.layout import text_table
from climreg.io.netcdf import choose_variable, find_axis, opened, read_grid
from climreg.io.tables import Table, read_table
from climreg.io.text import decode, open_archive
from climreg.io.timeaxis import decode_stamps
from climreg.io.yearly import TIME_NAMES, by_year, calendar_times, time_column, value_columns
from climreg.methods.ensemble.quantities import reduced, year_weights
from climreg.methods.ensemble.settings import Observed
from climreg.settings.base import TableFormat
from climreg.settings.fields import FieldReading, Season
from climreg.sources import NETCDF, Readable


def _table_series(table: Table, variable: str | None) -> pd.DataFrame:
    time = time_column(table, None)
    if variable and not (glob.has_magic(variable) and not table.has(variable)):
        values = table.formula(variable).to_frame(variable)
    else:
        values = table.matrix(value_columns(table, time, [variable or "*"]))
    with about(table.source):
        return by_year(values, calendar_times(table, time, False), Season())


def _netcdf_series(path: Readable, variable: str | None, reading: FieldReading) -> pd.DataFrame:
    """Read a field's area mean, or series that are laid out by member and time."""
    with opened(path) as dataset:
        values = choose_variable(dataset, variable)
        time = find_axis(dataset, values, "time")
        if time is not None and read_grid(dataset, values)[0].size == 1:
            stamps = decode_stamps(time.values, None, time.attrs, reading)
            columns = pd.DataFrame(
                values.transpose(time.dims[0], ...).values.reshape(len(stamps), -1)
            )
            times = pd.Series(stamps["year"] + (stamps["month"] - 0.5) / 12)
            return by_year(columns.rename(columns=lambda i: f"member {i + 1}"), times, Season())
    field = read_yearly_field([path], variable, reading, Season())
    area, normal = np.cos(np.radians(field.lat)), field.mean("year")
    mean = (field - normal).weighted(area).mean(["lat", "lon"]) + normal.weighted(area).mean()
    return mean.to_pandas().to_frame(path.stem)


def _each_file(
    path: Readable, variable: str | None, form: TableFormat, reading: FieldReading
) -> Iterator[tuple[str, pd.DataFrame]]:
    if path.suffix.lower() in NETCDF:
        yield path.stem, _netcdf_series(path, variable, reading)
    elif isinstance(path, Path) and path.suffix.lower() == ".zip":
        with about(path), open_archive(path) as archive:
            for name in sorted(
                n for n in archive.namelist() if not n.endswith("/") and "/." not in f"/{n}"
            ):
                with about(name):
                    table = Table(
                        text_table(decode(archive.read(name)), form, TIME_NAMES), name, form
                    )
                    yield Path(name).stem, _table_series(table, variable)
    else:
        yield path.stem, _table_series(read_table(path, form, TIME_NAMES), variable)


def member_series(
    sources: list[str], variable: str | None, form: TableFormat, reading: FieldReading
) -> pd.DataFrame:
    """Return a column for each member: one a file or, from a single file, one a column."""
    paths = [path for source in sources for path in locate(source)]
    found = [pair for path in paths for pair in _each_file(path, variable, form, reading)]
    if len(found) == 1:
        return found[0][1]
    for name, table in found:
        if table.shape[1] != 1:
            raise InputError(
                f"{name}: the variable is ambiguous ({listed(table.columns)}). Set `variable`."
            )
    names = [name for name, _ in found]
    keys = [name if names.count(name) == 1 else f"{name} {i + 1}" for i, name in enumerate(names)]
    return pd.concat([table.iloc[:, 0] for _, table in found], axis=1, keys=keys)


def observed_series(observed: Observed, reading: FieldReading) -> tuple[pd.DataFrame, pd.Series]:
    """Return the realisations, and each year's stated error."""
    path = locate_one(observed.data)
    series = member_series([observed.data], observed.variable, observed.format, reading)
    if series.shape[1] > 1 and not observed.variable and path.suffix.lower() not in NETCDF:
        raise InputError(
            f"{path}: the variable is ambiguous ({listed(series.columns)}). Set `variable`; '*'"
            " takes all as realisations."
        )
    if not observed.error:
        return series, pd.Series(0.0, series.index)
    errors = member_series([observed.data], observed.error, observed.format, reading).iloc[:, 0]
    if (errors < 0).any():
        raise InputError(
            f"{path}: column '{observed.error}' has a negative uncertainty. Correct it."
        )
    return series, errors


def observe(observed: Observed, reading: FieldReading) -> tuple[pd.Series, float]:
    """Return the quantity in each realisation, and the variance of its other errors."""
    series, errors = observed_series(observed, reading)
    weights = year_weights(observed)
    with about(observed.data):
        return reduced(series, observed), observed.sd**2 + np.sum(
            (weights * errors.reindex(weights.index)) ** 2
        )
