"""Props as the bake sees them: grey, and letting light through where they are clear."""

import hashlib
from collections.abc import Mapping, Sequence
from math import radians
from pathlib import Path
from typing import Any

import bpy
import numpy as np
from numpy.typing import NDArray

from nightcat_blend.modelling.mesh import Mesh, join
from nightcat_blend.modelling.objects import add_to_scene
from nightcat_maze.scenery.dressing import Prop
from nightcat_maze.space import to_z_up

MOST_CLEAR_LAYERS = 256
"""That light passes through. Cycles stops at 8, which a tree of leaf cards soon has."""

Shape = tuple[NDArray[np.float32], NDArray[np.int32]]
_shapes: dict[bytes, Shape] = {}
"""Of opaque models, by content. Importing them for each chunk would cost more than a draft bake."""


def add_props(props: Sequence[Prop], files: Mapping[str, Path], surface: Any) -> list[Any]:
    """Gives those that hold a lamp. The scene must be empty."""
    names = sorted({prop.model for prop in props})
    meshes = {name: _meshes_of(name, files[f"models/{name}.glb"], surface) for name in names}
    holders = []
    for prop in props:
        for mesh in meshes[prop.model]:
            placed = add_to_scene(prop.model, mesh)
            placed.location = to_z_up(prop.x, prop.z, prop.height)
            placed.rotation_euler.z = radians(prop.heading)
            placed.scale = (prop.scale,) * 3
            if prop.holds_lamp:
                holders.append(placed)
    return holders


def _meshes_of(name: str, path: Path, surface: Any) -> list[Any]:
    content = hashlib.sha256(path.read_bytes()).digest()
    if content not in _shapes:
        bpy.ops.import_scene.gltf(filepath=str(path), disable_bone_shape=True)
        parts = [part for part in bpy.context.scene.objects if part.type == "MESH"]
        clear = {each for part in parts for each in part.data.materials if _has_alpha(each)}
        if clear:
            for material in clear:
                _keep_only_alpha(material, surface)
            bpy.context.scene.cycles.transparent_max_bounces = MOST_CLEAR_LAYERS
            meshes = [_in_place(part, clear, surface) for part in parts]
            bpy.data.batch_remove(list(bpy.context.scene.objects))
            return meshes
        _shapes[content] = _bare_triangles(parts)
        bpy.data.batch_remove(list(bpy.context.scene.objects))
    return [_solid_mesh(name, _shapes[content], surface)]


def _alpha_input(material: Any) -> Any:
    shaders = (node for node in material.node_tree.nodes if node.type == "BSDF_PRINCIPLED")
    return next((shader.inputs["Alpha"] for shader in shaders), None)


def _has_alpha(material: Any) -> bool:
    alpha = _alpha_input(material) if material else None
    return alpha is not None and (alpha.is_linked or alpha.default_value < 1)


def _keep_only_alpha(material: Any, surface: Any) -> None:
    """The importer has already turned all of glTF's rules for alpha into that one input."""
    tree, alpha = material.node_tree, _alpha_input(material)
    mix, clear, grey = (
        tree.nodes.new(f"ShaderNode{kind}")
        for kind in ("MixShader", "BsdfTransparent", "BsdfDiffuse")
    )
    model = next(node for node in surface.node_tree.nodes if node.type == grey.type)
    grey.inputs["Color"].default_value = model.inputs["Color"].default_value
    mix.inputs[0].default_value = alpha.default_value
    for link in alpha.links:
        tree.links.new(link.from_socket, mix.inputs[0])
    tree.links.new(clear.outputs[0], mix.inputs[1])
    tree.links.new(grey.outputs[0], mix.inputs[2])
    tree.links.new(mix.outputs[0], tree.get_output_node("CYCLES").inputs["Surface"])


def _in_place(part: Any, clear: set[Any], surface: Any) -> Any:
    mesh = part.data.copy()
    mesh.transform(part.matrix_world)
    for slot, material in enumerate(mesh.materials):
        mesh.materials[slot] = material if material in clear else surface
    if not mesh.materials:
        mesh.materials.append(surface)
    return mesh


def _bare_triangles(parts: list[Any]) -> Shape:
    meshes = []
    for part in parts:
        points = [part.matrix_world @ vertex.co for vertex in part.data.vertices]
        meshes.append(Mesh.of(points, [face.vertices for face in part.data.polygons]))
    mesh = join(meshes)
    return mesh.points.astype(np.float32), np.array(mesh.faces, np.int32)


def _solid_mesh(name: str, shape: Shape, surface: Any) -> Any:
    points, triangles = shape
    mesh = bpy.data.meshes.new(name)
    mesh.vertices.add(len(points))
    mesh.vertices.foreach_set("co", points.ravel())
    mesh.loops.add(triangles.size)
    mesh.loops.foreach_set("vertex_index", triangles.ravel())
    mesh.polygons.add(len(triangles))
    mesh.polygons.foreach_set("loop_start", np.arange(0, triangles.size, 3, dtype=np.int32))
    mesh.shade_flat()
    mesh.update(calc_edges=True)
    mesh.materials.append(surface)
    return mesh
