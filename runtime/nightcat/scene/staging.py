"""Frames a subject in the part of the window that a menu leaves free."""

from collections.abc import Sequence
from itertools import product
from math import hypot, radians, tan

from nightcat.scene.backend import Vector
from nightcat.scene.camera import Shot
from nightcat.scene.vectors import add, dot

Room = tuple[float, float, float, float]
"""Left, right, bottom and top, from -1 to 1 across the window."""


def corners_round(foot: Vector, reach: float, height: float) -> list[Vector]:
    """Of a box that holds a figure standing there."""
    return [add(foot, each) for each in product((-reach, reach), (-reach, reach), (0, height))]


def framed(shot: Shot, subject: Sequence[Vector], room: Room, aspect: float) -> Shot:
    """The shot, slid without turning so that the subject's points are centred in the room.

    It backs away as far as it must to hold them all, and never comes closer.
    """
    x, y, z = add(shot.aim, shot.eye, -1)
    level, whole = hypot(x, y), hypot(x, y, z)
    forward = x / whole, y / whole, z / whole
    right = y / level, -x / level, 0.0
    up = -x * z / level / whole, -y * z / level / whole, level / whole
    half = tan(radians(shot.field_of_view / 2))
    seen = [add(point, shot.eye, -1) for point in subject]
    limits = []
    for axis, spread, sides in ((right, half * aspect, room[:2]), (up, half, room[2:])):
        # The slopes of the room's two sides, and the least and most slide that each allows.
        low, high = sides[0] * spread, sides[1] * spread
        least = max(dot(point, axis) - high * dot(point, forward) for point in seen)
        most = min(dot(point, axis) - low * dot(point, forward) for point in seen)
        limits.append((axis, low, high, least, most))
    back = max(0.0, *((least - most) / (high - low) for _, low, high, least, most in limits))
    move = add((0, 0, 0), forward, -back)
    for axis, low, high, least, most in limits:
        move = add(move, axis, (least + most - (low + high) * back) / 2)
    return Shot(add(shot.eye, move), add(shot.aim, move), shot.field_of_view)
