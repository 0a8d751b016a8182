"""The shared estimators, given what each is allowed to know of a simulated design."""

import numpy as np

from climreg.arrays import Array
from climreg.methods.simulation.model import Cell, signal_noise
from climreg.regression.moments import (
    corrected_slopes,
    iv_slopes,
    ols_slopes,
    residual_squares,
    sandwich,
)
from climreg.regression.tls import TlsFit, tls


def _tls(name: str, moments: Array, cell: Cell) -> TlsFit:
    # The ratio is that of the noise alone: nobody can know an omitted variable's variance.
    return tls(moments, cell["noise"] * cell["signal_to_noise"] if name == "tls-known-ratio" else 1)


def estimate(name: str, moments: Array, cell: Cell) -> Array:
    """Return the slopes, from the cross-products of signals, response and any instruments."""
    k = cell["signals"]
    own = moments[..., : k + 1, : k + 1]
    if name == "ols":
        return ols_slopes(own)
    if name == "fuller":
        return corrected_slopes(own, (cell["rows"] - 1) * signal_noise(cell))
    return (
        iv_slopes(moments[..., k + 1 :, : k + 1]) if name == "iv" else _tls(name, own, cell).slopes
    )


def first_std_error(name: str, moments: Array, slopes: Array, cell: Cell) -> Array:
    """Return the textbook standard error, which takes errors to be independent (Fuller 1987)."""
    k, rows = cell["signals"], cell["rows"] - 1
    own, signals = moments[..., : k + 1, : k + 1], moments[..., :k, :k]
    if name.startswith("tls"):
        return np.sqrt(_tls(name, own, cell).covariance(rows)[..., 0, 0])
    variance = residual_squares(own, slopes)[..., None, None] / (rows - k)
    bread, filling = signals, variance * signals
    if name == "iv":
        bread = moments[..., k + 1 :, :k]
        filling = variance * moments[..., k + 1 :, k + 1 :]
    elif name == "fuller":
        leak = slopes @ signal_noise(cell)
        bread, filling = (
            signals - rows * signal_noise(cell),
            filling + rows * leak[..., :, None] * leak[..., None, :],
        )
    return np.sqrt(sandwich(bread, filling)[..., 0, 0])
