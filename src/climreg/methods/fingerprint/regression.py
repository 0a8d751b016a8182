"""The regression problem: patterns as vectors with their time means projected out."""

from dataclasses import dataclass

import numpy as np
import xarray as xr
from scipy.linalg import helmert

from climreg import limits
from climreg.arrays import Array
from climreg.errors import InputError
from climreg.methods.fingerprint.settings import Inference
from climreg.regression.ols import decompose
from climreg.settings.formula import combination


def projection(observed: Array, area: Array) -> Array:
    """Return the matrix that weights by area and drops each region's mean (Ribes et al. 2013)."""
    blocks, regions = observed.shape
    limits.require_within(
        observed.sum(),
        limits.PATTERN_LENGTH,
        "blocks x regions",
        "Use longer blocks or fewer regions.",
    )
    rows = []
    for region in range(regions):
        for rank, contrast in enumerate(helmert(max(observed[:, region].sum(), 1))):
            row = np.zeros((blocks, regions))
            row[observed[:, region], region] = contrast * np.sqrt(area[region])
            rows.append((rank, region, row.ravel()))
    return np.array([row for *_, row in sorted(rows, key=lambda item: item[:2])]).reshape(
        len(rows), -1
    )


def _require_fittable(
    x: Array, y: Array, noise: Array, patterns: xr.Dataset, settings: Inference
) -> None:
    names = [str(name) for name in patterns.signal.values]
    k, first, second = len(names), *split(len(noise), settings.control_split)
    for name, column in zip([*names, "observations"], np.hstack([x, y]).T):
        if np.abs(column).max(initial=0) <= 1e-9 * np.abs(y).max(initial=0):
            raise InputError(
                f"the pattern of '{name}' is empty: it does not change in time. Check its files."
            )
    if len(x) <= k:
        raise InputError(
            f"{len(x)} independent values cannot fit {k} signals. Use shorter blocks or more"
            " regions."
        )
    decompose(x, names, role="signal")
    if min(len(first), len(second)) <= k or not noise.any():
        raise InputError(
            f"there are too few control segments: {len(noise)}, where {k} signals need at least"
            f" {2 * k + 2}. Each takes {patterns.sizes['block'] * patterns.block_years} years"
            " of control. Add some, or shorten `period`."
        )
    if settings.truncation and not k < settings.truncation <= min(len(first), len(x)):
        raise InputError(f"`truncation` must be from {k + 1} to {min(len(first), len(x))} here.")


@dataclass(frozen=True)
class Regression:
    patterns: xr.Dataset  # of the signals that are fitted
    projection: Array
    data: Array  # (n, k + 1): the signals, then the observations
    halves: Array | None  # (n, 2k): the signals' first halves, then their second
    weighting: Array  # (r1, n) noise that sets the weights
    testing: Array  # (r2, n) independent noise that sets the uncertainty
    mixing: Array  # (signals, terms): each term's pattern as a sum of signals
    terms: list[str]
    settings: Inference

    @classmethod
    def of(cls, patterns: xr.Dataset, settings: Inference) -> "Regression":
        patterns = patterns.drop_sel(signal=settings.omitted)
        names = [str(name) for name in patterns.signal.values]
        observed = np.isfinite(patterns.observed.values)
        matrix = projection(observed, patterns.area.values)

        def vectors(name: str) -> Array:
            values = np.where(observed, patterns[name].values, 0).reshape(-1, observed.size)
            if np.isnan(values).any():
                raise InputError(
                    f"the {name} pattern lacks values where there are observations. Fill them."
                )
            return values @ matrix.T

        x = vectors("mean").T
        y = vectors("observed").T
        noise = vectors("control")
        k, first, second = len(names), *split(len(noise), settings.control_split)
        _require_fittable(x, y, noise, patterns, settings)
        mixing = (
            np.array([combination(f, names) for f in settings.forcings.values()]).T
            if settings.forcings
            else np.eye(k)
        )
        if np.linalg.matrix_rank(mixing) < k:
            raise InputError("one of the `forcings` is a sum of the others. Make them distinct.")
        halves = vectors("half_mean").T if "half_mean" in patterns else None
        terms = list(settings.forcings) or names
        return cls(
            patterns,
            matrix,
            np.hstack([x, y]),
            halves,
            noise[first],
            noise[second],
            mixing,
            terms,
            settings,
        )

    @property
    def sizes(self) -> Array:
        return self.patterns["size"].values

    @property
    def half_sizes(self) -> Array | None:
        return None if self.halves is None else self.patterns.half_size.values

    @property
    def rows(self) -> Array:
        """The matrix that turns the signals' scaling factors into the terms'."""
        return np.linalg.inv(self.mixing)


def split(count: int, how: str) -> tuple[Array, Array]:
    """Return which noise segments set the weights, and which the uncertainty."""
    every = np.arange(count)
    return (
        (every[::2], every[1::2])
        if how == "alternate"
        else (every[count // 2 :], every[: count // 2])
    )
