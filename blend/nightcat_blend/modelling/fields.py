"""Soft forms described by signed distance (negative inside), and their meshes."""

from collections.abc import Callable

import numpy as np
from numpy.typing import ArrayLike

from nightcat_blend.modelling.mesh import Array, Mesh

Field = Callable[[Array], Array]
"""From an array of points, whose last axis is XYZ, to their distances."""


def blob(points: Array, centre: ArrayLike, radii: ArrayLike) -> Array:
    size = np.asarray(radii, dtype=np.float64)
    offset = points - np.asarray(centre, dtype=np.float64)
    return np.asarray((np.linalg.norm(offset / size, axis=-1) - 1) * size.min())


def normals(field: Field, points: Array, step: float = 0.03) -> Array:
    slopes = np.stack([field(points + d) - field(points - d) for d in np.eye(3) * step], axis=-1)
    return np.asarray(slopes / np.maximum(np.linalg.norm(slopes, axis=-1, keepdims=True), 1e-9))


def surface(field: Field, low: ArrayLike, high: ArrayLike, voxel: float) -> Mesh:
    """The field's skin within a box, left open at the box's sides (surface nets)."""
    corners = zip(np.asarray(low), np.asarray(high), strict=True)
    axes = [np.linspace(a, b, round((b - a) / voxel) + 1) for a, b in corners]
    grid = np.stack(np.meshgrid(*axes, indexing="ij"), axis=-1)
    distance = field(grid)
    shape = np.array(distance.shape)
    totals = np.zeros((distance.size, 4))
    quads = []
    for axis in range(3):
        step, across, up = np.roll(np.eye(3, dtype=int), -axis, axis=0)
        start = np.argwhere(np.diff(distance < 0, axis=axis))
        start = start[((start - across - up >= 0) & (start + 1 < shape)).all(axis=1)]
        here, there = tuple(start.T), tuple((start + step).T)
        along = distance[here] / (distance[here] - distance[there])
        crossing = grid[here] + (grid[there] - grid[here]) * along[:, None]
        ring = [start - across - up, start - up, start, start - across]
        cells = np.stack([np.ravel_multi_index(tuple(c.T), distance.shape) for c in ring], axis=1)
        np.add.at(totals, cells, np.column_stack([crossing, np.ones(len(start))])[:, None])
        quads.append(np.where((distance[here] < 0)[:, None], cells, cells[:, ::-1]))
    used, faces = np.unique(np.concatenate(quads), return_inverse=True)
    return Mesh.of(totals[used, :3] / totals[used, 3:], faces.reshape(-1, 4).tolist())
