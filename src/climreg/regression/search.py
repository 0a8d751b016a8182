"""Search for lags, and for the time of a change of trend, by least squares."""

import math
from collections.abc import Mapping
from itertools import pairwise

import numpy as np
from scipy.linalg import orth

from climreg.arrays import Array

COMBINATIONS = 200_000  # tried all at once; beyond that, the terms are searched in turns


def apart_from(x: Array, columns: Array) -> Array:
    """Remove from some columns all that x explains."""
    lengths = np.linalg.norm(x, axis=0)
    basis = orth(x[:, lengths > 0] / lengths[lengths > 0], 1e-10) if lengths.any() else x[:, :0]
    return columns - basis @ (basis.T @ columns)


def _squares(gram: Array, options: list[Array]) -> Array:
    """Return the residual sum of squares for every combination of these columns of `gram`."""
    picks = np.stack(np.meshgrid(*options, indexing="ij"), axis=-1)
    moments = gram[picks[..., :, None], picks[..., None, :]] + 1e-11 * np.eye(len(options))
    cross = gram[picks, -1]
    return gram[-1, -1] - np.vecdot(cross, np.linalg.solve(moments, cross[..., None])[..., 0])


def search(x: Array, y: Array, candidates: Mapping[str, Array]) -> dict[str, tuple[int, Array]]:
    """Choose one column of each term's candidates to stand beside x.

    Returns, for each term, the position of the best and the least sum of squares at each.
    """
    columns = apart_from(x, np.column_stack([*candidates.values(), y]))
    columns[:, :-1] /= np.maximum(np.linalg.norm(columns[:, :-1], axis=0), 1e-150)
    gram, sizes = columns.T @ columns, [each.shape[1] for each in candidates.values()]
    options = [np.arange(a, b) for a, b in pairwise(np.cumsum([0, *sizes]))]
    turns: list[list[int]] = [[]]
    for i in range(len(sizes)):
        full = math.prod(sizes[j] for j in turns[-1]) * sizes[i] > COMBINATIONS
        turns = [*turns, [i]] if full else [*turns[:-1], [*turns[-1], i]]
    best, profiles = [size // 2 for size in sizes], dict[int, Array]()
    for _ in range(20 if len(turns) > 1 else 1):
        before = list(best)
        for free in turns:
            held = [own if i in free else own[[best[i]]] for i, own in enumerate(options)]
            squares = _squares(gram, held)
            found = np.unravel_index(squares.argmin(), squares.shape)
            for i in free:
                best[i] = int(found[i])
                profiles[i] = np.moveaxis(squares, i, 0).reshape(sizes[i], -1).min(axis=1)
        if best == before:
            break
    return {name: (best[i], profiles[i]) for i, name in enumerate(candidates)}


def turning(others: Array, candidates: Array) -> float:
    """Return the angle that a term's column turns through over its candidates (Hotelling 1939)."""
    columns = apart_from(others, candidates)
    columns /= np.maximum(np.linalg.norm(columns, axis=0), 1e-150)
    cosines = np.abs(np.vecdot(columns.T[1:], columns.T[:-1]))
    return float(np.arccos(np.minimum(cosines, 1)).sum())
