"""Networks of noise that resemble a network of proxies."""

from collections.abc import Callable

import numpy as np
from scipy import fft

from climreg.arrays import Array
from climreg.regression.kernels.draws import fill_normal
from climreg.regression.serial import red_noise

NOISE_NAMES = {"white": "white", "ar1": "AR(1)", "matched": "matched-spectrum"}
BATCH_VALUES = 500_000  # keeps a batch in the processor's cache


def noise_like(
    values: Array, model: str, years: int, rng: np.random.Generator
) -> Callable[[int], Array]:
    """Return a function that draws (count, years, series) with each series' own variance.

    `values` is (years, series), with NaN outside a series' span. "ar1" has each series' lag-1
    autocorrelation, and "matched" its whole sample autocorrelation function, by the circulant
    embedding of Davies and Harte (1987).
    """
    centred = np.nan_to_num(values - np.nanmean(values, axis=0))
    squares = np.sum(centred**2, axis=0)
    sd = np.sqrt(squares / (np.isfinite(values).sum(axis=0) - 1))
    phi = np.sum(centred[1:] * centred[:-1], axis=0) / squares
    size = fft.next_fast_len(2 * len(values))
    amplitude = np.abs(fft.fft(centred.T, size)) * (sd / np.sqrt(squares))[:, None]

    def draw(count: int) -> Array:
        if model == "matched":
            # A complex draw's real and imaginary parts are two independent networks.
            shape = (-(-count // 2), len(sd), 2 * size)
            waves = fill_normal(rng, np.empty(shape, np.float32)).view(np.complex64)
            waves *= amplitude.astype(np.float32)
            both = fft.fft(waves, norm="ortho", overwrite_x=True)[..., :years].mT
            return np.concatenate([both.real, both.imag], dtype=float)[:count]
        noise = fill_normal(rng, np.empty((years, count, len(sd))))
        noise = red_noise(noise, phi, axis=0) if model == "ar1" else noise
        noise *= sd
        return noise.swapaxes(0, 1)

    return draw
