"""Finishes the materials that Blender makes for an .fbx or an .obj."""

import os
from collections.abc import Callable, Iterator
from pathlib import Path, PureWindowsPath
from typing import Any

import bpy
import numpy as np

from nightcat_blend.overrides.materials.nodes import feed, feeding
from nightcat_blend.overrides.materials.pixels import SOLID
from nightcat_blend.overrides.problems import OverrideError, listed
from nightcat_blend.overrides.visibility import survey
from nightcat_maze.problems import printable

_SEEN_INPUTS = {"Base Color", "Alpha", "Emission Color"}
_GREY_ENOUGH = 0.1
_DARKEST_DEFAULT_GREY = 0.5
"""Exporters write a grey from here to white for a material that has no colour of its own."""


def link_textures(find: Callable[[str], Path | str], notes: list[str], linked: list[Path]) -> None:
    """`find` turns an image's path into its file, or into the name by which it is missing."""
    needless = []
    shown = {material for thing in _shown() for material in _materials(thing)}
    for material in (each for each in bpy.data.materials if each.node_tree):
        nodes = material.node_tree.nodes
        for node in [node for node in nodes if node.type == "TEX_IMAGE" and node.image]:
            if node.image.packed_file:
                continue
            found = find(node.image.filepath)
            if isinstance(found, Path):
                node.image.filepath = os.path.normpath(found)
                linked.append(found)
            elif material in shown and _is_seen(node):
                raise OverrideError(
                    f"its texture {printable(found)} is missing. "
                    "Put it beside the model, or in a folder called textures there."
                )
            else:
                needless.append(PureWindowsPath(found).name)
                nodes.remove(node)
        if material in shown:
            _read_opacity_map(material)
    if needless:
        notes.append(f"Did without the missing {listed(needless)}: the game would not draw it.")


def _read_opacity_map(material: Any) -> None:
    """Blender takes the alpha of an opacity map, but most are grey pictures that have none."""
    opacity = surface_input(material, "Alpha")
    source, paint = feeding(opacity), feeding(surface_input(material, "Base Color"))
    image = source and getattr(source.node, "image", None)
    if not image or not all(image.size):
        return
    # An importer may load one file twice.
    if (colours := paint and getattr(paint.node, "image", None)) and (
        colours.filepath == image.filepath
    ):
        return
    values = np.empty(len(image.pixels), dtype=np.float32)
    image.pixels.foreach_get(values)
    pixels = values.reshape(-1, image.channels)
    # A coloured one is a copy of the colour map, which exporters also write for what is solid.
    if pixels[:, 3:].min(initial=1) >= SOLID and np.ptp(pixels[:, :3], axis=1).max() < _GREY_ENOUGH:
        feed(opacity, source.node.outputs["Color"])


def _is_seen(node: Any) -> bool:
    return any(link.to_socket.name in _SEEN_INPUTS for out in node.outputs for link in out.links)


def show_vertex_colours(notes: list[str]) -> None:
    """Blender imports them, but makes no material use them."""
    painted: dict[Any, Any] = {}
    unused = []
    for thing in filter(_is_painted, _shown()):
        for slot in (slot for slot in thing.material_slots if slot.material):
            if slot.material in painted.values():  # Its mesh is another object's too.
                continue
            if surface_input(slot.material, "Base Color").is_linked:
                unused.append(thing.name)  # With a texture, they are often masks for a shader.
                continue
            if slot.material not in painted:
                painted[slot.material] = _painted_copy(slot.material)
            slot.material = painted[slot.material]
    for original, copy in painted.items():
        if not original.users:
            name, original.name = original.name, f"{original.name} unpainted"
            copy.name = name
    if unused:
        notes.append(f"Left out the vertex colours of {listed(unused)}, which has a texture.")


def _is_painted(thing: Any) -> bool:
    """A layer that is all white or all black was never painted."""
    if not (layers := thing.data.color_attributes):
        return False
    layers.render_color_index = layers.active_color_index = 0
    values = np.empty(len(layers[0].data) * 4, dtype=np.float32)
    layers[0].data.foreach_get("color", values)
    colours = values.reshape(-1, 4)[:, :3]
    return bool(colours.any() and not np.allclose(colours, 1))


def _painted_copy(original: Any) -> Any:
    material = original.copy()
    tree, target = material.node_tree, surface_input(material, "Base Color")
    paint = tree.nodes.new("ShaderNodeVertexColor").outputs["Color"]
    tint = target.default_value[:3]
    if min(tint) < max(*tint, _DARKEST_DEFAULT_GREY):
        product = tree.nodes.new("ShaderNodeMixRGB")
        product.blend_type = "MULTIPLY"
        product.inputs[0].default_value, product.inputs[2].default_value = 1, (*tint, 1)
        tree.links.new(paint, product.inputs[1])
        paint = product.outputs[0]
    tree.links.new(paint, target)
    return material


def surface_input(material: Any, name: str) -> Any:
    shader = next(node for node in material.node_tree.nodes if node.type == "BSDF_PRINCIPLED")
    return shader.inputs[name]


def _shown() -> list[Any]:
    shown = survey().shown
    return [thing for thing in bpy.data.objects if thing in shown and thing.type == "MESH"]


def _materials(thing: Any) -> Iterator[Any]:
    """Those that a face has."""
    slots = thing.material_slots
    numbers = np.empty(len(thing.data.polygons), dtype=np.int32)
    thing.data.polygons.foreach_get("material_index", numbers)
    for number in np.unique(numbers[numbers < len(slots)]).tolist():
        if slots[number].material:
            yield slots[number].material
