"""The temperature to calibrate on: its usable cells, and its principal components."""

from dataclasses import dataclass

import numpy as np
import xarray as xr

from climreg.arrays import Array
from climreg.errors import InputError
from climreg.reconstruction.scaling import centre_and_scale, picked, within
from climreg.settings.reconstruction import Decomposition, TargetInput

MOST_COMPONENTS = 30


def _longest_gap(missing: Array) -> Array:
    run = longest = np.zeros(missing.shape[1:], int)
    for step in missing:
        run = (run + 1) * step
        longest = np.maximum(longest, run)
    return longest


def usable_cells(field: xr.DataArray, settings: TargetInput) -> xr.Dataset:
    """Keep the cells that are complete enough, as (year, month, cell), with their areas."""
    years, cells = field.year.values, field.sizes["lat"] * field.sizes["lon"]
    lat = np.repeat(field.lat.values, field.sizes["lon"])
    values = field.values.reshape(-1, cells).astype(float)
    fitted, held = (
        np.repeat(within(years, period), field.sizes["month"])
        for period in (settings.calibration, settings.verification)
    )
    missing = np.isnan(values)
    keep = (_longest_gap(missing[fitted]) <= settings.fill_gap) & (lat >= settings.latitudes[0])
    keep &= (lat <= settings.latitudes[1]) & (
        np.fmax.reduce(values[fitted]) > np.fmin.reduce(values[fitted])
    )
    longest, total = settings.sparse_gaps or (settings.fill_gap, len(values))
    both = missing[fitted | held]
    verified = keep & (_longest_gap(both) <= longest) & (both.sum(axis=0) <= total)
    keep = keep if settings.sparse_gaps else verified
    averaged = (lat >= settings.mean_latitudes[0]) & (lat <= settings.mean_latitudes[1])
    if not (verified & averaged).any():
        absent = np.repeat(years, field.sizes["month"])[missing.all(axis=1) & (fitted | held)]
        raise InputError(
            f"{settings.temperature}: "
            + (
                f"it has no value for {absent[0]}"
                if len(absent)
                else "no cell in `latitudes` is complete and varies"
            )
            + ", and calibration and verification need every year. Change them, or set `fill_gap`."
        )
    recorded = (~missing[:, keep]).reshape(len(years), field.sizes["month"], -1).mean(axis=(1, 2))
    for cell in np.flatnonzero(keep & missing.any(axis=0)):
        known = np.flatnonzero(~missing[:, cell])
        values[:, cell] = np.interp(np.arange(len(values)), known, values[known, cell])
    temperature = values[:, keep].reshape(len(years), field.sizes["month"], -1)
    return xr.Dataset(
        {
            "temperature": (("year", "month", "cell"), temperature, field.attrs),
            "area": ("cell", (np.cos(np.radians(lat)) * averaged)[keep]),
            "verified": ("cell", verified[keep]),
            "recorded": ("year", recorded),
            "position": ("cell", np.flatnonzero(keep)),
            "cell_lat": ("cell", lat[keep]),
        },
        {"year": field.year, "lat": field.lat, "lon": field.lon},
    )


def on_grid(values: Array, cells: xr.Dataset, *leading: str) -> xr.DataArray:
    """Put (..., cell) values back on the grid that they came from."""
    full = np.full(
        (*values.shape[:-1], cells.sizes["lat"] * cells.sizes["lon"]), np.nan, values.dtype
    )
    full[..., cells.position.values] = values
    shaped = full.reshape(*values.shape[:-1], cells.sizes["lat"], cells.sizes["lon"])
    return xr.DataArray(shaped, {"lat": cells.lat, "lon": cells.lon}, [*leading, "lat", "lon"])


@dataclass(frozen=True)
class Target:
    """Temperature as anomalies from the years fitted, and its PCs over those years."""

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
        years, values = cells.variables["year"].values, cells.variables["temperature"].values
        period = (
            fitted
            if fitted is not None
            else within(years, settings.pc_period or settings.calibration)
        )
        fitted = within(years, settings.calibration) if fitted is None else fitted
        yearly = values.mean(axis=1)
        normal = fitted @ yearly / fitted.sum()
        yearly -= normal
        steps, rows = values.reshape(-1, len(normal)), np.repeat(period, values.shape[1])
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
            raise InputError(f"temperature has only {len(self.shares)} PCs. Lower `components`.")
        return self.pcs[:, components], self.patterns[components]

    def to_dataset(self) -> xr.Dataset:
        return xr.Dataset({name: (dims, getattr(self, name)) for name, dims in DIMS.items()})

    @classmethod
    def from_dataset(cls, dataset: xr.Dataset) -> "Target":
        return cls(**{name: dataset[name].values for name in DIMS})


DIMS = {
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
