"""A material for what shines by itself."""

from typing import Any

from nightcat_blend.modelling.objects import material, node_tree
from nightcat_blend.style.section import Colour

REFLECTED = 0.04


def ember(name: str, glow: Colour) -> Any:
    """Its vertex colours shade its glow. It reflects almost no light, which would wash that out."""
    made = material(name, roughness=1, glow=glow)
    tree = node_tree(made)
    base_colour = tree.nodes["Principled BSDF"].inputs["Base Color"]
    # The exporter reads this multiplication as the base colour's factor.
    dim = tree.nodes.new("ShaderNodeMix")
    dim.data_type, dim.blend_type = "RGBA", "MULTIPLY"
    inputs = {socket.identifier: socket for socket in dim.inputs}
    inputs["Factor_Float"].default_value = 1
    inputs["B_Color"].default_value = (REFLECTED, REFLECTED, REFLECTED, 1)
    tree.links.new(base_colour.links[0].from_socket, inputs["A_Color"])
    tree.links.new(next(out for out in dim.outputs if out.type == "RGBA"), base_colour)
    return made
