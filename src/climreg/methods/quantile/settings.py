"""Settings of `method: quantile`."""

import math
from datetime import date
from typing import Annotated, Literal, Self

from pydantic import AfterValidator, BeforeValidator, Field, model_validator

from climreg.settings.base import (
    Analysis,
    AnyCase,
    File,
    Formatted,
    Names,
    OneOrMore,
    Positive,
    Settings,
)
from climreg.settings.series import Columns, Confidence, Predict, SeriesInput


def _levels(levels: list[float]) -> list[float]:
    if outside := [level for level in levels if not 0 < level < 1]:
        raise ValueError(f"{outside[0]:g} is not between 0 and 1. Write the median as 0.5.")
    return sorted(set(levels))


Levels = Annotated[
    list[float], OneOrMore, Field(min_length=1, max_length=999), AfterValidator(_levels)
]
TWENTIETHS = [i / 20 for i in range(1, 20)]


PERCENTILES = [i / 100 for i in range(1, 100)]
Kind = Literal["none", "log", "box-cox", "nqt"]


class Fitting(Settings):
    quantiles: Levels = Field(
        TWENTIETHS, description="The levels to fit; default 0.05, 0.1, ..., 0.95."
    )
    shift: float = Field(0, description="Added before log or box-cox, so that zeros can be taken.")
    lower_bound: float | None = Field(
        None, description="No quantile is predicted below this, such as 0 for flow."
    )
    upper_bound: float | None = Field(None, description="Nor above this.")

    @property
    def bounds(self) -> tuple[float, float]:
        low = -math.inf if self.lower_bound is None else self.lower_bound
        return low, math.inf if self.upper_bound is None else self.upper_bound


class Thresholds(Settings):
    thresholds: Annotated[list[float], OneOrMore] = Field(
        [], description="Give the probability of exceeding each."
    )


class Exercise(Columns, Confidence):
    pass


class QuantileModel(Fitting, Columns, Confidence):
    transform: Annotated[Kind, AnyCase] = Field(
        "none", description="Fit in this space; nqt is the normal quantile transform."
    )
    transform_predictors: bool = Field(
        False, description="Apply `transform` to each predictor too."
    )
    std_errors: Literal["nid", "kernel", "bootstrap"] | None = Field(
        None, description="By default the block bootstrap, or nid for many independent rows."
    )
    block: int | None = Field(
        None, ge=1, description="Rows in a bootstrap block; default from the residuals."
    )
    replicates: int = Field(200, ge=20, le=100_000, description="For the bootstrap.")

    @model_validator(mode="after")
    def _ungrouped(self) -> Self:
        if self.groups:
            raise ValueError("`groups` is for gls. List that column in `predictors` and `factors`.")
        return self


class QuantilePrediction(Thresholds, QuantileModel, Predict):
    pass


class Quantile(QuantilePrediction, SeriesInput, Analysis):
    """Quantile regression on a table."""

    least_squares: bool = Field(
        False, description="Also go through Verkade's least-squares exercise."
    )

    @model_validator(mode="after")
    def _single(self) -> Self:
        if self.least_squares and len(self.predictors) != 1:
            raise ValueError("`least_squares` needs exactly one predictor.")
        return self


class PairColumns(Settings):
    forecast: Names = Field(
        min_length=1, description="The forecast's column, or an ensemble's; * matches any text."
    )
    observed: str = Field("observed", description="The observation's column.")
    valid_time: str | None = Field(
        None, description="The column of the times that forecasts are for."
    )
    issue_time: str | None = Field(
        None, description="The column of the times they were made; give one of the two."
    )
    lead: float | str | None = Field(
        None, description="A column of lead times, or one lead for all; or give both times."
    )
    lead_unit: Literal["seconds", "minutes", "hours", "days"] = Field(
        "hours", description="Of `lead`."
    )
    site: str | None = Field(None, description="The column of sites; each has its own models.")
    member: str | None = Field(None, description="The column of members, if each has a row.")
    predictors: Names = Field([], description="Further columns, known when the forecast is made.")

    @model_validator(mode="after")
    def _timed(self) -> Self:
        given = sum(value is not None for value in (self.valid_time, self.issue_time, self.lead))
        if given not in (0, 2):  # PI-XML needs none
            raise ValueError("give exactly two of `valid_time`, `issue_time` and `lead`.")
        return self


class Observations(Formatted):
    """Observations in a file of their own. A bare path stands for one with no further settings."""

    data: File = Field(description="A table or PI-XML, with the column or parameter `observed`.")
    time: str | None = Field(None, description="The time column, if its name does not show it.")
    site: str | None = Field(
        None, description="The column of sites; default that of the forecasts."
    )


Observed = Annotated[
    Observations | None,
    BeforeValidator(
        lambda v: v if v is None or isinstance(v, dict | Observations) else {"data": v}
    ),
    Field(description="The observations, if they are not beside the forecasts."),
]


class PairInput(PairColumns, Formatted):
    observations: Observed = None
    data: File = Field(description="The archive of forecasts with their observations.")
    leads: Annotated[list[Positive], OneOrMore] = Field(
        [], description="Lead times to keep, in hours; default all."
    )


class Training(Fitting):
    transform: Annotated[Kind, AnyCase] | None = Field(
        None, description="Fit one regression in this space, in place of the default blend."
    )
    spread: bool = Field(False, description="With `transform`: use an ensemble's spread too.")
    latest_error: bool | None = Field(
        None, description="Use the latest observation at issue; by default the blend alone does."
    )


class Testing(Thresholds):
    test_from: date | None = Field(
        None, description="Verify on issues from this day; default the last 30%."
    )


class Delivery(Thresholds, Formatted):
    observations: Observed = None
    pi_xml: bool = Field(False, description="Also write the new forecasts' quantiles as PI-XML.")


class Application(Delivery):
    apply: File | None = Field(None, description="New forecasts, with the archive's columns.")


class Verification(Testing, Training):
    pass


class TrainingInput(Verification, PairColumns, Formatted):
    pass


class Postprocessing(Application, Verification, PairInput, Analysis):
    """Train, verify and save a post-processor."""


class ModelInput(Delivery):
    model: File = Field(description="A model.json that a post-processing analysis saved.")
    data: File = Field(description="New forecasts, with the columns that the model was trained on.")


class ApplyModel(ModelInput, Analysis):
    """Apply a saved post-processor, without refitting."""
