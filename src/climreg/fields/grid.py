"""Grids of cells on the sphere."""

from dataclasses import dataclass

import numpy as np

from climreg.arrays import Array


def _edges(centres: Array) -> Array:
    """Put cell edges midway between centres that run in one direction."""
    middle = (centres[1:] + centres[:-1]) / 2
    edges = np.concatenate([[2 * centres[0] - middle[0]], middle, [2 * centres[-1] - middle[-1]]])
    return np.sort(np.column_stack([edges[:-1], edges[1:]]))


def _longitude_edges(centres: Array) -> Array:
    """Go round the circle from the widest gap, so that a region may straddle the seam."""
    ring = np.sort(centres % 360)
    gaps = np.diff(ring, prepend=ring[-1] - 360)
    east = (centres - ring[gaps.argmax()] + 1e-6) % 360
    order = np.argsort(east)
    return (_edges(east[order]) - east[order, None])[np.argsort(order)] + centres[:, None]


def containing(values: Array, bounds: Array) -> Array:
    order = np.argsort(bounds[:, 0])
    found = order[np.clip(np.searchsorted(bounds[order, 0], values, "right") - 1, 0, None)]
    return np.where((values >= bounds[found, 0]) & (values <= bounds[found, 1]), found, -1)


@dataclass(frozen=True)
class Grid:
    """Cells in row order. Bounds are (n, 2) along each axis, or (rows, columns, 4) corners."""

    lat: Array
    lon: Array
    lat_bounds: Array
    lon_bounds: Array

    @classmethod
    def rectilinear(
        cls,
        lat: Array,
        lon: Array,
        lat_bounds: Array | None = None,
        lon_bounds: Array | None = None,
    ) -> "Grid":
        """Make a grid from centres. A lone cell without bounds spans its whole axis."""
        lat, lon = np.asarray(lat, float), np.asarray(lon, float)
        if lat_bounds is None:
            lat_bounds = _edges(lat) if len(lat) > 1 else np.array([[-90.0, 90.0]])
            # A Gaussian grid's outer rows reach the pole, though half a step falls short of it.
            reach = 90 - np.abs(lat_bounds) < 0.4 * np.diff(lat_bounds)
            reach &= (lat_bounds == lat_bounds.min()) | (lat_bounds == lat_bounds.max())
            lat_bounds = np.where(reach, 90 * np.sign(lat_bounds), lat_bounds)
        if lon_bounds is None:
            whole = lon[:, None] + [-180, 180]
            lon_bounds = _longitude_edges(lon) if len(lon) > 1 else whole
        elif len(lon) > 1:  # bounds may wrap, as in (359, 1)
            lon_bounds = lon[:, None] + (lon_bounds - lon[:, None] + 180) % 360 - 180
        return cls(lat, lon, np.sort(np.clip(lat_bounds, -90, 90)), np.sort(lon_bounds))

    @classmethod
    def regular(cls, degrees: float) -> "Grid":
        rows = max(round(180 / degrees), 1)
        centres = (np.arange(2 * rows) + 0.5) * 180 / rows
        return cls.rectilinear(centres[:rows] - 90, centres - 180)

    @property
    def curvilinear(self) -> bool:
        return self.lat.ndim == 2

    @property
    def size(self) -> int:
        return self.lat.size if self.curvilinear else self.lat.size * self.lon.size

    @property
    def is_site(self) -> bool:
        """Tell a single place from an area mean, which files put at 0, 0 or nowhere."""
        return self.size == 1 and bool(self.lat.any() or self.lon.any())

    def straightened(self) -> "Grid":
        """Return this grid or, if it is curvilinear, a regular one of like cells and extent."""
        if not self.curvilinear:
            return self
        whole = Grid.regular(np.clip(np.nanmedian(np.ptp(self.lat_bounds, axis=-1)), 0.1, 30))
        rows = containing(self.lat.ravel(), whole.lat_bounds)
        columns = containing((self.lon.ravel() + 180) % 360 - 180, whole.lon_bounds)
        y, x = (slice(found[found >= 0].min(), found.max() + 1) for found in (rows, columns))
        return Grid(whole.lat[y], whole.lon[x], whole.lat_bounds[y], whole.lon_bounds[x])

    def same_as(self, other: "Grid") -> bool:
        pairs = [(self.lat, other.lat), (self.lon, other.lon)]
        return all(
            a.shape == b.shape and np.allclose(a, b, 0, 1e-4, equal_nan=True) for a, b in pairs
        )

    def areas(self) -> Array:
        """Return a rectilinear grid's cell areas, as shares of the sphere."""
        heights = np.diff(np.sin(np.radians(self.lat_bounds)))
        return (heights * np.diff(self.lon_bounds).T).ravel() / 720
