"""Settings for reading gridded fields and reducing them in time."""

from typing import Annotated

from pydantic import AfterValidator, Field

from climreg.settings.base import Months, Settings


def _consecutive(months: list[int]) -> list[int]:
    if len(months) > 12 or any(b != a % 12 + 1 for a, b in zip(months, months[1:])):  # noqa: RUF007
        raise ValueError("list months that follow each other, such as [6, 7, 8] or [12, 1, 2].")
    return months


class FieldReading(Settings):
    """What a NetCDF file may leave unsaid."""

    time_units: str | None = Field(None, description="Replaces the units of the file's time.")
    calendar: str | None = Field(None, description="Replaces the file's calendar.")
    stamps_at_end: bool = Field(
        False, description="Without bounds, each time stamp marks the end of its step."
    )


class Season(Settings):
    season: Annotated[Months, AfterValidator(_consecutive)] | None = Field(
        None, description="Months to average, such as [12, 1, 2], dated by the last; default all."
    )
    min_months: float = Field(
        0.75, gt=0, le=1, description="The share of its months that a year needs to count."
    )
