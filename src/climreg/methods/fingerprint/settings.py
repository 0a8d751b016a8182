"""Settings of `method: fingerprint`."""

import re
from functools import cached_property
from typing import Annotated, ClassVar, Literal, Self

from pydantic import Field, ValidationInfo, model_validator

from climreg.errors import suggestion
from climreg.methods.fingerprint.grouping import RunJob, group_runs
from climreg.settings.base import (
    Analysis,
    AnyCase,
    File,
    Files,
    Formatted,
    Names,
    Positive,
    Probability,
    Replicates,
    Runs,
    Settings,
    Years,
)
from climreg.settings.fields import Box, FieldReading, Season
from climreg.settings.formula import combination

Share = Annotated[float, Field(ge=0, le=1)]
Estimator = Literal[
    "ols",
    "tls",
    "tls-normal",
    "tls-bootstrap",
    "tls-calibrated",
    "fuller",
    "fuller-plug-in",
    "ee",
    "iv",
    "iv-robust",
]


class Reading(FieldReading, Formatted):
    """How to read a run, or the observations."""

    variable: Names = Field(
        [], description="The NetCDF variable, or a table's column for each region."
    )


class Region(Box):
    mask: File | None = Field(
        None, description="A NetCDF map of each cell's share in it, from 0 to 1."
    )


class Blocks(Settings):
    period: Years = Field(description="The first and last year.")
    block_years: int | None = Field(
        None, ge=1, description="Years in each mean; default 10, else 5, else 1."
    )

    @property
    def length(self) -> int:
        return self.period[1] - self.period[0] + 1

    @property
    def block(self) -> int:
        return self.block_years or next(
            n for n in (10, 5, 1) if self.length % n == 0 and (self.length >= 4 * n or n == 1)
        )

    @model_validator(mode="after")
    def _whole_blocks(self) -> Self:
        if self.length % self.block or self.length < 3 * self.block:
            raise ValueError(
                f"`period` has {self.length} years, which is not 3 or more whole blocks of"
                f" {self.block}. Change it or `block_years`."
            )
        return self


class Reduction(Blocks, Season):
    base_period: Years | None = Field(
        None, description="Anomalies are from these years; default `period`."
    )
    trend_period: Years | None = Field(
        None, description="Years of the trend maps; default `period`."
    )
    min_years: Share = Field(0.6, description="The share of its years that a cell's block needs.")
    min_area: Share = Field(0.05, description="The share of its area that a region's block needs.")

    @model_validator(mode="after")
    def _inside(self) -> Self:
        for name in ("base_period", "trend_period"):
            if (years := getattr(self, name)) and not self.period[0] <= years[0] <= years[
                1
            ] <= self.period[1]:
                raise ValueError(f"`{name}` must lie within `period`.")
        return self


class ObservationInput(Reduction):
    observations: Files = Field(description="NetCDF files of one record, or a table of means.")
    observed: Reading = Field(default_factory=Reading, description="How to read the observations.")
    regions: Literal["global", "hemispheres"] | dict[str, Region] = Field(
        "global", description="Or regions by name."
    )
    boxes: tuple[Positive, Positive] | None = Field(
        None,
        description=(
            "Replaces `regions` by boxes of [latitude, longitude] degrees; [30, 360] gives bands."
        ),
    )
    resolution: Annotated[float, Field(ge=1, le=90)] | None = Field(
        None,
        description=(
            "The grid for masking, in degrees; default the observations' own, up to 20,000 cells."
        ),
    )
    complete_cells: bool = Field(False, description="Use only cells that have every block.")


class RunInput(Reading, Reduction):
    spare_years: int = Field(
        0, ge=0, description="Years that a forced run may lack at the period's ends."
    )


class RunReduction(RunInput, RunJob):
    pass


class Grouping(Settings):
    signals: dict[str, Runs] = Field(
        min_length=1,
        description=(
            "Each experiment's runs. Files whose names differ only in a date range are one run; so"
            " is an inner list."
        ),
    )
    control: Runs | None = Field(
        None, description="Unforced runs; without any, noise comes from the ensembles' spread."
    )
    model_pattern: re.Pattern[str] = Field(
        re.compile(r"_([A-Za-z][^_/]*)_[^_/]+_r\d+i\d+[^/]*$"),
        description=(
            "Finds the model's name in a run's path; models count equally. The default fits CMIP's"
            " names."
        ),
    )

    @cached_property
    def run_jobs(self) -> dict[str, RunJob]:
        own = self.model_pattern != type(self).model_fields["model_pattern"].default
        return group_runs(self.signals, self.control or [], self.model_pattern, own)

    @model_validator(mode="after")
    def _no_run_twice(self, info: ValidationInfo) -> Self:
        if info.context:  # as with every path, the files are looked for only in a config
            _ = self.run_jobs
        return self


class Published(Settings):
    source: str = Field(description="Whose values they are, and for which years.")
    values: dict[str, tuple[float, float, float]] = Field(
        description="Each term's [lower, best, upper]."
    )


class Inference(Settings):
    forcings: dict[str, str] = Field(
        {}, description="Terms to report, such as {ANT: ALL - NAT, NAT: NAT}."
    )
    omitted: Names = Field([], description="Signals to leave out of the fit, and test for.")
    truncation: int | None = Field(
        None, ge=2, description="Weight by this many EOFs, not by Ledoit-Wolf."
    )
    control_split: Literal["alternate", "halves"] = Field(
        "alternate", description="Of weighting from uncertainty."
    )
    confidence: Probability = Field(0.9, description="The level of intervals.")
    replicates: Replicates = Field(
        2000, description="For the Monte Carlo test, bootstrap and perfect-model test."
    )
    estimator: Annotated[Estimator, AnyCase] = Field(
        "fuller", description="The one that the finding leads with."
    )


class Attribution(Inference):
    unit: str | None = Field(None, description="The data's unit, where the files do not give it.")
    warming_from: Years | None = Field(
        None, description="The base years of warming; default the first block."
    )
    warming_to: Years | None = Field(None, description="Its recent years; default the last block.")
    published: Published | None = Field(
        None, description="Attributable warming to show for comparison."
    )


class _Fingerprint(Attribution, Analysis):
    @property
    def fitted(self) -> list[str]:
        return [name for name in dict(self)["signals"] if name not in self.omitted]

    @property
    def several_signals(self) -> bool:
        return len(self.fitted) > 1

    @model_validator(mode="after")
    def _terms(self) -> Self:
        signals = list(dict(self)["signals"])
        if unknown := [name for name in self.omitted if name not in signals]:
            raise ValueError(f"`omitted` names '{unknown[0]}'. {suggestion(unknown[0], signals)}")
        if not self.fitted or len(self.forcings) not in (0, len(self.fitted)):
            raise ValueError(
                "fit at least one signal, and give as many `forcings` as signals fitted"
                f" ({len(self.fitted)})."
            )
        for formula in self.forcings.values():
            combination(formula, self.fitted)
        return self


class Fingerprint(Grouping, RunInput, ObservationInput, _Fingerprint):
    """Detection and attribution from NetCDF files, or from tables of means."""

    @property
    def gridded(self) -> bool:
        return self.observations[0].is_netcdf


class Prepared(Settings):
    regions: int = Field(
        1, ge=1, description="Regions in each block; they run fastest in a vector."
    )
    ensemble_sizes: dict[str, Positive] = Field(
        description="The number of runs behind each signal."
    )


class PreparedInput(Blocks):
    prepared: Prepared = Field(description="Says that the inputs are vectors, already reduced.")
    observations: File = Field(description="Numbers in a text file, or FILE.rdata#OBJECT/COLUMN.")
    signals: dict[str, File] = Field(min_length=1, description="Each signal's vector.")
    control: File = Field(description="Control segments, one after another or one a row.")

    @model_validator(mode="after")
    def _sized(self) -> Self:
        if unsized := set(self.signals) - set(self.prepared.ensemble_sizes):
            raise ValueError(f"`ensemble_sizes` lacks {min(unsized)}. Add it.")
        return self


class PreparedFingerprint(PreparedInput, _Fingerprint):
    """Detection and attribution from vectors that are already reduced."""

    gridded: ClassVar[bool] = False
