"""The strict test for a material that needs no bake: colour x image x vertex colour, as in glTF."""

from dataclasses import dataclass, field
from typing import Any

import numpy as np
from mathutils import Euler, Matrix

from nightcat_blend.modelling.mesh import Array
from nightcat_blend.overrides.materials.nodes import colour_input, feeding, may_be_set

GLASS_CLEARNESS = 0.7
"""The game bends no light, so glass is a fade that lets this much through."""
NUDGE = 1e-4
"""Tells "at least" from "more than", and is far less than a step of an 8-bit alpha."""


class NotPlainError(Exception):
    pass


@dataclass(frozen=True)
class Layers:
    """What a mesh has for a material to read."""

    default_uvs: str
    colours: tuple[str, ...]


@dataclass(frozen=True)
class Placement:
    """Where an image lies on a mesh."""

    uv_layer: str = ""
    matrix: Matrix = field(default_factory=lambda: Matrix.Identity(4))


@dataclass
class Paint:
    """A product. What it lacks counts as white."""

    factor: Array = field(default_factory=lambda: np.ones(3))
    image_node: Any = None
    colour_layer: str | None = None
    """Empty for the mesh's default layer."""


@dataclass(frozen=True)
class Plain:
    colour: Paint
    alpha: Paint = field(default_factory=Paint)
    glow: Paint = field(default_factory=lambda: Paint(np.zeros(3)))
    cutoff: float | None = None
    placement: Placement = field(default_factory=Placement)


def as_plain(surface: Any, layers: Layers) -> Plain | None:
    """`surface` is that input of a material's output node."""
    try:
        return _plain(surface, layers)
    except NotPlainError:
        return None


def placement(node: Any, layers: Layers) -> Placement | None:
    """None unless a node lays one image out by UVs, in a way that glTF can."""
    image = node.image if node.type == "TEX_IMAGE" else None
    if not image or image.source == "TILED" or node.projection != "FLAT":
        return None
    matrix, output = Matrix.Identity(4), feeding(node.inputs["Vector"])
    while output and (mapping := output.node).type == "MAPPING":
        vector, *settings = mapping.inputs
        is_fixed = mapping.vector_type in ("POINT", "TEXTURE") and not any(map(feeding, settings))
        if mapping.mute or not is_fixed or not (output := feeding(vector)):
            return None
        move, turn, scale = (each.default_value for each in settings)
        step = Matrix.LocRotScale(move, Euler(turn), scale)
        matrix = matrix @ (step if mapping.vector_type == "POINT" else step.inverted_safe())
    layer = uv_layer(output, layers) if output else layers.default_uvs
    return None if layer is None or node.extension == "CLIP" else Placement(layer, matrix)


def uv_layer(output: Any, layers: Layers) -> str | None:
    """The layer that an output gives, if it gives UVs."""
    if output.node.type not in ("UVMAP", "TEX_COORD") or output.name != "UV":
        return None
    return getattr(output.node, "uv_map", "") or layers.default_uvs


def _plain(surface: Any, layers: Layers) -> Plain:
    shader, opacity = _shader(surface)
    clipped, cutoff = _unclipped(opacity) if opacity else (None, None)
    colour, alpha = _paint([colour_input(shader)], layers), _paint([clipped], layers)
    lit = ("Color", "Strength") if shader.type == "EMISSION" else ()
    sockets = [shader.inputs.get(name) for name in lit or ("Emission Color", "Emission Strength")]
    glow = _paint(sockets, layers) if all(map(may_be_set, sockets)) else Paint(np.zeros(3))
    if may_be_set(glass := shader.inputs.get("Transmission Weight")):
        _require(not feeding(glass) and cutoff is None)
        alpha.factor = alpha.factor * (1 - GLASS_CLEARNESS * glass.default_value)
    _require(glow.colour_layer in (None, colour.colour_layer))
    if alpha.image_node:
        _require(colour.image_node and colour.image_node.image == alpha.image_node.image)
    nodes = [paint.image_node for paint in (colour, alpha, glow) if paint.image_node]
    first, *others = [placement(node, layers) for node in nodes] or [Placement()]
    if first is None or any(other != first for other in others):
        raise NotPlainError
    return Plain(colour, alpha, glow, cutoff, first)


def _shader(surface: Any) -> tuple[Any, Any]:
    """The one shader, and the input for its alpha. An unlit glTF mixes in a clear one."""
    opacities = []
    while (node := _node(surface)).type == "MIX_SHADER":
        amount, clear, surface = node.inputs
        _require(_node(clear).type == "BSDF_TRANSPARENT")
        tint = colour_input(_node(clear))
        _require(not feeding(tint) and min(tint.default_value[:3]) == 1)
        if getattr(feeding(amount), "name", "") != "Is Camera Ray":
            opacities.append(amount)
    _require(node.type in ("BSDF_PRINCIPLED", "BSDF_DIFFUSE", "EMISSION"))
    if (own := node.inputs.get("Alpha")) and (feeding(own) or own.default_value < 1):
        opacities.append(own)
    _require(len(opacities) <= 1)
    return node, next(iter(opacities), None)


def _unclipped(socket: Any) -> tuple[Any, float | None]:
    """The alpha behind one of Blender's spellings of a cutoff, and that cutoff."""
    match _sum(socket):
        case ["ROUND", alpha, *_] if not isinstance(alpha, float):
            return alpha, 0.5 - NUDGE
        case ["GREATER_THAN", alpha, float(cutoff)] | ["LESS_THAN", float(cutoff), alpha]:
            _require(not isinstance(alpha, float))
            return alpha, cutoff + NUDGE
        case ["SUBTRACT", 1.0, hidden] if not isinstance(hidden, float):
            match _sum(hidden):
                case ["LESS_THAN", alpha, float(cutoff)] if not isinstance(alpha, float):
                    return alpha, cutoff - NUDGE
    return socket, None


def _sum(socket: Any) -> list[Any]:
    """The operation of a Math node, then each operand: a number, or a linked input."""
    if not feeding(socket) or (node := _node(socket)).type != "MATH":
        return []
    return [
        node.operation,
        *(each if feeding(each) else each.default_value for each in node.inputs[:2]),
    ]


def _paint(sockets: list[Any], layers: Layers) -> Paint:
    paint = Paint()
    for socket in filter(None, sockets):
        _multiply_in(socket, paint, layers)
    return paint


def _multiply_in(socket: Any, paint: Paint, layers: Layers) -> None:
    output = feeding(socket)
    if output is None or output.node.type in ("RGB", "VALUE"):
        _require(output is None or output.type == socket.type)
        value = np.array((output or socket).default_value, dtype=np.float64)
        paint.factor = paint.factor * np.resize(value, 3)
        return
    node = _node(socket)
    _require(output.type == socket.type and "Strength" not in socket.name)
    if node.type == "TEX_IMAGE":
        _require(not paint.image_node and _is_colour(node.image))
        paint.image_node = node
    elif node.type in ("VERTEX_COLOR", "ATTRIBUTE"):
        _require(paint.colour_layer is None and output.name in ("Color", "Alpha"))
        if node.type == "ATTRIBUTE":
            _require(node.attribute_type == "GEOMETRY" and node.attribute_name in layers.colours)
        paint.colour_layer = node.attribute_name if node.type == "ATTRIBUTE" else node.layer_name
    else:
        for operand in _factors(node):
            _multiply_in(operand, paint, layers)


def _factors(node: Any) -> list[Any]:
    inputs = [socket for socket in node.inputs if socket.enabled]
    if node.type == "MATH" and node.operation == "MULTIPLY":
        return inputs
    _require(node.type in ("MIX", "MIX_RGB") and node.blend_type == "MULTIPLY")
    amount, *colours = inputs
    _require(colours[0].type == "RGBA" and not feeding(amount) and amount.default_value == 1)
    return colours


def _is_colour(image: Any) -> bool:
    """Whether its pixels mean what those of a glTF's texture do."""
    if not image or image.source not in ("FILE", "GENERATED"):
        return False
    is_srgb = image.colorspace_settings.name == "sRGB"
    return bool(image.is_float or (is_srgb and image.alpha_mode in ("STRAIGHT", "CHANNEL_PACKED")))


def _node(socket: Any) -> Any:
    output = feeding(socket)
    _require(output and not output.node.mute)
    return output.node


def _require(condition: object) -> None:
    if not condition:
        raise NotPlainError
