"""Finds where a first, quick bake is grainy, so that only those parts are sampled further.

Cycles' own adaptive sampling takes 16 samples before it looks, which is already too many.
"""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np
from numpy.typing import NDArray

from nightcat_blend.modelling.mesh import Array
from nightcat_maze.scenery.lightmap import MARGIN, Patch, image_size, texel_box
from nightcat_maze.scenery.terrain import CHUNK_CELLS

Mask = NDArray[np.bool_]
GRAINY = 0.04
"""The spread of neighbouring texels, as a share of a lightmap's range, that is too much."""
DIM = 0.05
"""Light that is never absent on screen, so grain in less than this does not show."""


def coverage(patches: Sequence[Patch], texels: int) -> Mask:
    covered = np.zeros(image_size(texels)[::-1], dtype=bool)
    for patch in patches:
        covered[texel_box(patch, texels)] = True
    return covered


def box_sum(values: Array) -> Array:
    """Of each texel and the eight round it."""
    padded = np.pad(values, [(1, 1), (1, 1)] + [(0, 0)] * (values.ndim - 2))
    rows = padded[:-2] + padded[1:-1] + padded[2:]
    return np.asarray(rows[:, :-2] + rows[:, 1:-1] + rows[:, 2:])


def grainy_parts(light: Array, patches: Sequence[Patch], texels: int) -> list[Patch]:
    """Squares of the patches, each as wide as a margin, joined into runs."""
    known = coverage(patches, texels).astype(np.float64)

    def smoothed(values: Array) -> Array:
        return box_sum(values * known) / np.maximum(box_sum(known), 1)

    total = light.sum(axis=2)
    mean = smoothed(total)
    # A lightmap stores the square root, so the same grain counts for more in the dark.
    variance = smoothed(smoothed((total - mean) ** 2 / (4 * (mean + DIM))))
    side, parts = round(texels * MARGIN), []
    for patch in patches:
        inside = variance[texel_box(patch, texels)]
        squares = inside.reshape(len(inside) // side, side, -1, side).mean(axis=(1, 3))
        wanted = (squares > GRAINY**2) | _at_a_seam(patch, squares.shape[1])
        edges = np.argwhere(np.diff(wanted, prepend=False, append=False)) * MARGIN
        for (down, start), (_, end) in edges.reshape(-1, 2, 2).tolist():
            top, left = patch.top + down, patch.left
            parts.append(
                replace(patch, left=left + start, right=left + end, top=top, bottom=top + MARGIN)
            )
    return parts


def _at_a_seam(patch: Patch, columns: int) -> Mask:
    """Where a wall's face runs on into the next chunk, even faint grain would show as a step."""
    middles = patch.left + (np.arange(columns) + 0.5) * MARGIN
    return np.asarray((np.minimum(middles, CHUNK_CELLS - middles) < MARGIN) & patch.panel.is_face)
