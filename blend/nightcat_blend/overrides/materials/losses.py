"""Tells the artist what the game cannot show of each material."""

from collections import defaultdict
from collections.abc import Iterator
from typing import Any

from nightcat_blend.overrides.materials.nodes import (
    ANGLE_NODES,
    GLOW_INPUTS,
    PAINTED_INPUTS,
    Groups,
    adds_light,
    feeding,
    is_shader,
    is_volume,
    may_be_set,
    output_node,
    upstream,
)
from nightcat_blend.overrides.materials.plain import GLASSES
from nightcat_blend.overrides.problems import listed

METALS = ("BSDF_GLOSSY", "BSDF_ANISOTROPIC", "BSDF_METALLIC")
MATT = ("BSDF_PRINCIPLED", "BSDF_DIFFUSE", "BSDF_TRANSPARENT", "EMISSION", "HOLDOUT")
LAYERS = {"Subsurface Weight": "subsurface light", "Coat Weight": "coat", "Sheen Weight": "sheen"}
LEAST_METAL = 0.25
VIEW_OUTPUTS = ("Incoming", "Backfacing", "Camera", "Window", "Reflection")
VARYING = ("TEX_", "VERTEX_COLOR", "ATTRIBUTE")
"""How the types of the nodes that make a map begin."""


class Losses:
    """Each sentence is said once, with the names of its materials in its `{}`."""

    def __init__(self) -> None:
        self._names: dict[str, list[str]] = defaultdict(list)

    def add(self, sentence: str, name: str) -> None:
        self._names[sentence].append(name)

    def look_at(self, material: Any) -> None:
        for sentence in _losses(material):
            self.add(sentence, material.name)

    def notes(self) -> list[str]:
        return [sentence.format(listed(names)) for sentence, names in self._names.items()]


def _losses(material: Any) -> Iterator[str]:
    inputs = output_node(material).inputs
    if is_volume(material):
        yield "Made the volume of {} a plain fade: the game draws only surfaces."
    elif feeding(inputs["Volume"]):
        yield "Left out the volume of {}."
    if feeding(inputs["Displacement"]):
        yield "Left out the displacement of {}."
    if adds_light(material):
        yield "Made {} a plain fade: the game adds no light to what is behind a surface."
    used = upstream(inputs["Surface"])
    for output, groups in used:
        node, image = output.node, getattr(output.node, "image", None)
        if is_shader(node):
            yield from _of_shader(node, groups)
        elif node.type == "SHADERTORGB":
            yield "Kept the lit colours of {}, without its toon shading: the game lights it."
        elif node.type in ANGLE_NODES:
            yield "Gave {}, which changes with the angle of view, its average look."
        elif node.type == "CAMERA" or output.name in VIEW_OUTPUTS:
            yield "Fixed the look of {}, which changes with the view, as seen from straight on."
        elif node.type == "ATTRIBUTE" and node.attribute_type == "INSTANCER":
            yield "Left out what {} reads from its instancer. Realize the instances to keep it."
        elif node.type == "SCRIPT":
            yield "Did not run the script node of {}."
        elif node.type == "TEX_IMAGE" and not image:
            yield "An Image Texture node of {} has no image. Choose one, or remove the node."
        elif image and image.source in ("MOVIE", "SEQUENCE"):
            yield "Kept one frame of the moving picture of {}."
    owners = {material, material.node_tree, *(output.id_data for output, _ in used)}
    if any(_moves(each.animation_data) for each in owners if each.animation_data):
        yield "Left out the animation of the material {}."


def _moves(animation: Any) -> bool:
    is_timed = any("frame" in curve.driver.expression for curve in animation.drivers)
    return bool(is_timed or animation.action or animation.nla_tracks)


def _of_shader(shader: Any, groups: Groups) -> Iterator[str]:
    inputs = shader.inputs
    metal = inputs.get("Metallic")
    if shader.type in METALS or (
        metal and not feeding(metal) and metal.default_value > LEAST_METAL
    ):
        yield "Kept the colour of {}, without its reflections: the game has no metal."
    elif shader.type in GLASSES or may_be_set(inputs.get("Transmission Weight")) or _tints(shader):
        yield "Made the glass of {} a plain fade: the game bends no light."
    elif shader.type not in MATT:
        yield "Kept only the colour of the special shader in {}."
    for socket in inputs:
        if socket.name in LAYERS and may_be_set(socket):
            yield f"Left out the {LAYERS[socket.name]} of {{}}."
        elif socket.name not in PAINTED_INPUTS + GLOW_INPUTS and _is_map(socket, groups):
            kind = "normal or bump" if socket.name == "Normal" else socket.name.lower()
            yield f"Left out the {kind} map of {{}}."


def _tints(shader: Any) -> bool:
    if shader.type != "BSDF_TRANSPARENT" or feeding(tint := shader.inputs["Color"]):
        return False
    return len(set(tint.default_value[:3])) > 1


def _is_map(socket: Any, groups: Groups) -> bool:
    """The FBX importer links an empty Normal Map node to every material, and that loses nothing."""
    return any(output.node.type.startswith(VARYING) for output, _ in upstream(socket, groups))
