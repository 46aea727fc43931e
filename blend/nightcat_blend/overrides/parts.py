"""The visible geometry of a scene as arrays, with every modifier and transform applied."""

from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

from nightcat_blend.modelling.mesh import Array
from nightcat_blend.overrides.animation.weights import JointKey, read_weights
from nightcat_blend.overrides.materials.reader import Material, MaterialReader
from nightcat_blend.overrides.materials.surfaces import Surface
from nightcat_blend.overrides.problems import OverrideError, listed
from nightcat_blend.overrides.visibility import shown_meshes


@dataclass(frozen=True)
class Part:
    source: str
    """The object that it came from."""
    points: Array
    triangles: NDArray[np.int32]
    normals: Array
    """Like `uvs` and `colours`, one for each corner of each triangle."""
    uvs: Array
    colours: Array
    surfaces: list[Surface]
    surface_numbers: NDArray[np.int32]
    weights: dict[JointKey, Array]
    """How far each point follows each joint. They add up to 1."""


def read_parts(materials: MaterialReader, notes: list[str]) -> list[Part]:
    parts = [_read(*each, materials) for each in shown_meshes(notes)]
    if broken := [part.source for part in parts if not np.isfinite(part.points).all()]:
        raise OverrideError(f"{listed(broken)} has points at infinity. Delete them.")
    notes += materials.notes()
    return parts


def _read(shown: Any, matrix: Array, owner: Any, reader: MaterialReader) -> Part:
    mesh = shown.data
    corners = _numbers(mesh.loop_triangles, "loops", 3)
    if np.linalg.det(matrix[:3, :3]) < 0:  # A mirroring scale turns faces inside out.
        corners = corners[:, ::-1]
    triangles = _numbers(mesh.loops, "vertex_index", 1)[corners, 0]
    normals = _floats(mesh.corner_normals, "vector", 3)[corners] @ np.linalg.pinv(matrix[:3, :3])
    normals /= np.maximum(np.linalg.norm(normals, axis=2, keepdims=True), 1e-30)
    sources = [slot.material and slot.material.original for slot in shown.material_slots] or [None]
    slots = np.minimum(_numbers(mesh.loop_triangles, "material_index", 1), len(sources) - 1)
    used, surface_numbers = np.unique(slots.ravel(), return_inverse=True)
    materials = [reader.read(sources[slot]) for slot in used]
    uvs, colours = np.zeros((*corners.shape, 2)), np.ones((*corners.shape, 3))
    for number, material in enumerate(materials):
        chosen = surface_numbers == number
        uvs[chosen] = _uvs(mesh, material, corners[chosen])
        colours[chosen] = _colours(mesh, material, corners[chosen], triangles[chosen])
    return Part(
        owner.name_full,
        _floats(mesh.vertices, "co", 3) @ matrix[:3, :3].T + matrix[:3, 3],
        triangles,
        normals,
        uvs,
        colours,
        [material.surface for material in materials],
        surface_numbers.astype(np.int32),
        read_weights(shown, owner),
    )


def _uvs(mesh: Any, material: Material, corners: NDArray[np.int32]) -> Array | float:
    for_render = next((layer for layer in mesh.uv_layers if layer.active_render), None)
    layer = mesh.uv_layers.get(material.uv_layer) or for_render
    if layer is None or not material.surface.needs_uvs:
        return 0
    return (
        _floats(layer.uv, "vector", 2)[corners] @ material.uv_matrix[:2, :2].T
        + material.uv_matrix[:2, 3]
    )


def _colours(
    mesh: Any, material: Material, corners: NDArray[np.int32], triangles: NDArray[np.int32]
) -> Array:
    layers, name = mesh.color_attributes, material.paint.colour_layer
    if name is None or not layers:
        return material.paint.factor
    layer = layers.get(name or layers.default_color_name) or layers[0]
    painted = _floats(layer.data, "color", 4)[corners if layer.domain == "CORNER" else triangles]
    return np.asarray(painted[..., :3] * material.paint.factor)


def _floats(items: Any, attribute: str, width: int) -> Array:
    values = np.empty(len(items) * width, dtype=np.float32)
    items.foreach_get(attribute, values)
    return values.reshape(-1, width).astype(np.float64)


def _numbers(items: Any, attribute: str, width: int) -> NDArray[np.int32]:
    values = np.empty(len(items) * width, dtype=np.int32)
    items.foreach_get(attribute, values)
    return values.reshape(-1, width)
