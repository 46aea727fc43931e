"""A spike trap. The game lowers `blades` into `plate`, whose sockets and border still warn."""

import numpy as np

from nightcat_blend.modelling.carving import relief
from nightcat_blend.modelling.facets import block, glinting
from nightcat_blend.modelling.finishing import fit_to_size
from nightcat_blend.modelling.mesh import Mesh, join, smoothstep
from nightcat_blend.modelling.objects import BLACK, add_object, material
from nightcat_blend.modelling.polar import around
from nightcat_blend.modelling.shapes import lathe
from nightcat_blend.style.ghost_maze import SpikesStyle
from nightcat_blend.style.section import Style

WIDTH = 2.7
PLATE_HEIGHT = 0.1
ROWS = ((-0.82, 4), (-0.22, 3), (0.38, 4))
"""How far north each is, and its number of spikes. Each row's points lie between the next's."""
SPACING = 0.58
COLLAR = [(0.21, 0), (0.19, 0.04), (0.145, 0.04)]
NEEDLE = [(0.115, -0.05), (0.11, 0.5), (0.075, 1.15), (0.045, 1.42), (0, 1.75)]
"""Radius and length."""
LEAN = 31
"""Degrees to the north, because from overhead an upright spike is only a dot."""
TEETH = 9
STEEL_SHADE = (0.2, 0.26, 0.42)


def build(style: Style, variant: int) -> None:
    look = style.of(SpikesStyle)
    sockets = [((n - (count - 1) / 2) * SPACING, y) for y, count in ROWS for n in range(count)]
    add_object("plate", _plate(look, sockets), material("Iron", roughness=0.8))
    blades = join(_needle(look).moved(x, y, PLATE_HEIGHT) for x, y in sockets)
    made = add_object("blades", blades, material("Steel", roughness=0.6))
    made["lean"] = LEAN  # The game slides them along their own length.
    # Their shading is painted on. Lit as if level, they show from whichever side the player comes.
    made.data.normals_split_custom_set_from_vertices([(0, 0, 1)] * len(blades.points))
    fit_to_size(look.size)


def _plate(look: SpikesStyle, sockets: list[tuple[float, float]]) -> Mesh:
    iron = np.array(look.iron)
    collar = lathe(COLLAR, 10, capped=False).painted(iron * 7)
    pit = lathe([COLLAR[-1], (0, 0.02)], 10, capped=False).painted(BLACK)
    holes = [join([collar, pit]).moved(x, y) for x, y in sockets]
    tooth = relief([(-0.125, -1.27), (0.125, -1.27), (0, -1.12)], 0.012).turned(x=-90)
    teeth = join(tooth.moved(x=x) for x in np.linspace(-1, 1, TEETH)).painted(look.warning)
    fittings = join([*holes, around(teeth, 4)]).moved(z=PLATE_HEIGHT)
    return join([fittings, block(WIDTH, WIDTH, PLATE_HEIGHT, 0.04).painted(iron)])


def _needle(look: SpikesStyle) -> Mesh:
    """Four flat sides, so that one half gleams and the other is dark."""
    needle = lathe(NEEDLE, 4, capped=False)
    along, steel = needle.points[:, 2], np.array(look.steel)
    needle = needle.painted(steel * 0.45).painted(steel, smoothstep(0, 0.7, along))
    needle = needle.painted(look.tips, smoothstep(1.15, 1.42, along))
    return glinting(needle, STEEL_SHADE, light=(-1.1, -0.3, 0.1)).turned(x=-LEAN)
