"""Grids of cells on the sphere, and how much the cells of two grids overlap."""

from dataclasses import dataclass

import numpy as np
from scipy import sparse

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


def _overlaps(a: Array, b: Array) -> Array:
    return np.clip(np.minimum(a[:, 1:], b[:, 1]) - np.maximum(a[:, :1], b[:, 0]), 0, None)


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
        """Return this grid or, if it is curvilinear, a regular one of like cells over its extent."""
        if not self.curvilinear:
            return self
        whole = Grid.regular(np.clip(np.nanmedian(np.ptp(self.lat_bounds, axis=-1)), 0.1, 30))
        rows = _containing(self.lat.ravel(), whole.lat_bounds)
        columns = _containing((self.lon.ravel() + 180) % 360 - 180, whole.lon_bounds)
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


def _unit_vectors(lat: Array, lon: Array) -> Array:
    lat, lon = np.radians(lat), np.radians(lon)
    return np.stack([np.cos(lat) * np.cos(lon), np.cos(lat) * np.sin(lon), np.sin(lat)], -1)


def _containing(values: Array, bounds: Array) -> Array:
    order = np.argsort(bounds[:, 0])
    found = order[np.clip(np.searchsorted(bounds[order, 0], values, "right") - 1, 0, None)]
    return np.where((values >= bounds[found, 0]) & (values <= bounds[found, 1]), found, -1)


def _curvilinear_overlap(source: Grid, target: Grid) -> sparse.csr_array:
    """Cut each cell into small pieces, and give each piece's area to the cell under its centre."""
    corners = _unit_vectors(source.lat_bounds, source.lon_bounds).reshape(-1, 4, 3)
    a, b, c, d = np.nan_to_num(corners, nan=1.0).transpose(1, 0, 2)
    pieces = int(np.clip(16 * np.sqrt(target.size / source.size), 4, 32))
    west = target.lon_bounds.min()
    total = sparse.csr_array((target.size, source.size))
    for u in (np.arange(pieces) + 0.5) / pieces:
        for v in (np.arange(pieces) + 0.5) / pieces:
            near, far = a + u * (b - a), d + u * (c - d)
            point = near + v * (far - near)
            normal = np.cross((b - a) * (1 - v) + (c - d) * v, far - near)
            radius = np.linalg.norm(point, axis=1)
            area = np.abs(np.vecdot(normal, point)) / radius**3 / pieces**2 / (4 * np.pi)
            row = _containing(np.degrees(np.arcsin(point[:, 2] / radius)), target.lat_bounds)
            east = (np.degrees(np.arctan2(point[:, 1], point[:, 0])) - west) % 360 + west
            column = _containing(east, target.lon_bounds)
            inside = np.flatnonzero(
                (row >= 0) & (column >= 0) & np.isfinite(corners).all(axis=(1, 2))
            )
            cells = row[inside] * len(target.lon) + column[inside]
            total += sparse.csr_array((area[inside], (cells, inside)), total.shape)
    return total


def overlap(source: Grid, target: Grid) -> sparse.csr_array:
    """Return the share of the sphere that each target cell has in common with each source cell."""
    if source.curvilinear:
        return _curvilinear_overlap(source, target)
    rows = _overlaps(np.sin(np.radians(target.lat_bounds)), np.sin(np.radians(source.lat_bounds)))
    turns = (-720, -360, 0, 360, 720)
    columns = sum(_overlaps(target.lon_bounds, source.lon_bounds + turn) for turn in turns)
    # Edges that differ by rounding would otherwise leak a cell into its neighbour.
    parts = [sparse.csr_array(m * (m > 1e-6 * np.max(m, axis=0))) for m in (rows, columns)]
    return sparse.kron(parts[0], parts[1] / 720, format="csr")


def regridded(values: Array, weights: sparse.csr_array) -> Array:
    """Average each row of (steps, cells) over its valid cells (Jones 1999). None gives NaN."""
    out = np.empty((len(values), weights.shape[0]))
    areas = weights.sum(axis=1)
    with np.errstate(invalid="ignore"):
        for step, field in enumerate(values):
            valid = np.abs(field) < 1e19  # also refuses the default fill value
            if valid.all():
                out[step] = weights @ field / areas
            else:
                out[step] = weights @ np.where(valid, field, 0) / (weights @ valid)
    return out
