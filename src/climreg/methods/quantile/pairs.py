"""Read forecasts, with their observations if known, into one row for each site, issue and lead."""

from collections.abc import Sequence
from typing import Any

import numpy as np
import pandas as pd
from pandas.api.types import is_numeric_dtype

from climreg.errors import InputError, about, listed
from climreg.io.cells import refuse
from climreg.io.fetch import locate_one
from climreg.io.header import plain
from climreg.io.tables import Table, read_table
from climreg.io.times import read_times
from climreg.methods.quantile.scores import ensemble_crps
from climreg.methods.quantile.settings import PairColumns, PairInput
from climreg.settings.base import TableFormat
from climreg.units import unit_in

KEYS = ["site", "lead", "issue"]
HOUR = pd.Timedelta(hours=1)
MONTH_HOURS = 730.5


def _dates(table: Table, name: str) -> pd.Series:
    times = read_times(table, name)
    if is_numeric_dtype(times):
        raise InputError(
            f"column '{name}' holds numbers, not dates. Save them as dates, or give their spelling"
            " in `format: {dates: ...}`."
        )
    return times.astype("datetime64[us]")


def _leads(table: Table, columns: PairColumns) -> pd.Series:
    if not isinstance(columns.lead, str):
        return pd.to_timedelta(pd.Series(columns.lead, table.frame.index), columns.lead_unit)
    if table.is_numeric(columns.lead):
        return pd.to_timedelta(table.numbers(columns.lead), columns.lead_unit)
    text = table.text(columns.lead)
    leads = pd.to_timedelta(text, errors="coerce")
    if (bad := leads.isna() & text.notna()).any():
        raise refuse(text[bad], "which is not a lead time. Write it as 6, 6h or PT6H.")
    return leads


def _times(table: Table, columns: PairColumns) -> tuple[pd.Series, pd.Series]:
    if not columns.valid_time:
        issue = _dates(table, str(columns.issue_time))
        return issue, issue + _leads(table, columns)
    valid = _dates(table, columns.valid_time)
    return (
        _dates(table, columns.issue_time) if columns.issue_time else valid - _leads(table, columns)
    ), valid


def _lead_hours(issue: pd.Series, valid: pd.Series, columns: PairColumns) -> pd.Series:
    """Count calendar months as equal, so that a month ahead is one lead time all year."""
    hours = (valid - issue) / HOUR
    aligned = (valid.dt.day == issue.dt.day) | (valid.dt.is_month_end & issue.dt.is_month_end)
    if (
        columns.lead is None
        and (hours.isna() | (aligned & ~hours.between(0, 600, "neither"))).all()
    ):
        return (hours / MONTH_HOURS).round() * MONTH_HOURS
    return hours


def _members(table: Table, columns: PairColumns) -> list[str]:
    """Expand the forecast's pattern, which must not take in a column with another role."""
    roles = [columns.observed, columns.valid_time, columns.issue_time, columns.lead, columns.site]
    taken = {plain(name) for name in [*roles, *columns.predictors] if name}
    if names := [name for name in table.matching(columns.forecast) if plain(name) not in taken]:
        return names
    raise InputError("`forecast` names only columns that have another role. Name the forecast's.")


def _latest(pairs: pd.DataFrame, known: pd.DataFrame, names: dict[str, str]) -> pd.DataFrame:
    """Attach the last value that was valid at each issue time, unless it is stale."""
    known = (
        known.dropna(subset=list(names))
        .sort_values(["valid", "lead"])
        .drop_duplicates(["site", "valid"])
    )
    step = known.groupby("site").valid.diff().median()
    right = known[["site", "valid", *names]].rename(columns=names | {"valid": "issue"})
    tolerance = (step.round("s") if pd.notna(step) else HOUR) - pd.Timedelta(seconds=1)
    return pd.merge_asof(
        pairs.sort_values("issue"), right, on="issue", by="site", tolerance=tolerance
    )


def select_pairs(
    table: Table, columns: PairColumns, *, observed: bool = True
) -> tuple[pd.DataFrame, dict[str, int]]:
    """Return the forecasts, and counts of the rows that were set aside."""
    with about(table.source):
        issue, valid = (times.astype("datetime64[us]") for times in _times(table, columns))
        members = table.matrix(_members(table, columns))
        truth = (
            table.numbers(columns.observed) if observed or table.has(columns.observed) else np.nan
        )
        rows = pd.DataFrame(
            {
                "site": table.text(columns.site) if columns.site else "all",
                "lead": _lead_hours(issue, valid, columns),
                "issue": issue,
                "valid": valid,
            }
        )
        rows = rows.assign(
            observed=truth, forecast=members.mean(axis=1), spread=members.std(axis=1)
        )
        # Scored here, because the members themselves are not kept.
        rows["raw_crps"] = ensemble_crps(members.to_numpy(), rows.observed.to_numpy())
        rows = rows.join(table.matrix(columns.predictors).add_prefix("predictor "))
        placed = rows.dropna(subset=KEYS)
        distinct = placed.drop_duplicates()
        forecasts = distinct[distinct.lead > 0]
        if (twice := forecasts.duplicated(KEYS)).any():
            raise InputError(
                f"line {twice.idxmax()} repeats a site, issue time and lead with other values. "
                "Remove one of them or, if they are different sites, set `site`."
            )
        if forecasts.empty:
            raise InputError("it has no row with a positive lead time. Check `lead` and the times.")
    pairs = _latest(forecasts, distinct, {"observed": "persistence"})
    pairs = _latest(
        pairs, forecasts, {"observed": "latest_observed", "forecast": "latest_forecast"}
    )
    counts = {
        "without a site or time": len(rows) - len(placed),
        "exact repeats": len(placed) - len(distinct),
        "with a lead of 0 or less": len(distinct) - len(forecasts),
    }
    return pairs.sort_values(KEYS, ignore_index=True), counts


def at_leads(pairs: pd.DataFrame, leads: Sequence[float]) -> pd.DataFrame:
    if absent := set(leads) - set(pairs.lead):
        raise InputError(
            f"there is no lead time of {min(absent):g} hours. There are:"
            f" {listed(f'{h:g}' for h in sorted(set(pairs.lead)))}."
        )
    return pairs[pairs.lead.isin(leads)] if leads else pairs


def read_pairs(
    source: str, form: TableFormat, columns: PairColumns, *, observed: bool = True
) -> tuple[pd.DataFrame, dict[str, int]]:
    wanted = [
        name
        for name in (columns.observed, columns.valid_time, columns.issue_time, *columns.forecast)
        if name
    ]
    return select_pairs(read_table(locate_one(source), form, wanted), columns, observed=observed)


def read_archive(settings: PairInput) -> dict[str, Any]:
    pairs, set_aside = read_pairs(settings.data, settings.format, settings)
    return {
        "pairs": at_leads(pairs, settings.leads),
        "set_aside": set_aside,
        "unit": unit_in(settings.observed),
    }
