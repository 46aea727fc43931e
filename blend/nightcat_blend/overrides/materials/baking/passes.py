"""Copies a material so that it gives off one of its own properties as light, which Cycles bakes.

Each shader becomes an Emission, and all that mixes or feeds shaders is left as it is. Cycles' own
passes would not do: it has none for alpha, and that for colour is black for metal and glass.
"""

from math import sqrt
from typing import Any, Literal

from nightcat_blend.overrides.materials.nodes import (
    ANGLE_NODES,
    GLOW_INPUTS,
    calculate,
    colour_input,
    feed,
    feeding,
    given,
    is_shader,
    may_be_set,
    output_node,
    upstream,
)
from nightcat_blend.overrides.materials.plain import GLASS_CLEARNESS, GLASSES

Pass = Literal["colour", "clearness", "glow"]
"""Colour and glow are multiplied by alpha, as they are in a render."""
PASSES: tuple[Pass, ...] = ("colour", "clearness", "glow")

WHITE = (1.0, 1.0, 1.0, 1.0)
ASKEW = (0.31, 0.57, 0.76)
"""A direction that no face is likely to have."""


def showing(source: Any, wanted: Pass, facing: float) -> Any:
    """None if nothing in it has that property. `facing` is the cosine of the angle of view."""
    made = source.copy()
    end = output_node(made)
    end.target = "ALL"
    for node in list(made.node_tree.nodes):
        if node.type == "OUTPUT_MATERIAL" and node != end:
            made.node_tree.nodes.remove(node)
    for socket in end.inputs[1:]:
        _unlink(socket)
    for tree in _own_trees(made.node_tree, {}):
        _spell_out_emission(tree)
        for node in [node for node in tree.nodes if node.type in ANGLE_NODES]:
            feed(node.inputs["Normal"], _tilted(tree, facing))
    used = [output.node for output, _ in upstream(end.inputs["Surface"])]
    toons = [node for node in dict.fromkeys(used) if node.type == "SHADERTORGB"]
    for node in toons:
        _light_fully(node)
    used = [output.node for output, _ in upstream(end.inputs["Surface"])]
    shows = False
    for shader in filter(is_shader, dict.fromkeys(used)):
        # What a toon tree gives off is its lit colour, and no glow.
        light = _light(shader, wanted, "colour" if toons else "glow")
        _replace(shader, _emission(shader.id_data, *light) if light else None)
        shows = shows or bool(light)
    return made if shows else None


def _own_trees(tree: Any, copies: dict[Any, Any]) -> list[Any]:
    """The tree and its groups, which become copies since others use them or they are linked."""
    tree.animation_data_clear()
    for node in tree.nodes:
        if group := getattr(node, "node_tree", None):
            if group not in copies:
                copies[group] = group.copy()
                _own_trees(copies[group], copies)
            node.node_tree = copies[group]
    return [tree, *copies.values()]


def _spell_out_emission(tree: Any) -> None:
    """A colour that is linked straight to a shader's input glows."""
    for socket in [each for node in tree.nodes if node.type != "REROUTE" for each in node.inputs]:
        if socket.type == "SHADER" and (output := feeding(socket)) and output.type != "SHADER":
            feed(socket, _emission(tree, output, 1))


def _tilted(tree: Any, facing: float) -> Any:
    """A normal at that angle to the view, which in a bake is always straight on."""

    def vector(operation: str, *operands: Any) -> Any:
        return calculate(tree, operation, *operands, kind="ShaderNodeVectorMath")

    view = tree.nodes.new("ShaderNodeNewGeometry").outputs["Incoming"]
    across = vector("NORMALIZE", vector("CROSS_PRODUCT", view, ASKEW))
    ahead = vector("MULTIPLY", view, (facing,) * 3)
    return vector("MULTIPLY_ADD", across, (sqrt(1 - facing**2),) * 3, ahead)


def _light_fully(node: Any) -> None:
    """Cycles has no Shader to RGB. In full light, it would give its shader's colour."""
    tree = node.id_data
    shaders = [
        output.node
        for output, groups in upstream(node.inputs[0])
        if is_shader(output.node) and colour_input(output.node) and not groups
    ]
    # A highlight covers little of a model, so the rest should not have its colour.
    matt = [each for each in shaders if each.type not in ("BSDF_GLOSSY", "EEVEE_SPECULAR")]
    unlit = (0.0, 0.0, 0.0, 1.0) if shaders else WHITE
    colour = tree.nodes.new("ShaderNodeMixRGB")
    feed(colour.inputs[0], 0)
    feed(colour.inputs[1], given(colour_input(matt[0])) if matt else unlit)
    for link in node.outputs["Alpha"].links:
        feed(link.to_socket, calculate(tree, "ADD", 1, 0))
    _replace(node, colour.outputs[0])


def _light(shader: Any, wanted: Pass, emitted: Pass) -> tuple[Any, Any] | None:
    """The colour and strength with which a shader shows a property, if it has it."""
    tree, inputs = shader.id_data, shader.inputs
    colour = given(socket) if (socket := colour_input(shader)) else WHITE
    if shader.type in ("BSDF_TRANSPARENT", "HOLDOUT"):
        return (colour, 1) if wanted == "clearness" else None
    if shader.type == "EMISSION":
        return (colour, given(inputs["Strength"])) if wanted == emitted else None
    alpha = given(inputs["Alpha"]) if "Alpha" in inputs else 1
    if wanted == "glow":
        if not all(may_be_set(inputs.get(name)) for name in GLOW_INPUTS):
            return None
        glow, strength = (given(inputs[name]) for name in GLOW_INPUTS)
        return glow, calculate(tree, "MULTIPLY", strength, alpha)
    if shader.type in GLASSES or may_be_set(inputs.get("Transmission Weight")):
        glass = 1 if shader.type in GLASSES else given(inputs["Transmission Weight"])
        stopped = calculate(tree, "MULTIPLY_ADD", glass, -GLASS_CLEARNESS, 1)
        alpha = calculate(tree, "MULTIPLY", alpha, stopped)
    if wanted == "clearness" and alpha == 1:
        return None
    alpha = calculate(tree, "ADD", alpha, 0)
    alpha.node.use_clamp = True
    return (colour, alpha) if wanted == "colour" else (WHITE, calculate(tree, "SUBTRACT", 1, alpha))


def _emission(tree: Any, colour: Any, strength: Any) -> Any:
    node = tree.nodes.new("ShaderNodeEmission")
    feed(node.inputs["Color"], colour)
    feed(node.inputs["Strength"], strength)
    return node.outputs[0]


def _replace(node: Any, output: Any) -> None:
    for socket in [
        link.to_socket for link in node.outputs[0].links if output and not link.is_muted
    ]:
        feed(socket, output)
    node.id_data.nodes.remove(node)


def _unlink(socket: Any) -> None:
    for link in socket.links:
        socket.id_data.links.remove(link)
