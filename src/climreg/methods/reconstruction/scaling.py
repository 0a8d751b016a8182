"""Centring and scaling on some of the years. Values are (..., years, series)."""

import numpy as np

from climreg.arrays import Array


def within(years: Array, period: tuple[int, int]) -> Array:
    return (years >= period[0]) & (years <= period[1])


def picked(values: Array, at: Array, axis: int = -2) -> Array:
    """Take rising positions along the years, or the series, without a copy if they are adjacent."""
    if not len(at) or at[-1] - at[0] >= len(at):
        return values.take(at, axis)
    return values.swapaxes(axis, -1)[..., at[0] : at[-1] + 1].swapaxes(axis, -1)


def centre_and_scale(values: Array, rows: Array, scaling: str) -> tuple[Array, Array]:
    """Return the mean over these rows, and their plain or linearly detrended standard deviation."""
    at = np.flatnonzero(rows)
    part = picked(values, at)
    mean = np.full(len(at), 1 / len(at)) @ part
    centred = part - mean[..., None, :]
    squares = np.einsum("...ij,...ij->...j", centred, centred)
    if scaling == "detrended":
        trend = at - at.mean()
        squares = np.maximum(squares - (trend @ centred) ** 2 / (trend @ trend), 0)
    return mean[..., None, :], np.sqrt(squares / (len(at) - 1))[..., None, :]


def standardised(values: Array, rows: Array, scaling: str) -> Array:
    centre, scale = centre_and_scale(values, rows, scaling)
    scaled = values - centre
    scaled /= scale
    return scaled


def hockey_stick_index(series: Array, rows: Array) -> Array:
    """How many standard deviations these rows lie from the mean (McIntyre and McKitrick 2005)."""
    return (series[..., rows, :].mean(axis=-2) - series.mean(axis=-2)) / series.std(axis=-2, ddof=1)
