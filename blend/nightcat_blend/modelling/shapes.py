"""Lofted, lathed and swept forms."""

import numpy as np
from numpy.typing import ArrayLike

from nightcat_blend.modelling.mesh import Array, Face, Mesh


def spline(controls: ArrayLike, count: int) -> Array:
    """`count` points on a Catmull-Rom curve through the rows of `controls`, of any width."""
    given = np.asarray(controls, dtype=np.float64)
    padded = np.vstack([2 * given[0] - given[1], given, 2 * given[-1] - given[-2]])
    along = np.linspace(0, len(given) - 1, count)
    span = np.minimum(along.astype(int), len(given) - 2)
    t = (along - span)[:, None]
    a, b, c, d = (padded[span + offset] for offset in range(4))
    cubic = (2 * a - 5 * b + 4 * c - d) + t * (3 * (b - c) + d - a)
    return np.asarray(b + 0.5 * t * (c - a + t * cubic))


def loft(rings: ArrayLike, *, capped: bool = True, closed: bool = False) -> Mesh:
    """A skin over rings of points, each anticlockwise as seen from the next.

    A ring shrunk to a point becomes one vertex. `closed` joins the last ring to the first.
    """
    grid = np.asarray(rings, dtype=np.float64)
    sides = grid.shape[1]
    points: list[Array] = []
    numbers: list[list[int]] = []
    for ring in grid:
        is_pole = np.ptp(ring, axis=0).max() < 1e-7
        numbers.append([len(points) + (0 if is_pole else side) for side in range(sides)])
        points.extend(ring[:1] if is_pole else ring)
    following = numbers[1:] + (numbers[:1] if closed else [])
    faces: list[Face] = [
        (low[side - 1], low[side], high[side], high[side - 1])
        for low, high in zip(numbers, following, strict=False)
        for side in range(sides)
    ]
    if capped and not closed:
        faces += [tuple(reversed(numbers[0])), tuple(numbers[-1])]
    distinct = (tuple(dict.fromkeys(face)) for face in faces)
    return Mesh.of(points, [face for face in distinct if len(face) > 2])


def lathe(profile: ArrayLike, sides: int = 16, *, capped: bool = True) -> Mesh:
    """Spin (radius, height) pairs, bottom first, about Z."""
    angles = np.arange(sides) * 2 * np.pi / sides
    rings = [
        np.column_stack([radius * np.cos(angles), radius * np.sin(angles), np.full(sides, height)])
        for radius, height in np.asarray(profile, dtype=np.float64)
    ]
    return loft(rings, capped=capped)


def ellipsoid(radii: ArrayLike, sides: int = 16) -> Mesh:
    angles = np.linspace(0, np.pi, sides // 2 + 1)
    return lathe(np.column_stack([np.sin(angles), -np.cos(angles)]), sides).scaled(radii)


def sweep(path: ArrayLike, radii: ArrayLike, sides: int = 8, *, closed: bool = False) -> Mesh:
    """A tube along a path, with one radius or one for each point."""
    centres = np.asarray(path, dtype=np.float64)
    if closed:
        tangents = np.roll(centres, -1, axis=0) - np.roll(centres, 1, axis=0)
    else:
        tangents = np.gradient(centres, axis=0)
    tangents /= np.linalg.norm(tangents, axis=1, keepdims=True)
    angles = (np.arange(sides) * 2 * np.pi / sides)[:, None]
    across = np.eye(3)[np.argmin(np.abs(tangents[0]))]
    rings = []
    widths = np.broadcast_to(np.asarray(radii), len(centres))
    for centre, tangent, radius in zip(centres, tangents, widths, strict=True):
        # Carrying the last frame forward keeps the tube from twisting.
        across = across - tangent * (across @ tangent)
        across /= np.linalg.norm(across)
        circle = np.cos(angles) * across + np.sin(angles) * np.cross(tangent, across)
        rings.append(centre + radius * circle)
    return loft(rings, closed=closed)
