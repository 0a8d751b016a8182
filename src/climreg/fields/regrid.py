"""Conservative regridding (Jones 1999)."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np
from scipy import sparse

from climreg.arrays import Array
from climreg.fields.curvilinear import unit_vectors
from climreg.fields.grid import Grid, containing


def _overlaps(a: Array, b: Array) -> Array:
    return np.clip(np.minimum(a[:, 1:], b[:, 1]) - np.maximum(a[:, :1], b[:, 0]), 0, None)


def _curvilinear_overlap(source: Grid, target: Grid) -> sparse.csr_array:
    """Cut each cell into small pieces, and give each piece's area to the cell under its centre."""
    corners = unit_vectors(source.lat_bounds, source.lon_bounds).reshape(-1, 4, 3)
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
            row = containing(np.degrees(np.arcsin(point[:, 2] / radius)), target.lat_bounds)
            east = (np.degrees(np.arctan2(point[:, 1], point[:, 0])) - west) % 360 + west
            column = containing(east, target.lon_bounds)
            inside = np.flatnonzero(
                (row >= 0) & (column >= 0) & np.isfinite(corners).all(axis=(1, 2))
            )
            cells = row[inside] * len(target.lon) + column[inside]
            total += sparse.csr_array((area[inside], (cells, inside)), total.shape)
    return total


@dataclass(frozen=True)
class Overlap:
    """The share of the sphere that each target cell has in common with each source cell.

    It is the product of a matrix for rows and one for columns. A curvilinear grid is one long row.
    """

    rows: sparse.csr_array
    columns: sparse.csr_array

    @classmethod
    def of(cls, source: Grid, target: Grid) -> "Overlap":
        if source.curvilinear:
            return cls(sparse.eye_array(1, format="csr"), _curvilinear_overlap(source, target))
        rows = _overlaps(
            np.sin(np.radians(target.lat_bounds)), np.sin(np.radians(source.lat_bounds))
        )
        turns = (-720, -360, 0, 360, 720)
        columns = (
            sum(_overlaps(target.lon_bounds, source.lon_bounds + turn) for turn in turns) / 720
        )
        # Edges that differ by rounding would otherwise leak a cell into its neighbour.
        return cls(*(sparse.csr_array(m * (m > 1e-6 * np.max(m, axis=0))) for m in (rows, columns)))

    def matrix(self) -> sparse.csr_array:
        return sparse.kron(self.rows, self.columns, format="csr")

    @cached_property
    def areas(self) -> Array:
        return np.outer(self.rows.sum(axis=1), self.columns.sum(axis=1)).ravel()

    @cached_property
    def _single(self) -> tuple[sparse.csr_array, sparse.csr_array]:
        return self.rows.astype(np.float32), self.columns.astype(np.float32)

    def sums(self, values: Array) -> Array:
        """Add up (steps, source cells) by area, in the values' own precision."""
        rows, columns = self._single if values.dtype == np.float32 else (self.rows, self.columns)
        bands = np.empty((columns.shape[1], len(values), rows.shape[0]), rows.dtype)
        for i, step in enumerate(values):
            bands[:, i] = (rows @ step.reshape(rows.shape[1], -1)).T
        return (columns @ bands.reshape(len(bands), -1)).T.reshape(len(values), -1)

    def means(self, values: Array) -> Array:
        """Average (steps, source cells) over the cells that are not NaN. None gives NaN."""
        with np.errstate(invalid="ignore"):
            sums = self.sums(values)
            if not np.isnan(sums).any():
                return sums / self.areas
            valid = ~np.isnan(values)
            return self.sums(np.where(valid, values, 0)) / self.sums(valid.astype(values.dtype))


def cell_areas(grid: Grid) -> Array:
    """Return the share of the sphere that each cell of any grid has."""
    if not grid.curvilinear:
        return grid.areas()
    return _curvilinear_overlap(grid, Grid.rectilinear(np.zeros(1), np.zeros(1))).toarray()[0]
