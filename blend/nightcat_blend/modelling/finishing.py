"""The last steps that every prop shares."""

from collections.abc import Sequence
from typing import Any

import bpy
import numpy as np
from mathutils import Matrix, Vector

from nightcat_blend.modelling.objects import add_object
from nightcat_blend.modelling.occlusion import bake_occlusion
from nightcat_blend.modelling.shapes import lathe


def ground_with_occlusion(objects: Sequence[Any], *, distance: float, strength: float) -> None:
    """Bake occlusion with a floor under the objects, which makes them look planted."""
    floor = add_object("floor", lathe([(20, -0.02), (0, -0.02)], 8, capped=False))
    bake_occlusion(objects, distance=distance, strength=strength)
    bpy.data.meshes.remove(floor.data)


def fit_to_size(size: float, *, centred: bool = False) -> None:
    """Scale the scene until its longest side is `size`, and stand it on the origin or centre it."""
    bpy.context.view_layer.update()
    objects = list(bpy.context.scene.objects)
    meshes = [each for each in objects if each.type == "MESH"]
    points = np.array([each.matrix_world @ v.co for each in meshes for v in each.data.vertices])
    low, high = points.min(axis=0), points.max(axis=0)
    factor = size / (high - low).max()
    origin = Vector((low + high) / 2 if centred else (0, 0, low[2]))
    for each in objects:
        each.location = (each.location - origin) * factor
    for each in meshes:
        each.data.transform(Matrix.Scale(factor, 4))
