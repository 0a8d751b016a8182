"""Settings for a response and its predictors in a table, which gls and quantile share."""

from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from climreg.settings.base import (
    AnyCase,
    File,
    Formatted,
    Names,
    Positive,
    Probability,
    Settings,
    Span,
)


class Columns(Settings):
    response: str = Field(description="The column to explain.")
    predictors: Names = Field(description="The columns that explain it; may include `time`.")
    time: str | None = Field(
        None, description="A column of numbers or dates; rows are sorted by it."
    )
    weights: str | None = Field(None, description="A column of known weights, such as 1/variance.")
    before_present: bool = Field(False, description="Times are ages: larger means earlier.")

    @model_validator(mode="after")
    def _distinct(self) -> Self:
        names = [name.casefold() for name in [self.response, *self.predictors]]
        if repeated := [name for name in names if names.count(name) > 1]:
            raise ValueError(f"'{repeated[0]}' is used twice as response or predictor. Drop one.")
        if "intercept" in names[1:]:
            raise ValueError("the intercept is always fitted. Leave it out of `predictors`.")
        return self

    def named_in_findings(self) -> list[str]:
        return [self.response, *self.predictors]

    def label_names(self) -> list[str]:
        return self.columns

    @property
    def columns(self) -> list[str]:
        names = [self.time, self.response, *self.predictors, self.weights]
        return list(dict.fromkeys(name for name in names if name))

    @property
    def terms(self) -> list[str]:
        return ["intercept", *self.predictors]


class Confidence(Settings):
    confidence: Probability = Field(0.95, description="The level of intervals.")


class Join(Formatted):
    """A further table, with a time scale of its own."""

    data: File = Field(description="The table.")
    time: str = Field(
        description="Its time column. If the names of both show their units, these may differ."
    )
    columns: dict[str, str] = Field(
        description="The columns to take, as NAME: its name in the file."
    )
    by: Annotated[Literal["exact", "nearest", "linear"], AnyCase] = Field(
        "exact", description="How to match times. Nothing is extrapolated."
    )
    before_present: bool = Field(False, description="Its times are ages: larger means earlier.")


class Selection(Columns, Formatted):
    period: Span | None = Field(None, description="Keep rows in this range of `time`, or of years.")

    @model_validator(mode="after")
    def _dated(self) -> Self:
        if self.period and not self.time:
            raise ValueError("`period` needs `time`. Name that column.")
        return self


class SeriesInput(Selection):
    data: File = Field(description="The table.")
    join: list[Join] = Field([], description="Further tables to take columns from.")
    step: Positive | None = Field(None, description="Interpolate all tables to multiples of this.")
    daily: bool = Field(False, description="Average each table by day first.")

    @model_validator(mode="after")
    def _timed(self) -> Self:
        if not self.time and (self.join or self.step or self.daily):
            raise ValueError("`join`, `step` and `daily` need `time`. Name that column.")
        return self


class Predict(Formatted):
    predict: File | None = Field(None, description="A table of predictors to predict from.")
