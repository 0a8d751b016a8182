"""A post-processor: a quantile regression for each site and lead time (Weerts et al. 2011).

The classes here are the saved format, which docs/quantile.md describes.
"""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any, Literal

import numpy as np
import pandas as pd

from climreg.arrays import Array
from climreg.methods.quantile.blend import Blend
from climreg.methods.quantile.candidates import LEVELS, MEMBERS, SCORES, Stored
from climreg.methods.quantile.curves import Prediction, at_levels
from climreg.methods.quantile.settings import PERCENTILES, PairColumns, Training
from climreg.methods.quantile.transforms import Transform
from climreg.settings.base import TableFormat


class Case(Stored):
    """What the models of one site and lead time have in common."""

    site: str
    lead: float  # hours
    pairs: int
    forecast_range: tuple[float, float]
    skill: float | None = None  # over the raw forecast, in verification
    skill_without_latest: float | None = None
    ranks: tuple[int, ...] = ()  # of the same past issues' errors at every lead time of the site

    def within_record(self, rows: pd.DataFrame, ratio: bool) -> tuple[pd.DataFrame, Array, Array]:
        """Bring forecasts back to the record. Return them with the factor and offset to undo that.

        A fitted curve cannot be trusted beyond its data, so there it follows the raw forecast.
        """
        forecast, (low, high) = rows.forecast.to_numpy(float), self.forecast_range
        factor = np.maximum(forecast / high, 1) if ratio and high > 0 else np.ones(len(rows))
        inside = np.clip(forecast / factor, min(low, 0) if ratio else low, high)
        offset, moved = forecast - inside * factor, rows.copy()
        moved["spread"] /= factor
        for name in rows.columns.intersection(["forecast", *MEMBERS]):
            moved[name] = (rows[name] - offset) / factor
        for name in ("persistence", "latest_observed", "latest_forecast"):
            moved[name] = rows[name] / factor
        return (
            moved,
            factor[:, None],
            np.where(np.abs(offset) > 1e-9 * np.abs(forecast), offset, 0)[:, None],
        )


class Blended(Case):
    """The default model of one site and lead time."""

    plain: Blend
    latest: Blend | None = None  # for forecasts that have a recent observation
    dry: list[float] | None = None  # the percentiles that follow a forecast of zero
    trace: float = 0  # less than this is zero

    def predict(self, rows: pd.DataFrame, settings: Training) -> Prediction:
        space = self.plain.space
        moved, factor, offset = self.within_record(rows, ratio=not space.power)
        values = self.plain.predict(moved)
        if self.latest and (known := rows.persistence.notna().to_numpy()).any():
            values[known] = self.latest.predict(moved[known])
        values += 0.25 * np.minimum(np.log(factor), 1) * SCORES  # a record flood is less certain

        def at(levels: list[float]) -> Prediction:
            found = space.possible(at_levels(values, LEVELS, levels))
            if self.dry:
                found[rows.forecast.to_numpy() == 0] = np.interp(levels, PERCENTILES, self.dry)
            found = np.where(np.abs(found) < self.trace, 0, found) * factor + offset
            return Prediction.ordered(
                found, Transform(), settings.model_copy(update={"quantiles": levels})
            )

        return replace(at(settings.quantiles), finer=at(PERCENTILES))

    def estimates(self, settings: Training) -> Iterator[tuple[str, str, float, float]]:
        for name, blend in {"weight": self.plain, "weight with latest": self.latest}.items():
            for each in blend.candidates if blend else []:
                yield (
                    name,
                    each.name + ", in square roots" * (each.space.power == 0.5),
                    each.weight,
                    np.nan,
                )


class Group(Case):
    """One regression for a site and lead time, in the space that `transform` names."""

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
        ratio = self.forecast_range[0] >= 0
        moved, factor, offset = self.within_record(rows, ratio)
        found = Prediction.of(
            self.inputs(moved), np.array(self.coefficients), self.observed_transform, settings
        )
        return replace(
            found, quantiles=np.clip(found.quantiles * factor + offset, *settings.bounds)
        )

    def estimates(self, settings: Training) -> Iterator[tuple[str, str, float, float]]:
        for level, values in zip(settings.quantiles, self.coefficients):
            for term, value in zip(self.terms, values):
                yield "quantile", term.removeprefix("predictor "), value, level


class Postprocessor(Stored):
    format: Literal["climreg-postprocessor"] = "climreg-postprocessor"
    version: Literal[1, 2] = 2  # 1 has no blends and no skill
    columns: PairColumns
    settings: Training
    table_format: TableFormat = TableFormat()
    unit: str = ""
    groups: list[Group | Blended]

    def stored(self) -> dict[str, Any]:
        return self.model_dump(mode="json")

    @classmethod
    def restored(cls, content: dict[str, Any]) -> "Postprocessor":
        return cls.model_validate(content)

    def format_for(self, given: TableFormat) -> TableFormat:
        """Keep the archive's missing-value codes and dates, unless told otherwise."""
        kept = self.table_format.model_dump(include={"missing", "dates", "repeat_last"})
        return TableFormat(**kept | given.model_dump(exclude_defaults=True))
