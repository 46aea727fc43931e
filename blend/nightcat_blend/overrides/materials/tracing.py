"""Follows shader nodes back to the little that the game draws: colour x image x vertex colour."""

from dataclasses import dataclass, field
from typing import Any

import numpy as np

from nightcat_blend.modelling.mesh import Array


@dataclass
class Paint:
    """A product. What it lacks counts as white."""

    factor: Array = field(default_factory=lambda: np.ones(3))
    image_node: Any = None
    colour_layer: str | None = None
    """Empty for the mesh's default layer."""
    is_exact: bool = True


def surface_shader(material: Any) -> Any:
    """The shader node that colours a material, or None if it has no nodes."""
    # Blender 5 always uses nodes, and warns if asked whether it does.
    tree = material.node_tree
    output = tree and (tree.get_output_node("EEVEE") or tree.get_output_node("CYCLES"))
    shaders = [
        node
        for node in (upstream(output.inputs["Surface"]) if output else [])
        if node.type != "BSDF_TRANSPARENT"
        and any(socket.type == "SHADER" for socket in node.outputs)
        and colour_input(node) is not None
    ]
    return min(shaders, key=lambda node: node.type != "BSDF_PRINCIPLED", default=None)


def colour_input(shader: Any) -> Any:
    return shader.inputs.get("Base Color") or shader.inputs.get("Color")


def emission(shader: Any) -> Paint:
    colour = shader.inputs.get("Color" if shader.type == "EMISSION" else "Emission Color")
    if colour is None:
        return Paint(np.zeros(3))
    light = trace(colour)
    _multiply_in(shader.inputs.get("Emission Strength") or shader.inputs["Strength"], light)
    return light if light.factor.any() else Paint(np.zeros(3))


def upstream(socket: Any) -> list[Any]:
    """Every node that feeds a socket, nearest first."""
    found = [link.from_node for link in socket.links]
    for node in found:
        for link in (link for given in node.inputs for link in given.links):
            if link.from_node not in found:
                found.append(link.from_node)
    return found


def trace(socket: Any) -> Paint:
    paint = Paint()
    _multiply_in(socket, paint)
    return paint


def _multiply_in(socket: Any, paint: Paint) -> None:
    link = next((link for link in socket.links if link.is_valid and not link.is_muted), None)
    if link is None:
        paint.factor = paint.factor * _value(socket)
        return
    node = link.from_node
    if node.type in ("RGB", "VALUE"):
        paint.factor = paint.factor * _value(link.from_socket)
    elif node.type == "TEX_IMAGE" and node.image and paint.image_node is None:
        paint.image_node = node
    elif node.type == "VERTEX_COLOR":
        paint.colour_layer = node.layer_name
    elif node.type == "ATTRIBUTE":
        paint.colour_layer = node.attribute_name
    elif operands := _operands(node):
        for operand in operands:
            _multiply_in(operand, paint)
    else:
        paint.is_exact = False
        images = [each for each in upstream(socket) if each.type == "TEX_IMAGE" and each.image]
        if images:
            paint.image_node = paint.image_node or images[0]
        elif node.type == "VALTORGB":
            ramp = [stop.color[:3] for stop in node.color_ramp.elements]
            paint.factor = paint.factor * np.mean(ramp, axis=0)
        else:
            paint.factor = paint.factor * _value(socket)


def _operands(node: Any) -> list[Any]:
    """The inputs of a node that does nothing but multiply them."""
    inputs = [socket for socket in node.inputs if socket.enabled]
    if node.type == "REROUTE" or (node.type == "MATH" and node.operation == "MULTIPLY"):
        return inputs
    if node.type in ("MIX", "MIX_RGB") and node.blend_type == "MULTIPLY":
        amount, *colours = inputs
        return colours if not amount.is_linked and amount.default_value == 1 else []
    return []


def _value(socket: Any) -> Array:
    return np.resize(np.array(getattr(socket, "default_value", 1), dtype=np.float64), 3)
