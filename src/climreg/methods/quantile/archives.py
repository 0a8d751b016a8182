"""Open tables and PI-XML files of forecasts and of observations."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any, NamedTuple

import pandas as pd

from climreg.errors import InputError, about
from climreg.io import fews
from climreg.io.fetch import locate, locate_one
from climreg.io.tables import read_table
from climreg.io.times import time_column
from climreg.methods.quantile.pairs import at_leads, dates, select_pairs
from climreg.methods.quantile.settings import Observations, PairColumns, PairInput
from climreg.settings.base import TableFormat
from climreg.sources import Held
from climreg.units import unit_in


class Pairs(NamedTuple):
    pairs: pd.DataFrame
    set_aside: dict[str, int]
    unit: str


def _from_fews(source: str, parameters: Sequence[str]) -> pd.DataFrame | None:
    paths = [p for p in locate(source) if isinstance(p, Path) and p.suffix.lower() == ".xml"]
    return fews.read_series(paths, parameters) if paths else None


def _record(given: Observations, columns: PairColumns, sites: pd.Series, unit: str) -> pd.DataFrame:
    """Read a file of observations. Without sites of its own, it serves the forecasts' one site."""
    if (rows := _from_fews(given.data, [columns.observed])) is not None:
        if unit and rows.unit.iloc[0].lower() not in ("", unit.lower()):
            raise InputError(
                f"{given.data} is in {rows.unit.iloc[0]}, and the forecasts in {unit}. Export both"
                " in one unit."
            )
        rows = rows[["site", "valid"]].assign(observed=rows.value)
    else:
        table = read_table(locate_one(given.data), given.format, [columns.observed])
        with about(table.source):
            usual = columns.valid_time if table.has(columns.valid_time or "") else None
            rows = pd.DataFrame(
                {
                    "valid": dates(table, time_column(table, given.time or usual)),
                    "observed": table.numbers(columns.observed),
                }
            )
            named = given.site or (
                columns.site if sites.nunique() > 1 or table.has(columns.site or "") else None
            )
            rows["site"] = table.text(named) if named else sites.iloc[0]
    if not columns.site and rows.site.nunique() == 1:
        rows["site"] = "all"
    rows = rows.dropna().drop_duplicates().astype({"valid": "datetime64[us]"})
    if rows.duplicated(["site", "valid"]).any():
        raise InputError(
            f"{given.data}: a site has two values at one time. Remove one, or set `site`."
        )
    return rows


def read_pairs(
    source: str,
    form: TableFormat,
    columns: PairColumns,
    observations: Observations | None = None,
    *,
    observed: bool = True,
) -> Pairs:
    unit = unit_in(columns.observed)
    if (events := _from_fews(source, columns.forecast)) is None:
        wanted = [columns.observed, columns.valid_time, columns.issue_time, *columns.forecast]
        table = read_table(locate_one(source), form, [name for name in wanted if name])
    else:
        if events.issue.isna().all() or (observed and not observations):
            raise InputError(
                f"{source}: PI-XML forecasts need a forecastDate in each series and, for training,"
                " a file of `observations`. Give both."
            )
        roles = {"site": "site", "issue_time": "issue", "valid_time": "valid", "member": "member"}
        columns = columns.model_copy(update=roles | {"forecast": ["value"], "lead": None})
        table, unit = (
            read_table(Held.of(events[[*roles.values(), "value"]], source), TableFormat()),
            events.unit.iloc[0],
        )
    with about(table.source):
        sites = table.text(columns.site).dropna() if columns.site else pd.Series(["all"])
    record = (
        _record(observations, columns, sites, "" if events is None else unit)
        if observations
        else None
    )
    return Pairs(*select_pairs(table, columns, record, observed=observed), unit)


def read_archive(settings: PairInput) -> dict[str, Any]:
    found = read_pairs(settings.data, settings.format, settings, settings.observations)
    return found._asdict() | {"pairs": at_leads(found.pairs, settings.leads)}
