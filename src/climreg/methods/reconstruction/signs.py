"""Give each record its sign, and judge correlations between series that persist."""

import numpy as np

from climreg.arrays import Array


def correlation(a: Array, b: Array) -> tuple[Array, Array]:
    """Return each column's correlation over the years that both have, and its t statistic.

    Persistence leaves fewer independent years than there are (Bretherton et al. 1999).
    """
    both = np.isfinite(a + b)
    count, lagged = both.sum(axis=0), []
    with np.errstate(invalid="ignore", divide="ignore"):
        a, b = (np.where(both, v - np.where(both, v, 0).sum(axis=0) / count, 0) for v in (a, b))
        a, b = (v / np.linalg.norm(v, axis=0) for v in (a, b))
        lagged = [np.sum(v[1:] * v[:-1], axis=0) for v in (a, b)]
        product, r = np.maximum(lagged[0] * lagged[1], 0), np.sum(a * b, axis=0)
        effective = count * (1 - product) / (1 + product)
        return r, np.nan_to_num(
            r * np.sqrt(np.maximum(effective - 2, 0) / np.maximum(1 - r**2, 1e-12))
        )


def infer_signs(values: Array, known: Array) -> Array:
    """Set each standardised record of (years, records) against the mean of the others.

    That uses all of its years, where the instrumental ones alone are too few. A record stays
    positive unless the evidence against that is some. `known` is NaN where a sign is open.
    """
    signs, open_ = np.nan_to_num(known, nan=1), np.flatnonzero(np.isnan(known))
    present, filled = np.isfinite(values), np.nan_to_num(values)
    others = present.sum(axis=1, keepdims=True) - present[:, open_]
    for limit in [0, 0, 0, 0, -1] if len(open_) else []:
        with np.errstate(invalid="ignore", divide="ignore"):
            rest = ((filled @ signs)[:, None] - filled[:, open_] * signs[open_]) / np.where(
                others, others, np.nan
            )
        signs[open_] = np.where(correlation(values[:, open_], rest)[1] < limit, -1, 1)
        if len(open_) == 2 == len(signs):  # each would follow the other for ever
            signs[0] = 1
            break
    return signs
