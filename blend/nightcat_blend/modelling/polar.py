"""Points and copies arranged round the Z axis."""

import numpy as np

from nightcat_blend.modelling.mesh import Array, Mesh, join
from nightcat_blend.modelling.shapes import sweep


def round_trip(count: int) -> Array:
    """Evenly spaced angles, in radians."""
    return np.asarray(np.arange(count) * 2 * np.pi / count, dtype=np.float64)


def polar(angles: Array, radii: Array | float, heights: Array | float = 0) -> Array:
    return np.column_stack([radii * np.cos(angles), radii * np.sin(angles), heights + 0 * angles])


def from_axis(mesh: Mesh) -> Array:
    """Each point's distance from the Z axis."""
    return np.asarray(np.hypot(mesh.points[:, 0], mesh.points[:, 1]))


def hoop(radius: float, thickness: float, count: int = 24, sides: int = 6) -> Mesh:
    return sweep(polar(round_trip(count), radius), thickness, sides, closed=True)


def around(mesh: Mesh, count: int) -> Mesh:
    return join(mesh.turned(z=360 * n / count) for n in range(count))


def star(points: int, outer: float, inner: float) -> Array:
    """An anticlockwise outline with one point straight up."""
    return polar(round_trip(2 * points) + np.pi / 2, np.tile([outer, inner], points))[:, :2]
