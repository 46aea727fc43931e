"""Where a portrait is taken from: close on a character's head, and all round a thing."""

from dataclasses import dataclass
from math import inf

import numpy as np

from nightcat_pipeline.images.portraits.posing import Array, Figure, rotation

HEAD_VIEW = (18, 8)
"""Degrees round and up. A little from the side, so that a muzzle shows."""
THING_VIEWS = {(20, 15): 1.0, (-70, 15): 0.75, (0, 55): 0.7}
"""From the front, the side and above, and how far each is preferred."""
LONG, TALL = 1.3, 2.2
"""Length over height and width of what goes on all fours; height over depth of what stands."""
HEAD_SHARE = 0.35
"""Of such a body's length or height."""
SMALLEST_HEAD = 0.1
"""Of the model. A smaller one is a bone that only happens to have the name."""
HEADROOM = 1.04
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
    """The body goes on outside the frame, and is cut off in a circle."""


def frame_head(figure: Figure) -> Frame:
    head, view = _head(figure), rotation(*HEAD_VIEW)
    if head is None:
        return _around(figure.points.reshape(-1, 3), view)
    seen = head @ view
    centre, reach = _circle(seen)
    # A back and a tail behind the head would spoil its outline.
    return Frame(view, centre, HEADROOM * reach, seen[:, 2].min() - reach / 4, is_round=True)


def frame_whole(figure: Figure) -> Frame:
    """From where it fills most of the picture: a fish from the side, and a trap from above."""
    a, b, c = figure.points.swapaxes(0, 1)
    areas = np.cross(b - a, c - a)
    frames = [
        (_around(figure.points.reshape(-1, 3), rotation(*angles)), liking)
        for angles, liking in THING_VIEWS.items()
    ]
    filled = [np.abs(areas @ f.view[:, 2]).sum() / f.radius**2 * liking for f, liking in frames]
    return frames[int(np.argmax(filled))][0]


def _around(points: Array, view: Array) -> Frame:
    seen = points @ view
    centre, reach = _circle(seen)
    return Frame(view, centre, max(np.abs(seen[:, :2] - centre).max(), SQUARENESS * reach))


def _circle(seen: Array) -> tuple[Array, float]:
    flat = seen[:, :2]
    centre = (flat.min(axis=0) + flat.max(axis=0)) / 2
    return centre, max(float(np.linalg.norm(flat - centre, axis=1).max()), 1e-6)


def _head(figure: Figure) -> Array | None:
    """Its points, by its bones or else by its build. None for one that is all head."""
    points = figure.points.reshape(-1, 3)
    width, height, length = extent = np.ptp(points, axis=0)
    named = points[figure.head.ravel() > 0.5]
    if len(named) and np.ptp(named, axis=0).max() >= SMALLEST_HEAD * extent.max():
        return named
    points = _along_edges(figure.points)
    if length > LONG * max(width, height):
        front = points[points[:, 2] >= points[:, 2].max() - HEAD_SHARE * length]
        return np.asarray(front[front[:, 1] >= front[:, 1].max() - HEAD_SHARE * length])
    if height > TALL * length and height > 0.8 * width:
        top = points[points[:, 1] >= points[:, 1].max() - HEAD_SHARE * height]
        # Without any outstretched arms.
        middle = np.abs(top[:, 0] - np.median(top[:, 0]))
        return np.asarray(top[middle <= max(HEAD_SHARE * height / 2, middle.min())])
    return None


def _along_edges(triangles: Array) -> Array:
    """A plain model has too few corners to be cut by."""
    steps = np.linspace(0, 1, 8, endpoint=False).reshape(-1, 1, 1, 1)
    return np.reshape(triangles + steps * (np.roll(triangles, 1, axis=1) - triangles), (-1, 3))
