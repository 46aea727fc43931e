"""Crisp features, such as eyes and mouths: drawn flat in X and Z, then wrapped round a head."""

import numpy as np
from mathutils.bvhtree import BVHTree
from numpy.typing import ArrayLike

from nightcat_blend.modelling.mesh import Array, Mesh
from nightcat_blend.modelling.shapes import loft, sweep


def oval(width: float, height: float, sides: int = 20) -> Array:
    """An outline, by its half width and half height."""
    angles = np.arange(sides) * 2 * np.pi / sides
    return np.column_stack([width * np.cos(angles), height * np.sin(angles)])


def patch(outline: ArrayLike, *, dome: float = 0, rings: int = 2) -> Mesh:
    """Fill an anticlockwise outline, all of which its middle can see. It bulges by `dome`."""
    edge = np.asarray(outline, dtype=np.float64)
    middle = edge.mean(axis=0)
    shares = np.sin(np.linspace(np.pi / 2, 0, rings + 1))
    return loft(
        [_upright(middle + (edge - middle) * share, dome * (1 - share**2)) for share in shares],
        capped=False,
    )


def band(lower: ArrayLike, upper: ArrayLike, rows: int = 1) -> Mesh:
    """Fill between two lines of as many points, both running from left to right."""
    grid = np.linspace(_upright(lower), _upright(upper), rows + 1)
    width = grid.shape[1]
    corners = [row * width + column for row in range(rows) for column in range(width - 1)]
    return Mesh.of(grid, [(n, n + 1, n + 1 + width, n + width) for n in corners])


def stroke(line: ArrayLike, radius: float) -> Mesh:
    """A raised line with blunt ends."""
    path = _upright(line)
    from_middle = np.abs(np.linspace(-1, 1, len(path)))
    return sweep(path, radius * (1 - 0.45 * from_middle**4), 6)


class Canvas:
    """A head that features are wrapped round: X becomes longitude, and Z latitude.

    Lengths hold true at `radius` from the centre. The drawing's origin lands straight ahead
    (-Y), raised by `tilt` degrees, and a drawing's -Y is height above the skin.
    """

    def __init__(self, head: Mesh, centre: ArrayLike, radius: float, tilt: float = 0) -> None:
        self._skin = BVHTree.FromPolygons(head.points.tolist(), head.faces)
        self._centre = np.asarray(centre, dtype=np.float64)
        self._radius = radius
        self._tilt = tilt

    def wrapped(self, drawing: Mesh, lift: float = 0) -> Mesh:
        return drawing.bent(lambda points: self._landed(points, lift))

    def spot(self, x: float, z: float, lift: float = 0) -> Array:
        return np.asarray(self._landed(np.array([[x, 0, z]]), lift)[0])

    def _landed(self, points: Array, lift: float) -> Array:
        east, north = points[:, 0] / self._radius, points[:, 2] / self._radius
        ahead = [np.sin(east) * np.cos(north), -np.cos(east) * np.cos(north), np.sin(north)]
        rays = Mesh.of(np.column_stack(ahead), []).turned(x=-self._tilt).points
        depths = np.array([self._skin.ray_cast(self._centre, ray)[3] for ray in rays])
        return np.asarray(self._centre + rays * (depths + lift - points[:, 1])[:, None])


def _upright(flat: ArrayLike, height: float = 0) -> Array:
    return np.insert(np.asarray(flat, dtype=np.float64), 1, -height, axis=1)
