"""How much of each cell lies in each region."""

import numpy as np

from climreg import limits
from climreg.arrays import Array
from climreg.errors import InputError
from climreg.fields.grid import Grid
from climreg.fields.regrid import Overlap
from climreg.io.cf_axes import read_grid
from climreg.io.cf_values import decoded
from climreg.io.fetch import locate_one
from climreg.io.netcdf import choose_variable, opened
from climreg.methods.fingerprint.settings import ObservationInput, Region

PRESETS = {
    "global": {"global": Region()},
    "hemispheres": {"south": Region(lat=(-90, 0)), "north": Region(lat=(0, 90))},
}


def _boxes(height: float, width: float) -> dict[str, Region]:
    limits.require_within(
        180 * 360 / height / width, limits.PATTERN_LENGTH, "the number of boxes", "Enlarge `boxes`."
    )
    return {
        f"{south:g}°N" + (f" {west:g}°E" if width < 360 else ""): Region(
            lat=(south, min(south + height, 90)), lon=(west, min(west + width, 180))
        )
        for south in np.arange(-90, 90, height).tolist()
        for west in np.arange(-180, 180, width).tolist()
    }


def _mask_shares(source: str, grid: Grid) -> Array:
    with opened(locate_one(source)) as dataset:
        variable = choose_variable(dataset, None).squeeze()
        own, dims = read_grid(dataset, variable)
        if not dims or variable.ndim != len(dims):
            raise InputError("a mask needs latitude and longitude, and no other dimension.")
        values = np.nan_to_num(decoded(variable.transpose(*dims), []).astype(float)).ravel()
        values /= 100 if variable.attrs.get("units") == "%" else 1
        if values.min() < 0 or values.max() > 1 + 1e-6:
            raise InputError("a mask's values must run from 0 to 1. Make one mask for each region.")
    return Overlap.of(own, grid).matrix() @ values / grid.areas()


def region_areas(grid: Grid, settings: ObservationInput) -> dict[str, Array]:
    regions = PRESETS[settings.regions] if isinstance(settings.regions, str) else settings.regions
    areas = {}
    for name, region in (_boxes(*settings.boxes) if settings.boxes else regions).items():
        west, east = region.lon
        box = Grid(
            np.zeros(1),
            np.zeros(1),
            np.array([region.lat]),
            np.array([[west, east if east > west else east + 360]]),
        )
        areas[name] = Overlap.of(grid, box).matrix().toarray()[0] * (
            _mask_shares(region.mask, grid) if region.mask else 1
        )
    return areas
