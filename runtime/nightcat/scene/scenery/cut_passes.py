"""Sorts the triangles round a cut into the passes that draw them.

A pixel that the shader discards costs as much as one that it keeps, so each triangle goes only to
the passes that may keep some of it. The shader still decides each pixel.
"""

from collections.abc import Iterable
from functools import lru_cache
from itertools import product

import numpy as np
from numpy.typing import NDArray

from nightcat.scene.backend import Floats, Indices
from nightcat.scene.scenery.cutaway import COMPLETE, SETTLED, Cut
from nightcat_maze.scenery.terrain import CHUNK_CELLS
from nightcat_maze.space import CELL_SIZE, Cell

BORDER = 2
"""Cells round a chunk, which its pieces may overhang."""
CELLS = CHUNK_CELLS + 2 * BORDER
STEPS = 8
"""The cut is sampled so many times along a cell."""
SAMPLES = CELLS * STEPS + 1
SHOWING = 0.44
"""A cut of more than this is sure to show: `cutaway.glsl`."""
_BLEND = np.maximum(1 - abs(np.arange(SAMPLES)[:, None] / STEPS - np.arange(CELLS + 1)), 0)
"""Blends the corners of cells into samples, as the cut's map does."""

Counts = NDArray[np.int32]
Mask = NDArray[np.bool_]


def boxes_of(vertices: Floats, triangles: Indices, first: Cell, height: float) -> Counts:
    """Six rows: the corners of each one's box, then whether it is partly and wholly below `height`.

    `first` is the chunk's first cell.
    """
    a, b, c = vertices[triangles.reshape(-1, 3).T, :3]
    low, high = np.minimum(np.minimum(a, b), c).T, np.maximum(np.maximum(a, b), c).T
    west, north = (CELL_SIZE * (n - BORDER) for n in first)
    edges = np.array([low[0] - west, -high[1] - north, high[0] - west, -low[1] - north])
    samples = (edges * (STEPS / CELL_SIZE)).clip(0, SAMPLES - 2).astype(np.int32)
    left, top, right, bottom = samples[0], samples[1], samples[2] + 2, samples[3] + 2
    corners = [row * (SAMPLES + 1) + column for row in (top, bottom) for column in (left, right)]
    return np.array([*corners, low[2] < height, high[2] < height], np.int32)


def may_be_cut(boxes: Counts, cut: Cut, first: Cell) -> Mask:
    return _any_in(boxes, _counts(cut.going, first, SETTLED, above=True))


def may_be_left(boxes: Counts, cut: Cut, first: Cell) -> Mask:
    """Whether some of each may be solid still."""
    uncut = _any_in(boxes, _counts(cut.gone, first, SHOWING / COMPLETE, above=False))
    return np.asarray(uncut | (boxes[4] > 0))


def _any_in(boxes: Counts, counts: Counts) -> Mask:
    a, b, c, d = counts.take(boxes[:4])
    return np.asarray(a + d > b + c)


@lru_cache(maxsize=16)
def _counts(cells: Iterable[Cell], first: Cell, limit: float, *, above: bool) -> Counts:
    """A summed-area table of the samples at which a whole cut of these cells passes the limit."""
    corners = np.zeros((CELLS + 1, CELLS + 1))
    for (column, row), (east, south) in product(cells, product((0, 1), repeat=2)):
        x, z = column + east - first[0] + BORDER, row + south - first[1] + BORDER
        if 0 <= x <= CELLS and 0 <= z <= CELLS:
            corners[z, x] = 1
    table = np.zeros((SAMPLES + 1, SAMPLES + 1), np.int32)
    table[1:, 1:] = (_BLEND @ corners @ _BLEND.T > limit) == above
    return table.cumsum(0, np.int32).cumsum(1, np.int32)
