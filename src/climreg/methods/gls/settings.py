"""Settings of `method: gls`."""

import re
from collections.abc import Mapping
from typing import Annotated, Any, Literal, Self

from pydantic import AfterValidator, Field, model_validator

from climreg.settings.base import (
    Analysis,
    AnyCase,
    File,
    Formatted,
    Names,
    OneOrMore,
    Probability,
    Replicates,
    Settings,
    Years,
)
from climreg.settings.fields import Box, FieldReading, Season
from climreg.settings.series import Columns, Confidence, Predict, SeriesInput, TermSettings
from climreg.sources import NETCDF


def _error_model(text: str) -> str:
    name = re.sub(r"[\s(),_-]", "", text.lower())
    name = "independent" if name in ("none", "iid", "white") else name
    if not re.fullmatch(r"independent|car1|ar[1-9]|ma[1-9]|arma[1-9][1-9]", name):
        raise ValueError(
            f"unknown error model '{text}'. Choose independent, car1 (continuous time), or one "
            "such as ar1, ar2, ma1 or arma11, with orders up to 9."
        )
    return name


ErrorModel = Annotated[str, AfterValidator(_error_model)]


def order_of(errors: str) -> tuple[int, int, int]:
    """Return an error model's AR order, its MA order, and whether its time is continuous."""
    digits = [int(digit) for digit in re.findall(r"\d", errors)]
    p, q = ([0] * errors.startswith("ma") + digits + [0, 0])[:2]
    return p, q, int(errors == "car1")


class Errors(Confidence):
    errors: ErrorModel | None = Field(
        None, description="independent, arP, maQ, armaPQ or car1; by default an average of several."
    )
    criterion: Annotated[Literal["ml", "reml"], AnyCase] | None = Field(
        None, description="Estimate one error model, AR(1) unless `errors` is set, by ML or REML."
    )

    @property
    def averaged(self) -> bool:
        return not (self.errors or self.criterion)


class GlsModel(Columns, Errors):
    compare: Annotated[list[ErrorModel], OneOrMore] = Field(
        ["independent", "ar1", "ar2", "arma11", "car1"],
        description=(
            "Error models to rank by AIC and BIC; those that the times rule out are skipped."
        ),
    )
    newey_west_lags: int | None = Field(
        None, ge=0, le=1000, description="By default 4 (n/100)^(2/9), rounded down."
    )
    adjust_for: Names | None = Field(
        None, description="Terms to take out of the adjusted series; default all but the trend."
    )
    group_variances: bool = Field(False, description="Each of the `groups` has its own variance.")
    group_slopes: Names = Field([], description="Predictors with a slope for each of the `groups`.")

    @model_validator(mode="after")
    def _grouped(self) -> Self:
        if (self.group_variances or self.group_slopes) and not self.groups:
            raise ValueError(
                "`group_variances` and `group_slopes` need `groups`. Name that column."
            )
        for name in (name for name in self.group_slopes if name not in self.predictors):
            raise ValueError(f"`group_slopes` names '{name}'. List it in `predictors` too.")
        return self


class Coverage(GlsModel):
    coverage: Replicates | None = Field(
        None, description="Simulate this many series to see how often intervals cover the truth."
    )


class GlsPrediction(GlsModel, Predict):
    pass


class Variant(SeriesInput, GlsModel):
    pass


class Variants(Settings):
    variants: dict[str, Variant] = Field(
        {}, description="Further fits to show side by side, each as the settings that it changes."
    )


class Gls(Variants, Coverage, GlsPrediction, SeriesInput, Analysis):
    """A series in a table."""

    cross_check: bool = Field(False, description="Refit by dense textbook formulas, and compare.")

    @model_validator(mode="before")
    @classmethod
    def _inherit(cls, given: Any) -> Any:
        if not isinstance(variants := given.get("variants"), dict):
            return given
        base = {key: value for key, value in given.items() if key in Variant.model_fields}
        merged = {k: base | v if isinstance(v, dict) else v for k, v in variants.items()}
        return given | {"variants": merged}

    def label_names(self) -> list[str]:
        return [name for each in [self, *self.variants.values()] for name in each.columns]

    @model_validator(mode="after")
    def _timed_errors(self) -> Self:
        if self.errors == "car1" and not self.time:
            raise ValueError("`errors: car1` needs `time`. Name that column.")
        for key in ("predict", "coverage", "cross_check"):
            if self.groups and getattr(self, key):
                raise ValueError(f"`{key}` is for one series. Leave it or `groups` out.")
        return self

    @property
    def adjusts(self) -> bool:
        others = len(self.predictors) > 1 or self.harmonics or self.monthly_levels
        return bool(self.adjust_for or (self.time in self.predictors and others))


class GridInput(Season, FieldReading):
    data: File = Field(description="A NetCDF file, or a pattern for one run in several files.")
    response: str | None = Field(None, description="The variable to explain, if there are several.")
    period: Years | None = Field(None, description="The first and last year to use.")
    monthly: bool = Field(False, description="Fit the months, less their normals, and not years.")
    region: Box | None = Field(None, description="Fit only the cells whose centres lie in this.")

    @model_validator(mode="after")
    def _one_step(self) -> Self:
        if self.monthly and self.season:
            raise ValueError("`season` gives one mean a year. Leave it or `monthly` out.")
        return self


class GridModel(TermSettings, Errors):
    predictors: Names = Field(
        ["year"], description="`year` for a trend, or columns of `covariates`."
    )
    false_discovery_rate: Probability = Field(0.05, description="The rate to control over cells.")


class Covariates(Formatted):
    covariates: File | None = Field(
        None, description="A table of predictors, averaged by year unless `monthly` is set."
    )
    time: str | None = Field(None, description="Its time column, if its name does not show it.")


class GridFit(Covariates, GridModel):
    pass


class GlsGrid(GridFit, GridInput, Analysis):
    """A response on a grid: chosen when `data` is NetCDF, unless `groups` is set."""

    @classmethod
    def chosen_by(cls, entry: Mapping[str, Any]) -> bool:
        return str(entry.get("data")).lower().endswith(NETCDF) and "groups" not in entry
