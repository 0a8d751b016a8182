"""Means in time that allow for gaps."""

import numpy as np

from climreg.arrays import Array


def mean_present(values: Array, weights: Array, least: float = 0) -> Array:
    """Average over the first axis, where at least the share `least` of it is present."""
    present = ~np.isnan(values)
    with np.errstate(invalid="ignore"):
        mean = np.tensordot(weights, np.where(present, values, 0), 1) / np.tensordot(
            weights, present, 1
        )
    return np.where(present.mean(axis=0) >= least - 1e-9, mean, np.nan)


def climatology(values: Array, base: Array) -> Array:
    """Average (years, ...) over the base years, a year at a time to spare memory."""
    total, count = np.zeros(values.shape[1:]), np.zeros(values.shape[1:])
    for year in np.flatnonzero(base):
        total += np.nan_to_num(values[year])
        count += ~np.isnan(values[year])
    with np.errstate(invalid="ignore"):
        return total / count


def yearly_anomalies(values: Array, days: Array, normal: Array, least: float) -> Array:
    """Average (years, months, cells) by the months' lengths, after removing each month's normal.

    In that order, a missing January does not make its year look warm.
    """
    return np.array(
        [mean_present(year - normal, lengths, least) for year, lengths in zip(values, days)]
    )
