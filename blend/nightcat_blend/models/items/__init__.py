"""Maze Escape's items, and the last steps that they share."""

from nightcat_blend.modelling.finishing import fit_to_size
from nightcat_blend.modelling.mesh import Mesh
from nightcat_blend.modelling.objects import add_object, material
from nightcat_blend.modelling.occlusion import bake_occlusion
from nightcat_blend.style.maze_escape import ItemStyle

LEAN = 58
"""Degrees back from upright, which shows a steep camera the outline that names the thing."""


def add_item(
    upright: Mesh, look: ItemStyle, *, roughness: float, lean: float = LEAN, occlusion: float = 0.5
) -> None:
    """`upright` is drawn as seen from the south, about 2 across."""
    name = look.NAME.capitalize()
    surface = material(name, roughness=roughness, glow=(look.glow, look.glow, look.glow))
    item = add_object(name, upright.turned(x=-lean), surface)
    if occlusion:
        bake_occlusion([item], distance=0.25, strength=occlusion)
    fit_to_size(look.size, centred=True)
