"""Maze Escape's items are relics, each on a little plinth. These are the parts that they share."""

from nightcat_blend.modelling.finishing import fit_to_size
from nightcat_blend.modelling.mesh import Mesh, join
from nightcat_blend.modelling.objects import add_object, material
from nightcat_blend.modelling.occlusion import bake_occlusion
from nightcat_blend.modelling.polar import around, hoop
from nightcat_blend.modelling.shapes import lathe
from nightcat_blend.style.maze_escape import ItemStyle

LEAN = 50
"""Degrees back from upright, which shows a steep camera the outline that names the thing."""
PLINTH_LEAN = 24
PLINTH = [(0.66, -0.26), (0.68, -0.2), (0.62, -0.03), (0.5, 0), (0, 0)]
THORN = [(0.15, 0), (0.1, 0.16), (0, 0.36)]
THORNS = 9
SOCKET = (0.012, 0.008, 0.02)


def add_item(upright: Mesh, look: ItemStyle, *, roughness: float, cursed: bool = False) -> None:
    """`upright` stands on the origin, drawn as seen from the south, and is about 2 high."""
    name = look.NAME.capitalize()
    surface = material(name, roughness=roughness, glow=(look.glow, look.glow, look.glow))
    whole = join([upright.turned(x=-LEAN), _plinth(look, cursed).turned(x=-PLINTH_LEAN)])
    bake_occlusion([add_object(name, whole, surface)], distance=0.3, strength=0.6)
    fit_to_size(look.size, centred=True)


def _plinth(look: ItemStyle, cursed: bool) -> Mesh:
    """A prize has a smooth ring and a nuisance has thorns, so colour is not needed to tell."""
    trim = hoop(0.62, 0.085, 18, 5)
    if cursed:
        thorn = lathe(THORN, 4, capped=False).turned(y=72).moved(0.6)
        trim = join([trim, around(thorn, THORNS).turned(z=-90)])
    return join([trim.painted(look.trim), lathe(PLINTH, 14, capped=False).painted(look.plinth)])
