"""Settings for reading a file of proxies."""

from typing import Annotated, Literal

from pydantic import Field

from climreg.settings.base import AnyCase, Count, File, Formatted, Names, Positive


class ProxyFile(Formatted):
    """A file of proxies. A bare path stands for one with no further settings."""

    data: File = Field(description="A wide table, NOAA template, .lpd, .crn or .rwl; or a pattern.")
    time: str | None = Field(None, description="The time column, if its name does not show it.")
    before_present: bool | None = Field(None, description="Times are years before 1950.")
    columns: Names = Field(["*"], description="The columns to use; * matches any text.")
    times: File | None = Field(
        None, description="If `data` has a row for each record: the like file of their times."
    )
    keep: dict[str, Names] = Field({}, description="For LiPD: metadata that a proxy must have.")
    detrend: Annotated[Literal["exponential", "spline", "rcs", "mean"], AnyCase] = Field(
        "exponential", description="For ring widths: the growth curve; rcs is the regional one."
    )
    spline_years: Positive | None = Field(
        None, description="The period that a spline halves; default 67% of a core, or 10% for rcs."
    )
    average: Annotated[Literal["biweight", "mean"], AnyCase] = Field(
        "biweight", description="How the cores of a year are averaged."
    )
    min_eps: float = Field(0, ge=0, lt=1, description="Drop years whose EPS is less, such as 0.85.")
    min_cores: Count = Field(1, description="Drop years that have fewer cores.")
    step: int | None = Field(None, description="Use these columns in this step alone.")
    expect: Count | None = Field(
        None, description="Refuse the file unless it has this many proxies."
    )
