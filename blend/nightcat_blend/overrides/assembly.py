"""Joins parts into one clean object, within a budget of triangles."""

from collections.abc import Mapping, Sequence
from math import radians
from typing import Any

import bmesh
import bpy
import numpy as np

from nightcat_blend.modelling.mesh import Array
from nightcat_blend.modelling.objects import COLOUR_LAYER, add_to_scene
from nightcat_blend.overrides.materials.surfaces import Surface
from nightcat_blend.overrides.parts import Part
from nightcat_blend.overrides.problems import OverrideError

WELD_DISTANCE = 1e-5
CREASE_DEGREES = 50
MOST_PASSES = 4
"""Blender's decimation can stop a little short of what it was asked for."""


def add_joined(
    name: str, parts: Sequence[Part], matrix: Array, materials: Mapping[Surface, Any]
) -> Any:
    """`matrix` may move, turn and scale evenly."""
    firsts = np.cumsum([0, *(len(part.points) for part in parts)])
    points = np.concatenate([part.points for part in parts]) @ matrix[:3, :3].T + matrix[:3, 3]
    triangles = np.concatenate([p.triangles + at for p, at in zip(parts, firsts, strict=False)])
    mesh = bpy.data.meshes.new(name)
    mesh.from_pydata(points.tolist(), [], triangles.tolist(), shade_flat=False)
    _paint(mesh, parts, materials)
    normals = np.concatenate([part.normals for part in parts]).reshape(-1, 3) @ matrix[:3, :3].T
    # As plain vectors: normals_split_custom_set loses those beside a triangle with no area.
    layer = mesh.attributes.new("custom_normal", "FLOAT_VECTOR", "CORNER")
    layer.data.foreach_set("vector", (normals / np.linalg.norm(matrix[:3, 0])).ravel())
    return add_to_scene(name, mesh)


def simplify(objects: Sequence[Any], budget: int, notes: list[str]) -> None:
    given = _triangles(objects)
    if given <= budget:
        return
    for each in objects:
        _weld(each.data)
    for _ in range(MOST_PASSES):
        ratio = budget / max(1, _triangles(objects))
        if ratio >= 1:
            break
        for each in objects:
            _decimate(each, ratio * 0.99)
    if not 0 < _triangles(objects) <= budget:
        raise OverrideError(
            f"its {given} triangles could not be cut down to its budget of {budget}. "
            "Simplify it, or use fewer separate pieces."
        )
    for each in objects:
        each.data.validate()
        each.data.set_sharp_from_angle(angle=radians(CREASE_DEGREES))
    notes.append(f"Cut its {given} triangles down to its budget of {budget}.")


def _paint(mesh: Any, parts: Sequence[Part], materials: Mapping[Surface, Any]) -> None:
    surfaces = list(dict.fromkeys(surface for part in parts for surface in part.surfaces))
    if any(surface.uses_vertex_alpha for surface in surfaces):
        # The exporter asks only the first material whether the vertex colours need alpha.
        surfaces.sort(key=lambda surface: not surface.uses_vertex_alpha)
        materials = {each: each.as_material(beside_vertex_alpha=True) for each in surfaces}
    for surface in surfaces:
        mesh.materials.append(materials[surface])
    slots = [np.array([surfaces.index(f) for f in p.surfaces])[p.surface_numbers] for p in parts]
    mesh.polygons.foreach_set("material_index", np.concatenate(slots).astype(np.int32))
    colours = np.concatenate([part.colours for part in parts]).clip(0, 1)
    layer = mesh.color_attributes.new(COLOUR_LAYER, "FLOAT_COLOR", "CORNER")
    layer.data.foreach_set("color", colours.ravel())
    mesh.color_attributes.active_color_index = mesh.color_attributes.render_color_index = 0
    if any(surface.needs_uvs for surface in surfaces):
        uvs = np.concatenate([part.uvs for part in parts])
        mesh.uv_layers.new().uv.foreach_set("vector", uvs.ravel())


def _triangles(objects: Sequence[Any]) -> int:
    return sum(len(each.data.loop_triangles) for each in objects)


def _weld(mesh: Any) -> None:
    """glTF splits vertices at every seam, which decimation would tear open."""
    editable = bmesh.new()
    editable.from_mesh(mesh)
    bmesh.ops.remove_doubles(editable, verts=editable.verts, dist=WELD_DISTANCE)
    editable.to_mesh(mesh)
    editable.free()
    if "custom_normal" in mesh.attributes:  # They would not fit the simpler shape.
        mesh.attributes.remove(mesh.attributes["custom_normal"])


def _decimate(target: Any, ratio: float) -> None:
    modifier = target.modifiers.new("Budget", "DECIMATE")
    modifier.ratio = ratio
    modifier.use_collapse_triangulate = True
    with bpy.context.temp_override(object=target):
        bpy.ops.object.modifier_apply(modifier=modifier.name)
