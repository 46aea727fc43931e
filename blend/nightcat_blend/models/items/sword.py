"""A stubby sword, which stands on its pommel and has a bone for a guard."""

import numpy as np

from nightcat_blend.modelling.facets import glinting
from nightcat_blend.modelling.mesh import Mesh, join
from nightcat_blend.modelling.shapes import ellipsoid, lathe, loft, sweep
from nightcat_blend.models.items import add_item
from nightcat_blend.style.maze_escape import SwordStyle
from nightcat_blend.style.section import Style

BLADE = [(0.25, 0), (0.29, 0.4), (0.4, 1.1), (0.28, 1.45), (0, 1.8)]
"""Half width and height, from the guard."""
SECTION = np.array([(1, 0), (0.6, 0.28), (0, 0.42), (-0.6, 0.28)])
"""Half of the blade's cross-section: an edge, a bevel, the ridge and a bevel."""
GRIP = [(0.22, 0), (0.24, 0.1), (0.13, 0.2), (0.16, 0.38), (0.13, 0.62)]
GUARD_HEIGHT, GUARD_REACH = 0.76, 0.66
STEEL_SHADE = (0.3, 0.38, 0.58)
SLANT = -24


def build(style: Style, variant: int) -> None:
    look = style.of(SwordStyle)
    grip = lathe(GRIP, 8)
    grip = grip.painted(look.grip).painted(look.gold, grip.points[:, 2] < 0.15)
    gem = glinting(ellipsoid((0.16, 0.12, 0.18), 6).painted(look.gem), (0.4, 0.4, 0.5))
    boss = ellipsoid((0.25, 0.17, 0.26), 10).painted(look.gold)
    head = join([boss, gem.moved(y=-0.13), _guard(look), _blade(look)])
    add_item(join([head.moved(z=GUARD_HEIGHT), grip]).turned(y=SLANT), look, roughness=0.4)


def _blade(look: SwordStyle) -> Mesh:
    section = np.vstack([SECTION, -SECTION])
    blade = loft([np.insert(section * width, 2, z, axis=1) for width, z in BLADE])
    return glinting(blade.painted(look.steel), STEEL_SHADE, light=(0.75, -0.6, 0.2))


def _guard(look: SwordStyle) -> Mesh:
    shaft = sweep([(x, 0, 0) for x in np.linspace(0, GUARD_REACH, 4)], 0.11, 6)
    arm = join([shaft, *(ellipsoid(0.14, 8).moved(GUARD_REACH, 0, z) for z in (-0.09, 0.09))])
    return join([arm, arm.mirrored()]).painted(look.bone)
