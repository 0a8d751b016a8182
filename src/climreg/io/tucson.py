"""The Tucson formats of the International Tree-Ring Data Bank."""

import re

import numpy as np
import pandas as pd

from climreg.errors import InputError

RING_UNITS = {999: 0.01, -9999: 0.001}  # a series' last value gives its unit in mm


def read_chronology(text: str) -> pd.Series:
    """Read a .crn file's first chronology: ten indices a row, in slots that start at the decade."""
    indices: dict[int, float] = {}
    for line in text.splitlines():
        if not re.fullmatch(r" *-?\d+", line[6:10]) or not re.fullmatch(r"[ \d-]{7,}", line[10:80]):
            continue
        decade = int(line[6:10]) // 10 * 10
        if decade in indices:  # a residual or ARSTAN version follows
            break
        for slot in range(10):
            field = line[10 + 7 * slot : 14 + 7 * slot].strip()
            indices[decade + slot] = np.nan if field in ("", "9990") else int(field) / 1000
    if not indices:
        raise InputError("it has no rows in the Tucson chronology format. Check its suffix.")
    return pd.Series(indices).dropna()


def read_ring_widths(text: str) -> list[pd.Series]:
    """Read a .rwl file's series in mm. A zero is an absent ring, not a missing value."""
    series: list[pd.Series] = []
    rows: list[tuple[str, int, list[int]]] = []
    for line in text.splitlines():
        fields = [line[i : i + 6].strip() for i in range(12, min(len(line.rstrip()), 72), 6)]
        if fields and all(re.fullmatch(r" *-?\d+", field) for field in [line[8:12], *fields]):
            rows.append((line[:8].strip(), int(line[8:12]), [int(field) for field in fields]))
    widths: dict[int, int] = {}
    for i, (core, year, values) in enumerate(rows):
        widths |= {year + offset: value for offset, value in enumerate(values)}
        if rows[i + 1 : i + 2] and rows[i + 1][:2] == (core, year + len(values)):
            continue  # 999 may be a real width when the series goes on
        marker = widths.popitem()[1]
        if marker not in RING_UNITS:
            raise InputError(
                f"core {core} ends at {year} without 999 or -9999. Get an intact copy."
            )
        core_widths = pd.Series(widths, name=core, dtype=float)
        series.append(core_widths[core_widths >= 0] * RING_UNITS[marker])
        widths = {}
    if not series:
        raise InputError("it has no rows in the Tucson ring-width format. Check its suffix.")
    return series


def _growth_curve(widths: pd.Series) -> np.ndarray:
    """Fit a exp(-b t) + k with a, k >= 0; where growth does not decline, that is the mean."""
    from scipy.optimize import nnls  # slow to load

    age = (widths.index - widths.index[0]).to_numpy(float)
    bases = [np.column_stack([np.exp(-b * age), age**0]) for b in np.geomspace(1e-4, 0.2, 60)]
    fits = [(*nnls(basis, widths.to_numpy()), basis) for basis in bases]
    coefficients, _, basis = min(fits, key=lambda fit: fit[1])
    return basis @ coefficients


def chronology(cores: list[pd.Series]) -> pd.Series:
    """Divide each core by its growth curve, and average the indices by year (Fritts 1976)."""
    indices = [core / _growth_curve(core) for core in cores if len(core) > 2 and core.any()]
    return pd.concat(indices).groupby(level=0).mean()
