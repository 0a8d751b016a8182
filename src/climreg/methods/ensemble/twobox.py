"""The two-box energy-balance model (Gregory 2000; Held et al. 2010).

    C  dT/dt  = F - lambda T - efficacy gamma (T - Td)        lambda = doubling / sensitivity
    Cd dTd/dt = gamma (T - Td)

With forcing held constant within each year, its two modes are stepped exactly.
"""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np
import pandas as pd

from climreg.arrays import Array

ZJ_PER_WATT_YEAR = 5.1e14 * 365.25 * 86400 / 1e21  # for 1 W/m2 over the whole Earth
CHUNK = 2048  # members at a time, which stay in the processor's cache


class TwoBox(NamedTuple):
    """Parameters, each a number or an array over members."""

    sensitivity: Array
    uptake: Array
    doubling: Array | float = 3.7
    capacity: Array | float = 8.0
    deep_capacity: Array | float = 100.0
    efficacy: Array | float = 1.0

    def rates(self) -> Array:
        """Return the fast and the slow mode's decay rate per year."""
        upper = (self.doubling / self.sensitivity + self.efficacy * self.uptake) / self.capacity
        deep = self.uptake / self.deep_capacity
        fast = (
            upper
            + deep
            + np.sqrt((upper - deep) ** 2 + 4 * deep * self.efficacy * self.uptake / self.capacity)
        ) / 2
        return np.array([fast, self.doubling / self.sensitivity / self.capacity * deep / fast])


def _responses(model: TwoBox, forcing: Array) -> tuple[Array, Array]:
    rates, feedback = model.rates(), model.doubling / model.sensitivity
    shares = (feedback / model.capacity - rates[::-1]) / (rates - rates[::-1])
    keep, gain = np.exp(-rates), -np.expm1(-rates) * shares / feedback
    modes = np.multiply.outer(forcing, gain)
    for year in range(1, len(forcing)):
        modes[year] += keep * modes[year - 1]
    heat = ZJ_PER_WATT_YEAR * (
        model.capacity + model.deep_capacity / (1 - rates * model.deep_capacity / model.uptake)
    )
    return modes[:, 0] + modes[:, 1], np.einsum("ijk,jk->ik", modes, heat)


def run_chunks(model: TwoBox, forcing: Array) -> Iterator[tuple[Array, Array]]:
    """Yield warming (K) and heat gained (ZJ) at each year's end, as (years, some members)."""
    parameters = np.broadcast_arrays(*map(np.atleast_1d, model))
    for start in range(0, len(parameters[0]), CHUNK):
        yield _responses(TwoBox(*(values[start : start + CHUNK] for values in parameters)), forcing)


def observables(model: TwoBox, forcing: Array, weights: Array) -> Array:
    """Return (members, 2): warming and heat, each summed over the years with its row of weights."""
    return np.concatenate(
        [np.column_stack([weights[0] @ t, weights[1] @ h]) for t, h in run_chunks(model, forcing)]
    )


def year_weights_of(forcing: pd.DataFrame) -> Array:
    """Return a forcing table's weights as `observables` takes them."""
    return forcing[["warming_weight", "heat_weight"]].to_numpy().T


def run_members(forcing: pd.DataFrame, parameters: pd.DataFrame) -> pd.DataFrame:
    """Return each member's warming and heat, as the forcing table's weights define them."""
    model = TwoBox(**{name: values.to_numpy() for name, values in parameters.iloc[:, 1:].items()})
    found = observables(model, forcing.total.to_numpy(), year_weights_of(forcing))
    return pd.DataFrame(found, parameters.member, ["warming", "heat"])
