"""Solid forms made from a flat outline. Outlines are (x, z), anticlockwise as seen from south."""

import numpy as np
from numpy.typing import ArrayLike

from nightcat_blend.modelling.mesh import Array, Mesh
from nightcat_blend.modelling.shapes import loft

SHARPEST_MITRE = 0.5
"""Keeps the inset of a sharp corner from shooting across the shape."""


def arc(centre: tuple[float, float], radius: float, start: float, end: float, count: int) -> Array:
    """Points from one angle to another, in degrees."""
    angles = np.radians(np.linspace(start, end, count))
    return np.asarray(np.array(centre) + radius * np.column_stack([np.cos(angles), np.sin(angles)]))


def symmetric(right_side: ArrayLike) -> Array:
    """A whole outline from its right side, given from the bottom up."""
    right = np.asarray(right_side, dtype=np.float64)
    return np.vstack([right, right[right[:, 0] > 1e-6][::-1] * (-1, 1)])


def slab(outline: ArrayLike, depth: float, bevel: float) -> Mesh:
    """A cut stone with rounded edges, centred on y = 0."""
    edge = np.asarray(outline, dtype=np.float64)
    back, front = depth / 2, -depth / 2
    # The last ring lies flat, so that smooth shading does not dome the whole face.
    steps = [(bevel, back), (0, back - bevel), (0, front + bevel), (bevel * 0.7, front)]
    steps.append((bevel * 1.1, front))
    return loft([_at_depth(_inset(edge, by), y) for by, y in steps])


def relief(outline: ArrayLike, height: float) -> Mesh:
    """A raised shape with no back, to be set on a face that looks south."""
    edge = np.asarray(outline, dtype=np.float64)
    shape = loft([_at_depth(edge, 0), _at_depth(_inset(edge, height / 2), -height)])
    return shape.keeping(lambda corners: bool(corners[:, 1].min() < 0))


def pillow(outline: ArrayLike, depth: float, middle: tuple[float, float]) -> Mesh:
    """A puffed-up shape, thickest at `middle`, from where all of the outline must be in sight."""
    spokes = np.asarray(outline, dtype=np.float64) - middle
    steps = [(0, 1), (0.75, 0.7), (1, 0), (0.75, -0.7), (0, -1)]
    return loft([_at_depth(spokes * reach + middle, side * depth / 2) for reach, side in steps])


def _at_depth(outline: Array, y: float) -> Array:
    return np.insert(outline, 1, y, axis=1)


def _inset(outline: Array, distance: float) -> Array:
    along = np.roll(outline, -1, axis=0) - outline
    along /= np.linalg.norm(along, axis=1, keepdims=True)
    after = np.column_stack([-along[:, 1], along[:, 0]])
    before = np.roll(after, 1, axis=0)
    mitre = np.maximum(1 + (before * after).sum(axis=1, keepdims=True), SHARPEST_MITRE)
    return np.asarray(outline + distance * (before + after) / mitre)
