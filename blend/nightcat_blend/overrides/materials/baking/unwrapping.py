"""Gives some faces of a mesh UVs of their own, which neither overlap nor repeat."""

from math import radians
from typing import Any

import bpy
import numpy as np
from numpy.typing import NDArray

from nightcat_blend.modelling.mesh import Array
from nightcat_blend.overrides.materials.baking.cycles import CyclesBaker
from nightcat_blend.overrides.materials.faces import floats, numbers

GUTTERS = (3, 1, 0.2)
"""In texels round each island. A narrower one is tried if there are too many islands for it."""
LEAST_COVER = 0.2
STEEPEST_DEGREES = 60
WELD_DIGITS = 5
DENSE = 20_000
"""In faces. Such a mesh is unwrapped as if smooth, or each of its bumps would be an island."""
SMOOTHINGS = 30


def unwrap(baker: CyclesBaker, thing: Any, corners: NDArray[np.int32], side: int) -> Array:
    """UVs for each loop, which are 0 except at the triangles `corners`."""
    mesh = thing.data
    chosen = np.zeros(len(mesh.loops), dtype=bool)
    chosen[corners] = True
    helper = bpy.data.objects.new("Unwrapped", _welded(thing, chosen))
    uvs = np.zeros((len(chosen), 2))
    with baker.holding(helper):
        for gutter in GUTTERS:
            bpy.ops.object.mode_set(mode="EDIT")
            bpy.ops.mesh.select_all(action="SELECT")
            bpy.ops.uv.smart_project(
                angle_limit=radians(STEEPEST_DEGREES),
                margin_method="FRACTION",
                island_margin=gutter / side,
                correct_aspect=False,
            )
            bpy.ops.object.mode_set(mode="OBJECT")
            uvs[chosen] = floats(helper.data.uv_layers[0].uv, "vector", 2)
            if uvs.max() <= 1 and area(np.insert(uvs, 2, 0, axis=1)[corners]) >= LEAST_COVER:
                break
    bpy.data.meshes.remove(helper.data)
    return np.nan_to_num(uvs).clip(0, 1)


def area(triangles: Array) -> float:
    a, b, c = triangles.swapaxes(0, 1)
    return float(np.linalg.norm(np.cross(b - a, c - a), axis=1).sum() / 2)


def _welded(thing: Any, chosen: NDArray[np.bool_]) -> Any:
    """The chosen loops' faces, of size 1 and joined, since glTF splits vertices at every seam."""
    mesh = thing.data
    places = floats(mesh.vertices, "co", 3) @ np.array(thing.matrix_world)[:3, :3].T
    places = places[numbers(mesh.loops, "vertex_index", 1)[chosen, 0]]
    places = (places - places.min(axis=0)) / max(np.ptp(places, axis=0).max(), 1e-30)
    sizes = numbers(mesh.polygons, "loop_total", 1).ravel()
    faces = np.repeat(np.arange(len(sizes)), sizes)[chosen]
    points, vertices = np.unique(places.round(WELD_DIGITS), axis=0, return_inverse=True)
    vertices = vertices.ravel()
    # No face may have one vertex twice.
    again = np.ones(len(faces), dtype=bool)
    again[np.unique(faces * len(points) + vertices, return_index=True)[1]] = False
    vertices[again] = len(points) + np.arange(again.sum())
    points = np.concatenate([points, places[again]])
    starts = np.unique(faces, return_index=True)[1]
    for _ in range(SMOOTHINGS if len(starts) > DENSE else 0):
        counts = np.diff(starts, append=len(faces))
        middles = np.repeat(np.add.reduceat(points[vertices], starts) / counts[:, None], counts, 0)
        sums = [np.bincount(vertices, axis, len(points)) for axis in middles.T]
        points = np.column_stack(sums) / np.bincount(vertices)[:, None]
    made = bpy.data.meshes.new("Unwrapped")
    made.from_pydata(
        points.tolist(), [], [each.tolist() for each in np.split(vertices, starts[1:])]
    )
    return made
