"""Finds the nodes that a material really uses, in its groups too."""

from collections.abc import Iterable
from typing import Any

Groups = tuple[Any, ...]
"""The group nodes that a node is inside, outermost first."""

PAINTED_INPUTS = ("Base Color", "Color", "Alpha", "Transmission Weight", "Strength")
GLOW_INPUTS = ("Emission Color", "Emission Strength")
ANGLE_NODES = ("FRESNEL", "LAYER_WEIGHT")


def output_node(material: Any) -> Any:
    # Blender 5 always uses nodes, and warns if asked whether it does.
    tree = material.node_tree
    return tree and (tree.get_output_node("CYCLES") or tree.get_output_node("EEVEE"))


def feeding(socket: Any) -> Any:
    """The output that is linked to an input, past any reroutes. Otherwise None."""
    link = next((link for link in socket.links if link.is_valid and not link.is_muted), None)
    if link and link.from_node.type == "REROUTE":
        return feeding(link.from_node.inputs[0])
    return link and link.from_socket


def is_shader(node: Any) -> bool:
    """Whether it makes a shader, rather than mixes shaders or hands one on."""
    return (
        node.bl_idname.startswith("ShaderNode")
        and node.type != "GROUP"
        and any(socket.type == "SHADER" for socket in node.outputs)
        and not any(socket.type == "SHADER" for socket in node.inputs)
    )


def colour_input(shader: Any) -> Any:
    return shader.inputs.get("Base Color") or shader.inputs.get("Color")


def may_be_set(socket: Any) -> bool:
    """Whether an input may be other than 0 or black."""
    if socket is None or feeding(socket):
        return socket is not None
    return bool(any(socket.default_value[:3]) if socket.type == "RGBA" else socket.default_value)


def painted_inputs(shader: Any) -> list[Any]:
    """Those that decide its colour, alpha and glow."""
    glows = all(may_be_set(shader.inputs.get(name)) for name in GLOW_INPUTS)
    names = PAINTED_INPUTS + GLOW_INPUTS if glows else PAINTED_INPUTS
    return [socket for socket in shader.inputs if socket.name in names]


def upstream(start: Any, within: Groups = (), stop_at: str = "") -> list[tuple[Any, Groups]]:
    """Every output that gives an input its colour, alpha or glow, nearest first.

    It looks no further than a node of the type `stop_at`.
    """
    found = []
    queue = [(start, within)]
    seen = set()
    for socket, groups in queue:
        output = feeding(socket)
        if output is None or (output, groups) in seen:
            continue
        seen.add((output, groups))
        node = output.node
        if node.mute:
            inputs = [link.from_socket for link in node.internal_links if link.to_socket == output]
        elif node.type == "GROUP_INPUT":
            inputs, groups = _matching(groups[-1:], output), groups[:-1]
        elif hasattr(node, "node_tree"):
            inside = node.node_tree.nodes if node.node_tree else []
            ends = [
                each for each in inside if each.type == "GROUP_OUTPUT" and each.is_active_output
            ]
            inputs, groups = _matching(ends, output), (*groups, node)
        else:
            found.append((output, groups))
            inputs = painted_inputs(node) if is_shader(node) else node.inputs
            inputs = [] if node.type == stop_at else inputs
        queue += [(each, groups) for each in inputs if each.enabled]
    return found


def node_types(material: Any) -> set[str]:
    """Of those that give its surface its colour, alpha or glow."""
    return {output.node.type for output, _ in upstream(output_node(material).inputs["Surface"])}


def is_volume(material: Any) -> bool:
    """Whether it has a volume and no surface."""
    end = material and output_node(material)
    return bool(end and feeding(end.inputs["Volume"]) and not feeding(end.inputs["Surface"]))


def adds_light(material: Any) -> bool:
    """Whether it may shine without hiding what is behind it, as flames and holograms do."""
    return {"ADD_SHADER", "BSDF_TRANSPARENT"} <= node_types(material)


def _matching(nodes: Iterable[Any], output: Any) -> list[Any]:
    return [each for node in nodes for each in node.inputs if each.identifier == output.identifier]


def feed(socket: Any, value: Any) -> None:
    """Give an input another node's output, or a number or a colour."""
    if isinstance(value, float | int | tuple):
        socket.default_value = value
    else:
        socket.id_data.links.new(value, socket)


def given(socket: Any) -> Any:
    """What an input has, in the form that `feed` takes."""
    value = socket.default_value
    return feeding(socket) or (value if isinstance(value, float) else tuple(value))


def calculate(tree: Any, operation: str, *operands: Any, kind: str = "ShaderNodeMath") -> Any:
    node = tree.nodes.new(kind)
    node.operation = operation
    for socket, operand in zip(node.inputs, operands, strict=False):
        feed(socket, operand)
    return node.outputs[0]
