"""Work out the corners of cells, for curvilinear grids that do not give them."""

import numpy as np

from climreg.arrays import Array
from climreg.fields.grid import Grid


def unit_vectors(lat: Array, lon: Array) -> Array:
    lat, lon = np.broadcast_arrays(np.radians(lat), np.radians(lon))
    return np.stack([np.cos(lat) * np.cos(lon), np.cos(lat) * np.sin(lon), np.sin(lat)], -1)


def _degrees(points: Array) -> tuple[Array, Array]:
    x, y, z = np.moveaxis(points, -1, 0)
    return np.degrees(np.arctan2(z, np.hypot(x, y))), np.degrees(np.arctan2(y, x))


def from_centres(lat: Array, lon: Array) -> Grid | None:
    """Put each corner amid four centres. Where centres jump, as at blanked land, that fails."""
    centres = unit_vectors(lat.astype(float), lon.astype(float))
    steps = [np.linalg.norm(np.diff(centres, axis=axis), axis=-1) for axis in (0, 1)]
    if not all(step.size and step.max() < 10 * np.median(step) for step in steps):
        return None
    wide = np.pad(centres, [(1, 1), (1, 1), (0, 0)], "reflect", reflect_type="odd")
    nodes = wide[:-1, :-1] + wide[1:, :-1] + wide[:-1, 1:] + wide[1:, 1:]
    corners = np.stack([nodes[:-1, :-1], nodes[:-1, 1:], nodes[1:, 1:], nodes[1:, :-1]], axis=2)
    return Grid(lat, lon, *_degrees(corners))


def unrotated(grid: Grid, pole_lat: float, pole_lon: float) -> Grid:
    """Return the true cells of a grid whose own north pole lies at this place (CF, appendix F)."""
    north, origin = unit_vectors(np.array([pole_lat, pole_lat + 90]), np.array(pole_lon))
    axes = np.array([origin, np.cross(north, origin), north])
    centres = unit_vectors(grid.lat[:, None], grid.lon) @ axes
    corners = unit_vectors(grid.lat_bounds[:, None, [0, 0, 1, 1]], grid.lon_bounds[:, [0, 1, 1, 0]])
    return Grid(*_degrees(centres), *_degrees(corners @ axes))
