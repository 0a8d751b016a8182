"""Settings of the Gaussian example."""

from pydantic import Field

from climreg.methods.ensemble.settings import Level
from climreg.settings.base import Analysis, Positive, Settings, Span


class Gaussian(Settings):
    mean: float = Field(0, description="The ensemble's mean.")
    sd: Positive = Field(1, description="Its standard deviation.")
    observed: float = Field(description="The observation.")
    observation_sd: Positive = Field(description="Its error.")
    prior: Span = Field(description="The ends of the uniform prior.")


class GaussianSettings(Level):
    gaussian: Gaussian = Field(description="A normal ensemble and one observation.")


class GaussianExample(GaussianSettings, Analysis):
    """Annan's example in closed form."""
