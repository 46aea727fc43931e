"""A broad toy sword. It points to the upper left, across the line that the carrot lies on."""

import numpy as np

from nightcat_blend.modelling.facets import glinting
from nightcat_blend.modelling.mesh import Mesh, join, smoothstep
from nightcat_blend.modelling.shapes import ellipsoid, lathe, loft, spline, sweep
from nightcat_blend.models.items import add_item
from nightcat_blend.style.maze_escape import SwordStyle
from nightcat_blend.style.section import Style

BLADE = [(0.2, 0), (0.23, 0.5), (0.29, 1.2), (0.2, 1.5), (0, 1.8)]
"""Half width and height, from the guard."""
SECTION = np.array([(1, 0), (0.6, 0.28), (0, 0.42), (-0.6, 0.28)])
"""Half of the blade's cross-section: an edge, a bevel, the ridge and a bevel."""
GUARD = [(0, 0, -0.02, 0.15), (0.25, 0, -0.04, 0.115), (0.46, 0, 0.02, 0.1), (0.57, 0, 0.14, 0.09)]
WRAPS = 4
STEEL_SHADE = (0.3, 0.4, 0.62)
SLANT = -43


def build(style: Style, variant: int) -> None:
    look = style.of(SwordStyle)
    gem = glinting(ellipsoid((0.13, 0.09, 0.15), 6).painted(look.gem), (0.4, 0.4, 0.5))
    parts = [_blade(look), _gold(look), _grip(look), gem.moved(y=-0.15)]
    add_item(join(parts).turned(y=SLANT), look, roughness=0.25, lean=70, occlusion=0)


def _blade(look: SwordStyle) -> Mesh:
    section = np.vstack([SECTION, -SECTION])
    blade = loft([np.insert(section * width, 2, z, axis=1) for width, z in BLADE])
    return glinting(blade.painted(look.steel), STEEL_SHADE, light=(0.75, -0.6, 0.2))


def _gold(look: SwordStyle) -> Mesh:
    path = spline(GUARD, 7)
    arm = join([sweep(path[:, :3], path[:, 3], 8), ellipsoid(0.135, 8).moved(*path[-1, :3])])
    boss, pommel = ellipsoid((0.22, 0.18, 0.23), 10), ellipsoid(0.18, 10).moved(z=-0.72)
    metal = join([arm, arm.mirrored(), boss, pommel])
    gold = np.array(look.gold)
    return metal.painted(gold * (0.7, 0.4, 0.3)).painted(
        gold, smoothstep(0.04, -0.08, metal.points[:, 1])
    )


def _grip(look: SwordStyle) -> Mesh:
    heights = np.linspace(-0.62, -0.12, 2 * WRAPS + 1)
    is_ridge = np.arange(len(heights)) % 2
    grip = lathe(np.column_stack([0.095 + 0.03 * is_ridge, heights]), 8, capped=False)
    return grip.painted(np.array(look.grip) * 0.4).painted(look.grip, np.repeat(is_ridge, 8))
