"""Rising transforms, under which quantiles map to quantiles. Each is learnt from training data."""

import numpy as np
from pydantic import BaseModel, ConfigDict
from scipy.special import boxcox, inv_boxcox, ndtri

from climreg.arrays import Array
from climreg.errors import InputError
from climreg.methods.quantile.settings import Kind

MOST_KNOTS = 5000


def extended(x: Array, knots: Array, values: Array) -> Array:
    """Interpolate, and beyond the table follow the line through its last two points."""
    i = np.clip(np.searchsorted(knots, x), 1, len(knots) - 1)
    return values[i - 1] + (x - knots[i - 1]) * (values[i] - values[i - 1]) / (
        knots[i] - knots[i - 1]
    )


def _best_power(values: Array) -> float:
    """Maximise Box and Cox's (1964) likelihood over 0 to 2: below 0, floods can be infinite."""
    logs = np.log(values) - np.log(values).mean()
    return min((i / 50 for i in range(101)), key=lambda power: boxcox(np.exp(logs), power).var())


class Transform(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True)

    kind: Kind = "none"
    shift: float = 0
    power: float = 0
    knots: list[float] = []
    scores: list[float] = []

    @classmethod
    def learn(cls, kind: Kind, shift: float, values: Array, name: str) -> "Transform":
        if kind == "nqt":  # Krzysztofowicz (1997), with mean ranks for ties
            knots, counts = np.unique(values, return_counts=True)
            if len(knots) < 2:
                raise InputError(f"'{name}' is constant, so it has no normal quantile transform.")
            scores = ndtri((counts.cumsum() - (counts - 1) / 2) / (len(values) + 1))
            keep = (
                np.unique(np.searchsorted(scores, np.linspace(scores[0], scores[-1], MOST_KNOTS)))
                if len(knots) > MOST_KNOTS
                else slice(None)
            )
            return cls(kind=kind, knots=knots[keep].tolist(), scores=scores[keep].tolist())
        if kind != "none" and (outside := values + shift <= 0).any():
            raise InputError(
                f"'{name}' has {outside.sum()} values, down to {values.min():g}, that {kind} cannot"
                f" take. Set `shift` above {abs(values.min()):g}, or use `transform: nqt`."
            )
        return cls(
            kind=kind, shift=shift, power=_best_power(values + shift) if kind == "box-cox" else 0
        )

    def forward(self, values: Array) -> Array:
        """Transform values; those outside the domain become NaN."""
        if self.kind == "nqt":
            return extended(values, np.array(self.knots), np.array(self.scores))
        if self.kind == "none":
            return values
        return boxcox(np.where(values + self.shift > 0, values + self.shift, np.nan), self.power)

    def backward(self, values: Array) -> Array:
        if self.kind == "nqt":
            return extended(values, np.array(self.scores), np.array(self.knots))
        if self.kind == "none":
            return values
        return (
            inv_boxcox(np.maximum(values, -1 / self.power) if self.power else values, self.power)
            - self.shift
        )
