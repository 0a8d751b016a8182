"""A post-processor: a quantile regression for each site and lead time (Weerts et al. 2011).

The classes here are the saved format, which docs/quantile.md describes.
"""

from typing import Any, Literal

import numpy as np
import pandas as pd
from pydantic import BaseModel, ConfigDict

from climreg.arrays import Array
from climreg.errors import InputError
from climreg.methods.quantile.curves import Prediction, require_bounds, require_tails
from climreg.methods.quantile.settings import PairColumns, Training
from climreg.methods.quantile.transforms import Transform
from climreg.regression.quantile import quantile_regression
from climreg.settings.base import TableFormat


class Group(BaseModel):
    """The model of one site and lead time."""

    model_config = ConfigDict(extra="forbid", frozen=True)

    site: str
    lead: float  # hours
    pairs: int
    forecast_range: tuple[float, float]
    observed_transform: Transform
    forecast_transform: Transform
    terms: list[str]
    coefficients: list[list[float]]  # (levels, terms)

    def inputs(self, rows: pd.DataFrame) -> Array:
        forecast = self.forecast_transform.forward
        observed = self.observed_transform.forward
        centre = forecast(rows.forecast.to_numpy())
        columns = {"intercept": np.ones(len(rows)), "forecast": centre}
        columns["spread"] = forecast((rows.forecast + rows.spread).to_numpy(float)) - centre
        columns["latest error"] = observed(rows.latest_observed.to_numpy(float)) - forecast(
            rows.latest_forecast.to_numpy(float)
        )
        return np.column_stack(
            [columns[term] if term in columns else rows[term] for term in self.terms]
        )

    def predict(self, rows: pd.DataFrame, settings: Training) -> Prediction:
        return Prediction.of(
            self.inputs(rows), np.array(self.coefficients), self.observed_transform, settings
        )


class Postprocessor(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True)

    format: Literal["climreg-postprocessor"] = "climreg-postprocessor"
    version: Literal[1] = 1
    columns: PairColumns
    settings: Training
    table_format: TableFormat = TableFormat()
    groups: list[Group]

    def stored(self) -> dict[str, Any]:
        return self.model_dump(mode="json")

    @classmethod
    def restored(cls, content: dict[str, Any]) -> "Postprocessor":
        return cls.model_validate(content)

    def format_for(self, given: TableFormat) -> TableFormat:
        """Keep the archive's missing-value codes and dates, unless told otherwise."""
        kept = self.table_format.model_dump(include={"missing", "dates", "repeat_last"})
        return TableFormat(**kept | given.model_dump(exclude_defaults=True))


def complete(pairs: pd.DataFrame, settings: Training) -> pd.DataFrame:
    """Keep the pairs that have every value the model needs."""
    needed = ["observed", "forecast", *pairs.filter(regex="^predictor ")]
    return pairs.dropna(
        subset=needed + ["spread"] * settings.spread + ["latest_observed"] * settings.latest_error
    )


def fit_group(rows: pd.DataFrame, settings: Training) -> Group:
    """Fit the complete pairs of one site and lead time."""
    require_tails(len(rows), settings.quantiles)
    observed, forecast = (
        Transform.learn(settings.transform, settings.shift, rows[name].to_numpy(), name)
        for name in ("observed", "forecast")
    )
    terms = (
        ["intercept", "forecast"]
        + ["spread"] * settings.spread
        + ["latest error"] * settings.latest_error
    )
    group = Group(
        site=rows.site.iloc[0],
        lead=rows.lead.iloc[0],
        pairs=len(rows),
        forecast_range=(rows.forecast.min(), rows.forecast.max()),
        observed_transform=observed,
        forecast_transform=forecast,
        terms=[*terms, *rows.filter(regex="^predictor ")],
        coefficients=[],
    )
    x = group.inputs(rows)
    y = observed.forward(rows.observed.to_numpy())
    known = np.isfinite(x).all(axis=1)
    found = quantile_regression(x[known], y[known], settings.quantiles, names=group.terms)
    return group.model_copy(update={"coefficients": found.tolist()})


def fit_groups(pairs: pd.DataFrame, settings: Training) -> tuple[list[Group], pd.DataFrame]:
    """Fit each site and lead time, and list those that cannot be fitted with the reason."""
    if settings.spread and pairs.spread.isna().all():
        raise InputError("`spread` needs an ensemble. Name several columns in `forecast`.")
    usable, groups, skipped = complete(pairs, settings), [], []
    require_bounds(usable.observed.to_numpy(), "observed", settings)
    for name in ("observed", "forecast"):  # a value outside the domain is no one group's fault
        Transform.learn(
            "log" if settings.transform in ("log", "box-cox") else "none",
            settings.shift,
            usable[name].to_numpy(),
            name,
        )
    for (site, lead), rows in usable.groupby(["site", "lead"]):
        try:
            groups.append(fit_group(rows, settings))
        except InputError as error:
            skipped.append((site, lead, len(rows), str(error)))
    if not groups:
        raise InputError(
            "no site and lead time can be fitted:"
            f" {skipped[0][-1] if skipped else 'there are no complete pairs.'}"
        )
    return groups, pd.DataFrame(skipped, columns=["site", "lead", "pairs", "reason"])
