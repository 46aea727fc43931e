"""From arrays to Blender's objects and materials, and back through its modifiers."""

from collections.abc import Mapping
from typing import Any

import bpy
import numpy as np

from nightcat_blend.modelling.mesh import Array, Mesh
from nightcat_blend.style.section import Colour

COLOUR_LAYER = "Colour"
BLACK: Colour = (0.0, 0.0, 0.0)


def material(name: str, *, roughness: float = 0.8, glow: Colour = BLACK, alpha: float = 1) -> Any:
    """A material that takes its colour from the vertices."""
    made = bpy.data.materials.new(name)
    made.use_backface_culling = True
    tree = node_tree(made)
    surface = tree.nodes["Principled BSDF"]
    paint = tree.nodes.new("ShaderNodeVertexColor")
    paint.layer_name = COLOUR_LAYER
    paint.location = (surface.location.x - 250, surface.location.y)
    tree.links.new(paint.outputs["Color"], surface.inputs["Base Color"])
    surface.inputs["Roughness"].default_value = roughness
    surface.inputs["Alpha"].default_value = alpha
    surface.inputs["Emission Color"].default_value = (*glow, 1)
    surface.inputs["Emission Strength"].default_value = 1
    return made


def node_tree(owner: Any) -> Any:
    """The nodes of a material, light or world. Blender 4.5 makes them only when asked."""
    if owner.node_tree is None:
        owner.use_nodes = True
    return owner.node_tree


def add_empty(name: str, location: tuple[float, float, float] = (0, 0, 0)) -> Any:
    empty = add_to_scene(name, None)
    empty.location = location
    return empty


def add_to_scene(name: str, data: Any) -> Any:
    made = bpy.data.objects.new(name, data)
    bpy.context.scene.collection.objects.link(made)
    return made


def add_object(name: str, mesh: Mesh, surface: Any = None, *, smooth: bool = True) -> Any:
    data = bpy.data.meshes.new(name)
    data.from_pydata(mesh.points.tolist(), [], mesh.faces, shade_flat=not smooth)
    data.color_attributes.active_color = data.color_attributes.new(
        COLOUR_LAYER, "FLOAT_COLOR", "POINT"
    )
    data.color_attributes.render_color_index = 0
    write_colours(data, mesh.colours)
    if surface is not None:
        data.materials.append(surface)
    return add_to_scene(name, data)


def read_colours(data: Any, layer: str = COLOUR_LAYER) -> Array:
    values = np.empty(len(data.vertices) * 4, dtype=np.float32)
    data.color_attributes[layer].data.foreach_get("color", values)
    return values.reshape(-1, 4)[:, :3].astype(np.float64)


def write_colours(data: Any, colours: Array) -> None:
    opaque = np.column_stack([np.clip(colours, 0, 1), np.ones(len(colours))])
    data.color_attributes[COLOUR_LAYER].data.foreach_set("color", opaque.ravel())


def modified(mesh: Mesh, *modifiers: tuple[str, Mapping[str, Any]]) -> Mesh:
    """The mesh after Blender's modifiers, each given as its type and settings."""
    holder = add_object("modified", mesh)
    for kind, settings in modifiers:
        modifier = holder.modifiers.new(kind, kind)
        for key, value in settings.items():
            setattr(modifier, key, value)
    data = holder.evaluated_get(bpy.context.evaluated_depsgraph_get()).data
    points = np.empty(len(data.vertices) * 3, dtype=np.float32)
    data.vertices.foreach_get("co", points)
    result = Mesh.of(points, [face.vertices for face in data.polygons])
    if COLOUR_LAYER in data.color_attributes:
        result = result.painted(read_colours(data))
    bpy.data.meshes.remove(holder.data)
    return result


def fused(mesh: Mesh, *, voxel: float, smoothing: int) -> Mesh:
    """Overlapping closed parts melted into one dense skin. Paint it afterwards."""
    return modified(
        mesh,
        ("REMESH", {"mode": "VOXEL", "voxel_size": voxel}),
        ("SMOOTH", {"iterations": smoothing, "factor": 0.9}),
    )


def decimated(mesh: Mesh, triangles: int, *, symmetric: bool = False) -> Mesh:
    present = sum(len(face) - 2 for face in mesh.faces)
    settings = {"ratio": min(1.0, triangles / present), "use_symmetry": symmetric}
    return modified(mesh, ("DECIMATE", {**settings, "use_collapse_triangulate": True}))
