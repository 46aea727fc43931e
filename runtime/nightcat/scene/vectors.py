"""Arithmetic on places and turns. For three numbers, plain tuples are quicker than numpy."""

from math import cos, exp, radians, sin

from nightcat.scene.backend import Vector, Vector4

ARRIVED = 0.004


def ease(rate: float, dt: float) -> float:
    """The share of the remaining way to go in this frame, whatever the frame rate."""
    return 1 - exp(-rate * dt)


def glide(value: float, wanted: float, rate: float, dt: float) -> float:
    """Eases toward `wanted` and, unlike `ease` alone, arrives, so that what has settled is free."""
    if abs(wanted - value) < ARRIVED:
        return float(wanted)
    value += (wanted - value) * (1 - exp(-rate * dt))
    return value if abs(wanted - value) >= ARRIVED else float(wanted)


def add(a: Vector, b: Vector, times: float = 1) -> Vector:
    return a[0] + b[0] * times, a[1] + b[1] * times, a[2] + b[2] * times


def mix(a: Vector, b: Vector, share: float) -> Vector:
    return a[0] + (b[0] - a[0]) * share, a[1] + (b[1] - a[1]) * share, a[2] + (b[2] - a[2]) * share


def dot(a: Vector, b: Vector) -> float:
    return a[0] * b[0] + a[1] * b[1] + a[2] * b[2]


def rotation(heading: float, lean: float = 0, sway: float = 0) -> Vector4:
    """Degrees: turned about its own upright, then tipped about east, then turned again."""
    both, between = radians(sway + heading) / 2, radians(sway - heading) / 2
    upright, tipped = cos(radians(lean) / 2), sin(radians(lean) / 2)
    return upright * cos(both), tipped * cos(between), tipped * sin(between), upright * sin(both)
