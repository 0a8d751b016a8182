"""The temperature to calibrate on, and its principal components."""

from dataclasses import dataclass
from typing import ClassVar

import numpy as np
import xarray as xr

from climreg.arrays import Array
from climreg.methods.reconstruction.estimators import Unfittable
from climreg.methods.reconstruction.labelled import Labelled
from climreg.methods.reconstruction.scaling import centre_and_scale, picked, within
from climreg.methods.reconstruction.settings import Decomposition

MOST_COMPONENTS = 30


def on_grid(values: Array, cells: xr.Dataset, *leading: str) -> xr.DataArray:
    """Put (..., cell) values back on the grid that they came from."""
    full = np.full(
        (*values.shape[:-1], cells.sizes["lat"] * cells.sizes["lon"]), np.nan, values.dtype
    )
    full[..., cells.position.values] = values
    shaped = full.reshape(*values.shape[:-1], cells.sizes["lat"], cells.sizes["lon"])
    return xr.DataArray(shaped, {"lat": cells.lat, "lon": cells.lon}, [*leading, "lat", "lon"])


@dataclass(frozen=True)
class Target(Labelled):
    """Temperature as anomalies from the years fitted, and its PCs over those years."""

    DIMS: ClassVar = {
        "years": ["year"],
        "fitted": ["year"],
        "anomalies": ["year", "cell"],
        "normal": ["cell"],
        "area": ["cell"],
        "verified_area": ["cell"],
        "pcs": ["fitted_year", "component"],
        "patterns": ["component", "cell"],
        "shares": ["component"],
    }

    years: Array
    fitted: Array  # which years
    anomalies: Array  # (years, cells)
    normal: Array  # each cell's mean over the years fitted
    area: Array  # weights of the mean, which sum to 1
    verified_area: Array  # the same, for the cells that verification uses
    pcs: Array  # (years fitted, components)
    patterns: Array  # (components, cells), in the temperature's unit
    shares: Array

    @classmethod
    def of(
        cls, cells: xr.Dataset, settings: Decomposition, fitted: Array | None = None
    ) -> "Target":
        """Decompose as Mann, Bradley and Hughes (1998) do; on other years, if `fitted` is given."""
        years = cells.variables["year"].values
        values = cells.variables["temperature"].values
        period = (
            fitted
            if fitted is not None
            else within(years, settings.pc_period or settings.calibration)
        )
        fitted = within(years, settings.calibration) if fitted is None else fitted
        yearly = values.mean(axis=1)
        normal = fitted @ yearly / fitted.sum()
        yearly -= normal
        steps = values.reshape(-1, len(normal))
        rows = np.repeat(period, values.shape[1])
        scale = centre_and_scale(steps, rows, settings.cell_scaling)[1]
        power = 1 if settings.area_weighting == "cos" else 0.5
        weight = np.cos(np.radians(cells.variables["cell_lat"].values)) ** power
        basis = picked(steps, np.flatnonzero(rows)) - normal
        basis *= weight / scale
        # The Gram matrix on the shorter side gives the leading PCs far sooner than an SVD.
        wide = basis.shape[0] < basis.shape[1]
        squares, vectors = np.linalg.eigh(basis @ basis.T if wide else basis.T @ basis)
        count = min(np.sum(squares > 1e-10 * squares[-1]), MOST_COMPONENTS, fitted.sum() - 1)
        singular, vectors = np.sqrt(squares[::-1][:count]), vectors[:, ::-1][:, :count]
        eofs = (vectors / singular).T @ basis if wide else vectors.T
        eofs *= np.where(eofs @ weight < 0, -1, 1)[:, None]
        pcs = picked(yearly, np.flatnonzero(fitted)) @ (eofs * (weight / scale)).T / singular
        area = cells.variables["area"].values
        verified = area * cells.variables["verified"].values
        return cls(
            years=years,
            fitted=fitted,
            anomalies=yearly,
            normal=normal,
            area=area / area.sum(),
            verified_area=verified / verified.sum(),
            pcs=pcs,
            patterns=singular[:, None] * eofs * (scale / weight),
            shares=singular**2 / squares.sum(),
        )

    def basis(self, components: Array, estimator: str) -> tuple[Array, Array]:
        """Return the series to calibrate on, and their patterns."""
        if estimator == "cps":  # a composite has one series to give, so it aims at the mean
            mean = self.anomalies[self.fitted] @ self.area
            return mean[:, None], (mean @ self.anomalies[self.fitted] / (mean @ mean))[None]
        if len(self.shares) == 1:
            return self.pcs, self.patterns
        if components.max() >= len(self.shares):
            raise Unfittable(f"temperature has only {len(self.shares)} PCs", "Lower `components`.")
        return self.pcs[:, components], self.patterns[components]


def decompose(cells: xr.Dataset, settings: Decomposition) -> Target:
    return Target.of(cells, settings)
