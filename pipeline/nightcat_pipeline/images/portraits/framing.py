"""Where a portrait is taken from: close on a character's head, and all round a thing."""

from dataclasses import dataclass
from math import inf

import numpy as np
from numpy.typing import NDArray

from nightcat_pipeline.images.portraits.posing import Array, Figure, rotation

HEAD_VIEW = (18, 8)
"""Degrees round and up. A little from the side, so that a muzzle shows."""
THING_VIEWS = {(20, 25): 1.0, (-70, 15): 0.75, (0, 55): 0.7}
"""From the front, the side and above, and how far each is preferred."""
LONG, TALL = 1.3, 2.2
"""Length over height and width of what goes on all fours; height over depth of what stands."""
ARMS_OUT = 0.8
"""Height over width of what stands with its arms outstretched."""
EDGE_STEPS = 6
HEAD_SHARE = 0.35
"""Of such a body's length or height."""
SMALLEST_HEAD = 0.1
"""Of the model. A smaller one is a bone that only happens to have the name."""
WISPS = 0.006
"""Of a head's surface. So much may be left out on each side, as whiskers would shrink a face."""
HEADROOM = 1.12
SQUARENESS = 0.85
"""Of the circle round a thing, which a badge's rim would cut: its corners may reach past that."""


@dataclass(frozen=True)
class Frame:
    view: Array
    """Rows of points, times this, have x to the right, y up and z toward the eye."""
    centre: Array
    radius: float
    """Half of the picture's side."""
    farthest: float = -inf
    """Nothing behind this z is shown."""
    is_round: bool = False
    """The body goes on outside the frame, and is cut off in a curve below the head."""


def frame_head(figure: Figure) -> Frame:
    points = _along_edges(figure.points)
    head = _head(figure, points)
    if head is None:
        return _around(figure.points.reshape(-1, 3), rotation(*HEAD_VIEW))
    view = rotation(*np.add(HEAD_VIEW, figure.gaze))
    seen = points[head] @ view
    areas = np.linalg.norm(_areas(figure), axis=1)[:, None] + 1e-12
    weights = np.broadcast_to(areas, head.shape)[head]
    low, high = np.transpose([_span(along, weights) for along in seen.T])
    radius = HEADROOM * max((high - low)[:2].max() / 2, 1e-6)
    # A back and a tail behind the head would spoil its outline.
    return Frame(view, (low + high)[:2] / 2, radius, low[2] - radius / 4, is_round=True)


def frame_whole(figure: Figure) -> Frame:
    """From where it fills most of the picture: a fish from the side, and a trap from above."""
    areas = _areas(figure)
    frames = [
        (_around(figure.points.reshape(-1, 3), rotation(*angles)), liking)
        for angles, liking in THING_VIEWS.items()
    ]
    filled = [np.abs(areas @ f.view[:, 2]).sum() / f.radius**2 * liking for f, liking in frames]
    return frames[int(np.argmax(filled))][0]


def _around(points: Array, view: Array) -> Frame:
    flat = (points @ view)[:, :2]
    centre = (flat.min(axis=0) + flat.max(axis=0)) / 2
    reach = np.linalg.norm(flat - centre, axis=1).max()
    return Frame(view, centre, max(np.abs(flat - centre).max(), SQUARENESS * reach, 1e-6))


def _areas(figure: Figure) -> Array:
    """Each triangle's, doubled, along its normal."""
    a, b, c = figure.points.swapaxes(0, 1)
    return np.asarray(np.cross(b - a, c - a), np.float64)


def _span(values: Array, weights: Array) -> Array:
    order = np.argsort(values, kind="stable")
    below = np.cumsum(weights[order]) / weights.sum()
    return np.asarray(values[order][np.searchsorted(below, (WISPS, 1 - WISPS))])


def _head(figure: Figure, points: Array) -> NDArray[np.bool_] | None:
    """Which points are in it, by its bones or else by its build. None for one that is all head."""
    width, height, length = extent = np.ptp(points, axis=(0, 1))
    named = _along_edges(figure.head) > 0.5
    if named.any() and np.ptp(points[named], axis=0).max() >= SMALLEST_HEAD * extent.max():
        return named
    x, y, z = np.moveaxis(points, 2, 0)
    if length > LONG * max(width, height):
        front = z >= z.max() - HEAD_SHARE * length
        return np.asarray(front & (y >= y[front].max() - HEAD_SHARE * length))
    crown = np.ptp(x[y >= y.max() - SMALLEST_HEAD * height])
    if height > max(TALL * length, ARMS_OUT * width, TALL * crown):
        top, aside = y >= y.max() - HEAD_SHARE * height, np.abs(x - (x.min() + x.max()) / 2)
        return np.asarray(top & (aside <= max(HEAD_SHARE * height / 2, aside[top].min())))
    return None


def _along_edges(corners: Array) -> Array:
    """More values for each triangle, as a plain model has too few corners to be cut by."""
    edges = np.roll(corners, 1, axis=1) - corners
    return np.hstack([corners + edges * step / EDGE_STEPS for step in range(EDGE_STEPS)])
