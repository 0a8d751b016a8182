"""Train a post-processor on an archive, and apply it to new forecasts."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

import numpy as np
import pandas as pd

from climreg.errors import InputError, listed
from climreg.methods.quantile.curves import FEW, tail_points
from climreg.methods.quantile.model import Postprocessor, complete, fit_groups
from climreg.methods.quantile.pairs import read_pairs
from climreg.methods.quantile.settings import Application, PairColumns, Training, TrainingInput
from climreg.result import ESTIMATES, Result, paragraphs
from climreg.settings.base import TableFormat
from climreg.sources import Record, as_setting
from climreg.units import unit_in


@dataclass(frozen=True, kw_only=True, repr=False)
class TrainingResult(Result):
    estimates: pd.DataFrame
    skipped: pd.DataFrame
    model: Postprocessor

    def predict(self, new: Record, thresholds: Sequence[float] | None = None) -> pd.DataFrame:
        """Give quantiles for new forecasts, and the probability of exceeding each threshold."""
        chosen = self.settings.thresholds if thresholds is None else thresholds
        source = as_setting(new, "new")
        return apply_model(self.model, source, self.settings.format, list(chosen)).forecasts


@dataclass(frozen=True, kw_only=True, repr=False)
class ForecastResult(Result):
    forecasts: pd.DataFrame
    estimates: pd.DataFrame
    unit: str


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
    pairs: pd.DataFrame, set_aside: Mapping[str, int], given: TrainingInput
) -> TrainingResult:
    columns, settings = PairColumns.part_of(dict(given)), Training.part_of(dict(given))
    groups, skipped = fit_groups(pairs, settings)
    model = Postprocessor(
        columns=columns, settings=settings, table_format=given.format, groups=groups
    )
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
    model: Postprocessor, new: str, form: TableFormat, thresholds: list[float]
) -> ForecastResult:
    """Give quantiles for each new forecast, or a status that says why there are none."""
    pairs, _ = read_pairs(new, model.format_for(form), model.columns, observed=False)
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
        estimates=coefficient_table(model),
        unit=unit_in(model.columns.observed),
    )


def apply_own_model(model: Postprocessor, settings: Application) -> ForecastResult:
    return apply_model(model, settings.apply or "", settings.format, settings.thresholds)
