"""Settings for reading gridded fields and reducing them in time."""

from typing import Annotated

from pydantic import AfterValidator, Field

from climreg.settings.base import Formatted, Months, OneOrMore, Settings, Span


def _consecutive(months: list[int]) -> list[int]:
    if len(months) > 12 or any(b != a % 12 + 1 for a, b in zip(months, months[1:])):  # noqa: RUF007
        raise ValueError("list months that follow each other, such as [6, 7, 8] or [12, 1, 2].")
    return months


class FieldReading(Settings):
    """What a record in time may leave unsaid. Most of it is for NetCDF."""

    time: str | None = Field(
        None, description="The time column or variable, if its name does not show it."
    )
    before_present: bool | None = Field(
        None,
        description="Whether a table's times are ages before 1950, if its names do not show it.",
    )
    time_units: str | None = Field(None, description="Replaces the units of the file's time.")
    calendar: str | None = Field(None, description="Replaces the file's calendar.")
    stamps_at_end: bool | None = Field(
        None, description="Whether each time stamp marks the end of its step, if it has no bounds."
    )
    units: str | None = Field(None, description="Replaces the units of the values.")
    fill_values: Annotated[list[float], OneOrMore] | None = Field(
        None, description="Undeclared codes for a missing value; [] says that there are none."
    )
    select: dict[str, str] = Field(
        {}, description="One level, scenario, member or station, as DIMENSION: its value."
    )
    member_dimension: str | None = Field(
        None, description="The dimension of members, if its name does not show it."
    )


class SeriesReading(FieldReading, Formatted):
    pass


class Season(Settings):
    season: Annotated[Months, AfterValidator(_consecutive)] | None = Field(
        None, description="Months to average, such as [12, 1, 2], dated by the last; default all."
    )
    min_months: float = Field(
        0.75, gt=0, le=1, description="The share of its months that a year needs to count."
    )


class Box(Settings):
    lat: Span = Field((-90, 90), description="Its southern and northern edges.")
    lon: tuple[float, float] = Field((-180, 180), description="Its western and eastern edges.")
