"""Settings for reading a file of proxies."""

from pydantic import Field

from climreg.settings.base import Count, File, Formatted, Names


class ProxyFile(Formatted):
    """A file of proxies. A bare path stands for one with no further settings."""

    data: File = Field(description="A wide table, NOAA template, .lpd, .crn or .rwl; or a pattern.")
    time: str | None = Field(None, description="The time column, if its name does not show it.")
    before_present: bool | None = Field(None, description="Times are years before 1950.")
    columns: Names = Field(["*"], description="The columns to use; * matches any text.")
    step: int | None = Field(None, description="Use these columns in this step alone.")
    expect: Count | None = Field(
        None, description="Refuse the file unless it has this many proxies."
    )
