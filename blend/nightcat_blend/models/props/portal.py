"""Maze Escape's exit: a star over a pool of light. Its plinth is square, as no hole is."""

import numpy as np

from nightcat_blend.modelling.carving import relief
from nightcat_blend.modelling.embers import ember
from nightcat_blend.modelling.facets import block, glinting
from nightcat_blend.modelling.finishing import fit_to_size, ground_with_occlusion
from nightcat_blend.modelling.mesh import Mesh, join, smoothstep
from nightcat_blend.modelling.objects import add_empty, add_object, material
from nightcat_blend.modelling.polar import around, from_axis, polar, star
from nightcat_blend.modelling.shapes import lathe, loft, sweep
from nightcat_blend.style.maze_escape import PortalStyle
from nightcat_blend.style.section import Style

WIDTH = 2.8
PLINTH_HEIGHT = 0.14
POOL_RADIUS = 1.16
KERBSTONES = 12
CORNER = 1.12
PEDESTAL = [(0.25, 0), (0.25, 0.12), (0.18, 0.18), (0.17, 0.4), (0.24, 0.48), (0.24, 0.55)]
CRYSTAL = [(0.08, 0), (0.2, 0.25), (0, 0.7)]
CHEVRON = [(0, 0.84), (0.2, 0.98), (0.2, 1.09), (0, 0.97), (-0.2, 1.09), (-0.2, 0.98)]


def build(style: Style, variant: int) -> None:
    look = style.of(PortalStyle)
    glow = ember("Light", (1, 1, 1))
    plinth = add_object("Plinth", _plinth(look), material("Stone"))
    ground_with_occlusion([plinth], distance=0.2, strength=0.5)
    crystal = lathe(CRYSTAL, 5).moved(CORNER, CORNER, 0.6).painted(look.light)
    crystals = glinting(around(crystal, 4), (0.3, 0.35, 0.4))
    add_object("Pool", join([_pool(look), crystals]), glow)
    chevron = relief(CHEVRON, 0.02).turned(x=-90).moved(z=0.21).painted(look.star)
    add_object("Chevrons", around(chevron, 5), glow)["spin"] = -look.spin / 2
    add_object("Star", _star(look), glow)["spin"] = look.spin
    add_empty("glow", (0, 0, 0.6))
    fit_to_size(look.size)


def _plinth(look: PortalStyle) -> Mesh:
    stone = np.array(look.stone)
    span = np.array([0.03, 0.09, 0.5, 0.91, 0.97]) * 2 * np.pi / KERBSTONES
    kerb = sweep(polar(span, POOL_RADIUS + 0.06, 0.18), (0.07, 0.12, 0.125, 0.12, 0.07), 6)
    pedestal = lathe(PEDESTAL, 8).moved(CORNER, CORNER, PLINTH_HEIGHT)
    dressed = join([around(kerb, KERBSTONES), around(pedestal, 4)]).painted(stone)
    return join([block(WIDTH, WIDTH, PLINTH_HEIGHT, 0.05).painted(stone * 0.22), dressed])


def _pool(look: PortalStyle) -> Mesh:
    """Darkest under the star, which would otherwise be lost in it."""
    pool = lathe([(reach * POOL_RADIUS, 0.2) for reach in (1, 0.85, 0.55, 0)], 24, capped=False)
    light = np.array(look.light)
    return pool.painted(light * 0.06).painted(light, smoothstep(0.3, POOL_RADIUS, from_axis(pool)))


def _star(look: PortalStyle) -> Mesh:
    outline = star(5, 0.86, 0.42)
    rings = [
        np.insert(outline * reach, 2, z, axis=1) for reach, z in [(0, 0.3), (1, 0.4), (0, 0.68)]
    ]
    return glinting(loft(rings).painted(look.star), (0.8, 0.36, 0.06), light=(-0.9, 0.2, 0.35))
