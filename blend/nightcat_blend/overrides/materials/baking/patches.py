"""The faces that need a bake of their own, copied out of the artist's scene, and their atlases."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from math import ceil, sqrt
from typing import Any

import bpy
import numpy as np
from mathutils import Matrix
from mathutils.geometry import box_pack_2d
from numpy.typing import NDArray

from nightcat_blend.modelling.mesh import Array
from nightcat_blend.overrides.materials.baking.cycles import CHANNELS, CyclesBaker
from nightcat_blend.overrides.materials.baking.unwrapping import area, unwrap
from nightcat_blend.overrides.materials.faces import Coat, Faces, floats, numbers
from nightcat_blend.overrides.materials.pixels import Pixels
from nightcat_blend.overrides.materials.textures import LONGEST_SIDE

TEXELS_ALONG = 320
"""Along a model's longest side: about as many pixels as the largest prop has in a 1080p window."""
COVER = 0.6
"""The share of its square that an unwrapped patch is likely to fill."""
LEAST_SIDE = 32
SAMPLES = 4
SHRINKING = 0.9
DEFORMERS = (
    *("ARMATURE", "CAST", "CORRECTIVE_SMOOTH", "CURVE", "DISPLACE", "HOOK", "LAPLACIANDEFORM"),
    *("LAPLACIANSMOOTH", "LATTICE", "MESH_DEFORM", "SHRINKWRAP", "SIMPLE_DEFORM", "SMOOTH"),
    *("SURFACE_DEFORM", "WARP", "WAVE"),
)


@dataclass(eq=False)
class Patch:
    thing: Any
    """An object in no scene, which a material cannot tell from the artist's."""
    original: Any
    is_instance: bool
    corners: NDArray[np.int32]
    area: float
    wearers: list[tuple[Coat, NDArray[np.int32]]] = field(default_factory=list)
    """Each coat that is to show it, and the loops of that coat's triangles."""

    @classmethod
    def of(cls, faces: Faces) -> "Patch":
        shown = faces.shown
        mesh = bpy.data.meshes.new_from_object(shown)
        # Generated coordinates are measured by the mesh as it was before its modifiers.
        mesh.use_auto_texspace = False
        mesh.texspace_location = shown.data.texspace_location
        mesh.texspace_size = shown.data.texspace_size
        thing = bpy.data.objects.new("Patch", mesh)
        thing.matrix_world = Matrix(faces.matrix.tolist())
        thing.color, thing.pass_index = shown.color, shown.pass_index
        for key, value in shown.original.items():
            thing[key] = value
        points = floats(mesh.vertices, "co", 3) @ faces.matrix[:3, :3].T
        triangles = points[numbers(mesh.loops, "vertex_index", 1)[faces.corners, 0]]
        return cls(thing, shown.original, faces.is_instance, faces.corners, area(triangles))


def density(patches: Sequence[Patch], size: float) -> float:
    """In texels a unit. All of a model's atlases come to about one texture of the largest size."""
    whole = max(sum(patch.area for patch in patches), 1e-30)
    return min(TEXELS_ALONG / max(size, 1e-30), LONGEST_SIDE * sqrt(COVER / whole))


def bake_atlas(baker: CyclesBaker, source: Any, patches: Sequence[Patch], density: float) -> Pixels:
    """Also gives the patches' coats their UVs."""
    boxes, size = _packed([max(LEAST_SIDE, density * sqrt(each.area / COVER)) for each in patches])
    atlas = np.zeros((size[1], size[0], CHANNELS), dtype=np.float32)
    for patch, (left, bottom, side) in zip(patches, boxes, strict=True):
        uvs = unwrap(baker, patch.thing, patch.corners, side)
        _recall_undeformed(baker, patch)
        atlas[bottom : bottom + side, left : left + side] = _bake(baker, source, patch, uvs, side)
        for coat, corners in patch.wearers:
            coat.uvs = (uvs[corners] * side + (left, bottom)) / size
        bpy.data.meshes.remove(patch.thing.data)
    return atlas


def _recall_undeformed(baker: CyclesBaker, patch: Patch) -> None:
    """Generated coordinates stick to a mesh as it bends, as they do under a shape key."""
    original, mesh = patch.original, patch.thing.data
    if original.type != "MESH":
        return
    if not original.data.shape_keys and not any(m.type in DEFORMERS for m in original.modifiers):
        return
    still = original.copy()
    still.show_only_shape_key, still.active_shape_key_index = True, 0
    for modifier in [each for each in still.modifiers if each.type in DEFORMERS]:
        still.modifiers.remove(modifier)
    with baker.holding(still):
        shown = still.evaluated_get(bpy.context.evaluated_depsgraph_get())
        points = floats(shown.data.vertices, "co", 3)
    bpy.data.objects.remove(still)
    if len(points) == len(mesh.vertices):
        deformed = floats(mesh.vertices, "co", 3)
        mesh.vertices.foreach_set("co", points.ravel())
        patch.thing.shape_key_add()
        key = patch.thing.shape_key_add()
        key.data.foreach_set("co", deformed.ravel())
        key.value = 1


def _bake(baker: CyclesBaker, source: Any, patch: Patch, uvs: Array, side: int) -> Pixels:
    """Object Info's Random comes from the object's name, so the copy borrows that."""
    original = patch.original
    name = patch.thing.name if patch.is_instance else original.name
    is_taken = not patch.is_instance and not original.library
    if is_taken:
        original.name = "Away"
    patch.thing.name = name
    pixels = baker.bake(source, patch.thing, uvs, (side, side), SAMPLES)
    if is_taken:
        patch.thing.name, original.name = "Patch", name
    return pixels


def _packed(sides: list[float]) -> tuple[list[tuple[int, int, int]], tuple[int, int]]:
    """The left, bottom and side of each square, and the size of all, within the largest size."""
    while True:
        boxes = [[0.0, 0.0, float(ceil(side)), float(ceil(side))] for side in sides]
        width, height = map(round, box_pack_2d(boxes))
        if max(width, height) <= LONGEST_SIDE:
            return [(round(x), round(y), round(side)) for x, y, side, _ in boxes], (width, height)
        sides = [side * SHRINKING for side in sides]
