"""A spike trap. The game lowers `blades` into `plate`, whose sockets and border still warn."""

from itertools import product

import numpy as np

from nightcat_blend.modelling.carving import relief
from nightcat_blend.modelling.facets import block, glinting
from nightcat_blend.modelling.finishing import fit_to_size
from nightcat_blend.modelling.mesh import Mesh, join, smoothstep
from nightcat_blend.modelling.objects import BLACK, add_object, material
from nightcat_blend.modelling.polar import around, star
from nightcat_blend.modelling.shapes import ellipsoid, lathe, loft
from nightcat_blend.style.ghost_maze import SpikesStyle
from nightcat_blend.style.section import Style

WIDTH = 2.7
PLATE_HEIGHT = 0.1
SOCKETS = [(0, 0), *product((-0.6, 0.6), repeat=2)]
COLLAR = [(0.42, 0), (0.4, 0.05), (0.35, 0.05), (0.33, 0.005)]
BLADE = [(0.45, 0), (0.45, 0.3), (1, 0.42), (0.52, 0.92), (0.44, 1.0), (0, 1.4)]
"""Width and height: a shank, then a barbed head."""
BLADE_RADIUS = 0.54
SPLAY = 26
"""Degrees outward for each unit from the middle, so that a camera overhead sees their length."""
PIVOT = 0.6
TEETH = 6
STEEL_SHADE = (0.3, 0.34, 0.45)


def build(style: Style, variant: int) -> None:
    look = style.of(SpikesStyle)
    add_object("plate", _plate(look), material("Iron", roughness=0.6))
    blades = join(_splayed(_blade(look), x, y) for x, y in SOCKETS)
    add_object("blades", blades, material("Steel", roughness=0.3))
    fit_to_size(look.size)


def _plate(look: SpikesStyle) -> Mesh:
    iron = np.array(look.iron)
    collar = lathe(COLLAR, 16, capped=False).painted(iron * 2.2)
    pit = lathe([(0.34, 0.01), (0, 0.01)], 16, capped=False).painted(BLACK)
    sockets = [join([collar, pit]).moved(x, y) for x, y in SOCKETS]
    tooth = relief([(-0.17, -1.05), (0, -1.29), (0.17, -1.05)], 0.012).turned(x=-90)
    teeth = join(tooth.moved(x=x) for x in np.linspace(-0.87, 0.87, TEETH)).painted(look.warning)
    rivet = ellipsoid((0.08, 0.08, 0.05), 8).moved(1.16, 1.16).painted(iron * 2.6)
    fittings = join([*sockets, around(join([teeth, rivet]), 4)]).moved(z=PLATE_HEIGHT)
    return join([block(WIDTH, WIDTH, PLATE_HEIGHT, 0.04).painted(iron), fittings])


def _splayed(blade: Mesh, x: float, y: float) -> Mesh:
    """Tilted about its middle, so that its tip still comes up through its socket."""
    tilted = blade.moved(z=-PIVOT).turned(x=-SPLAY * y, y=SPLAY * x)
    return tilted.moved(x, y, PIVOT + PLATE_HEIGHT)


def _blade(look: SpikesStyle) -> Mesh:
    """Four flanges, because from straight above a cone is only a dot."""
    section = star(4, BLADE_RADIUS, BLADE_RADIUS * 0.52)
    blade = loft([np.insert(section * width, 2, z, axis=1) for width, z in BLADE], capped=False)
    blade = blade.painted(look.steel).painted(look.tips, smoothstep(0.92, 1.0, blade.points[:, 2]))
    return glinting(blade, STEEL_SHADE, light=(-0.9, -0.3, 0.5))
