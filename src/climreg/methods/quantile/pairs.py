"""Read forecasts, with their observations if known, into one row for each site, issue and lead."""

from collections.abc import Sequence

import numpy as np
import pandas as pd
from pandas.api.types import is_numeric_dtype

from climreg.arrays import Array
from climreg.errors import InputError, about, listed
from climreg.io.cells import refuse
from climreg.io.header import plain
from climreg.io.tables import Table
from climreg.io.times import read_times
from climreg.methods.quantile.candidates import LEVELS, MEMBERS
from climreg.methods.quantile.scores import ensemble_crps
from climreg.methods.quantile.settings import PairColumns

KEYS = ["site", "lead", "issue"]
HOUR = pd.Timedelta(hours=1)
MONTH_HOURS = 730.5


def dates(table: Table, name: str) -> pd.Series:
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
    if not (columns.valid_time or columns.issue_time):
        raise InputError("give exactly two of `valid_time`, `issue_time` and `lead`.")
    if not columns.valid_time:
        issue = dates(table, str(columns.issue_time))
        return issue, issue + _leads(table, columns)
    valid = dates(table, columns.valid_time)
    return (
        dates(table, columns.issue_time) if columns.issue_time else valid - _leads(table, columns)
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
    roles = [
        columns.observed,
        columns.valid_time,
        columns.issue_time,
        columns.lead,
        columns.site,
        columns.member,
    ]
    taken = {plain(name) for name in [*roles, *columns.predictors] if name}
    if names := [name for name in table.matching(columns.forecast) if plain(name) not in taken]:
        return names
    raise InputError("`forecast` names only columns that have another role. Name the forecast's.")


def _quantiles(members: Array) -> Array:
    """Summarise each row's members, of which some may be missing."""
    last = np.maximum(np.isfinite(members).sum(axis=1, keepdims=True) - 1, 0)
    place, ordered = np.clip(LEVELS * (last + 1) - 0.5, 0, last), np.sort(members)
    low, high = (np.take_along_axis(ordered, f(place).astype(int), 1) for f in (np.floor, np.ceil))
    return low + (high - low) * (place % 1)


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
    tolerance = max(tolerance, 72 * HOUR)
    return pd.merge_asof(
        pairs.sort_values("issue"), right, on="issue", by="site", tolerance=tolerance
    )


def _by_member(
    rows: pd.DataFrame, values: pd.DataFrame, names: pd.Series
) -> tuple[pd.DataFrame, pd.DataFrame]:
    """Turn a row for each member into a column for each."""
    if values.shape[1] > 1:
        raise InputError("with `member`, `forecast` must name one column. Name that of the values.")
    long = rows.assign(member=names, value=values.iloc[:, 0]).dropna(subset=KEYS).drop_duplicates()
    if (twice := long.duplicated([*KEYS, "member"])).any():
        raise InputError(
            f"line {twice.idxmax()} repeats a member with other values. Remove one, or set `site`."
        )
    rows = long.drop(columns=["member", "value"]).drop_duplicates()
    wide = long.pivot(index=KEYS, columns="member", values="value")
    return rows, wide.reindex(pd.MultiIndex.from_frame(rows[KEYS])).set_axis(rows.index)


def _rows(
    table: Table, columns: PairColumns, record: pd.DataFrame | None, observed: bool
) -> pd.DataFrame:
    issue, valid = (times.astype("datetime64[us]") for times in _times(table, columns))
    members = table.matrix(_members(table, columns))
    site, lead = (
        table.text(columns.site) if columns.site else "all",
        _lead_hours(issue, valid, columns),
    )
    rows = pd.DataFrame(
        {"site": site, "lead": lead, "issue": issue, "valid": valid, "observed": np.nan}
    )
    if record is not None:
        rows["observed"] = (
            record.set_index(["site", "valid"])
            .observed.reindex(pd.MultiIndex.from_frame(rows[["site", "valid"]]))
            .to_numpy()
        )
        if observed and rows.observed.isna().all():
            raise InputError(
                "no observation has the site and valid time of a forecast. Check both files'"
                " sites and time zones."
            )
    elif observed or table.has(columns.observed):
        rows["observed"] = table.numbers(columns.observed)
    rows = rows.join(table.matrix(columns.predictors).add_prefix("predictor "))
    if columns.member:
        rows, members = _by_member(rows, members, table.text(columns.member))
    rows = rows.assign(forecast=members.mean(axis=1), spread=members.std(axis=1))
    # Scored here, because only the members' quantiles are kept.
    rows["raw_crps"] = ensemble_crps(members.to_numpy(), rows.observed.to_numpy())
    if members.shape[1] > 1:
        rows[MEMBERS] = _quantiles(members.to_numpy())
    return rows


def select_pairs(
    table: Table, columns: PairColumns, record: pd.DataFrame | None = None, *, observed: bool = True
) -> tuple[pd.DataFrame, dict[str, int]]:
    """Return the forecasts, and counts of the rows that were set aside."""
    with about(table.source):
        rows = _rows(table, columns, record, observed)
        placed = rows.dropna(subset=KEYS)
        distinct = placed.drop_duplicates()
        forecasts = distinct[distinct.lead > 0]
        if (twice := forecasts.duplicated(KEYS)).any():
            raise InputError(
                f"line {twice.idxmax()} repeats a site, issue time and lead with other values. "
                "Remove one of them or, if they are different sites or members, set `site` or"
                " `member`."
            )
        if forecasts.empty:
            raise InputError("it has no row with a positive lead time. Check `lead` and the times.")
    pairs = _latest(
        forecasts,
        distinct if record is None else record.assign(lead=0),
        {"observed": "persistence"},
    )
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
