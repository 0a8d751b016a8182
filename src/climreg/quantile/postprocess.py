"""Train a post-processor on an archive, and apply it to new forecasts."""

from collections.abc import Mapping
from dataclasses import dataclass

import numpy as np
import pandas as pd

from climreg.errors import InputError, listed
from climreg.quantile.curves import FEW, tail_points
from climreg.quantile.model import Postprocessor, complete, fit_groups
from climreg.result import ESTIMATES, Result, paragraphs
from climreg.settings.base import TableFormat
from climreg.settings.quantile import PairColumns, Training


@dataclass(frozen=True, kw_only=True, repr=False)
class TrainingResult(Result):
    estimates: pd.DataFrame
    skipped: pd.DataFrame
    model: Postprocessor


@dataclass(frozen=True, kw_only=True, repr=False)
class ForecastResult(Result):
    forecasts: pd.DataFrame


def coefficient_table(model: Postprocessor) -> pd.DataFrame:
    rows = [
        (
            "quantile",
            term.removeprefix("predictor "),
            value,
            np.nan,
            np.nan,
            np.nan,
            level,
            group.site,
            group.lead,
        )
        for group in model.groups
        for level, values in zip(model.settings.quantiles, group.coefficients)
        for term, value in zip(group.terms, values)
    ]
    return pd.DataFrame(
        rows,
        columns=[
            *ESTIMATES,
            "quantile",
            "site",
            "lead",
        ],
    )


def train(
    pairs: pd.DataFrame,
    set_aside: Mapping[str, int],
    columns: PairColumns,
    form: TableFormat,
    settings: Training,
) -> TrainingResult:
    groups, skipped = fit_groups(pairs, settings)
    model = Postprocessor(columns=columns, settings=settings, table_format=form, groups=groups)
    counts = {**set_aside, "incomplete": len(pairs) - len(complete(pairs, settings))}
    shaky = sum(tail_points(group.pairs, settings.quantiles) < FEW for group in groups)
    finding = paragraphs(
        f"The saved model is trained on all {sum(g.pairs for g in groups):,} pairs; sites and lead"
        f" times fitted: {len(groups)}."
        + (
            f" Another {len(skipped)} could not be fitted, and are listed below."
            if len(skipped)
            else ""
        )
        + (
            f" In {shaky}, the most extreme quantile rests on fewer than {FEW} points."
            if shaky
            else ""
        ),
        f"Rows set aside: {listed(f'{n:,} {why}' for why, n in counts.items() if n)}."
        if any(counts.values())
        else "",
    )
    return TrainingResult(
        finding=finding, estimates=coefficient_table(model), skipped=skipped, model=model
    )


def apply_model(
    model: Postprocessor, pairs: pd.DataFrame, thresholds: list[float]
) -> ForecastResult:
    """Give quantiles for each new forecast, or a status that says why there are none."""
    groups = {(group.site, group.lead): group for group in model.groups}
    parts = []
    for key, rows in pairs.groupby(["site", "lead"]):
        table = rows[["site", "issue", "valid", "lead", "forecast", "observed"]].reset_index(
            drop=True
        )
        if not (group := groups.get(key)):
            known = any(site == key[0] for site, _ in groups)
            parts.append(
                table.assign(status=f"no model for this {'lead time' if known else 'site'}")
            )
            continue
        prediction = group.predict(rows, model.settings)
        status = np.where(rows.forecast.between(*group.forecast_range), "ok", "extrapolated")
        status = np.where(
            np.isnan(prediction.quantiles[:, 0]),
            "an input is missing or outside the transform's domain",
            status,
        )
        parts.append(table.assign(status=status).join(prediction.table(thresholds)))
    forecasts = pd.concat(parts).sort_values(["site", "issue", "lead"], ignore_index=True)
    counts = forecasts.status.value_counts()
    served = counts[counts.index.isin(["ok", "extrapolated"])].sum()
    if not served:
        raise InputError(
            f"no forecast can be processed: {counts.index[0]}. The model has sites"
            f" {listed(dict.fromkeys(g.site for g in model.groups))}, lead times of"
            f" {listed(dict.fromkeys(f'{g.lead:g}' for g in model.groups))} hours, and terms"
            f" {listed(model.groups[0].terms)}."
        )
    return ForecastResult(
        finding=(
            f"The model gives quantiles for {served:,} of {len(forecasts):,} new forecasts. By"
            f" status: {'; '.join(f'{n:,} {status}' for status, n in counts.items())}."
        ),
        forecasts=forecasts,
    )
