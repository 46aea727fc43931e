"""Turns a part the way that the kit needs it, however it was modelled."""

from math import degrees

import numpy as np
from mathutils.geometry import box_fit_2d

from nightcat_blend.kit.handmade.triangles import Triangles
from nightcat_blend.overrides.problems import OverrideError

THIN = 0.3
"""A side so much shorter than both the others is a panel's thickness."""
NARROW = 0.75
"""A wall so much narrower than it is deep is seen from its end."""
ASKEW = 0.85
"""A part is askew if turning it would shrink its plan to this share."""
NO_EXTENT = 1e-4
"""Of its longest side."""


def pose_wall(shape: Triangles, turn: float, notes: list[str]) -> Triangles:
    shape = _squared(shape.turned(turn), notes)
    x, y, z = shape.size
    if z < THIN * min(x, y):
        shape = shape.turned(90, "X")
        notes.append("It lay flat, so stood it up with its upper side to the front.")
    elif x < NARROW * y:
        shape = shape.turned(-90)
        notes.append("It ran along Y, so turned its +X side to the front.")
    # A closed shape faces all ways alike. An open one has a back.
    facing = shape.areas[:, 1]
    if not turn and facing.sum() > np.abs(facing).sum() / 2:
        shape = shape.turned(180)
        notes.append("Its faces looked backwards, so turned it round.")
    return _with_extent(shape, width=0, height=2)


def pose_tile(shape: Triangles, turn: float, notes: list[str]) -> Triangles:
    shape = _squared(shape.turned(turn), notes)
    x, y, z = shape.size
    if min(x, y) < THIN * min(max(x, y), z):
        shape = (shape.turned(-90) if x < y else shape).turned(-90, "X")
        notes.append("It stood on its edge, so laid it down with its front upwards.")
    return _with_extent(shape, width=0, length=1)


def pose_corner(shape: Triangles, turn: float, notes: list[str]) -> Triangles:
    shape = shape.turned(turn)
    x, y, z = shape.size
    if max(min(x, y), z) < THIN * max(x, y):
        shape = (shape.turned(90) if x > y else shape).turned(90, "X")
        notes.append("It lay on its side, so stood it up.")
    return _with_extent(shape, height=2)


def _squared(shape: Triangles, notes: list[str]) -> Triangles:
    angle = degrees(box_fit_2d(np.unique(shape.points[:, :2], axis=0).tolist()))
    angle = (angle + 45) % 90 - 45
    squared = shape.turned(angle)
    if abs(angle) < 1 or squared.size[:2].prod() >= ASKEW * shape.size[:2].prod():
        return shape
    notes.append(f"Turned it by {angle:.0f} degrees, to be square with the maze.")
    return squared


def _with_extent(shape: Triangles, **axes: int) -> Triangles:
    for name, axis in axes.items():
        if shape.size[axis] < NO_EXTENT * shape.size.max():
            raise OverrideError(f"it has no {name}. Give it some, and check that no scale is 0.")
    return shape
