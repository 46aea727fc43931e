"""An ice cube with a fish's bones frozen into it, and crystals growing from its top."""

import numpy as np

from nightcat_blend.modelling.carving import relief
from nightcat_blend.modelling.decals import stroke
from nightcat_blend.modelling.facets import faceted, glinting
from nightcat_blend.modelling.mesh import Mesh, join, smoothstep
from nightcat_blend.modelling.objects import modified
from nightcat_blend.modelling.shapes import lathe
from nightcat_blend.models.items import add_item
from nightcat_blend.style.maze_escape import IceStyle
from nightcat_blend.style.section import Style

SIDE, BEVEL = 1.36, 0.11
ICE_SHADE = (0.16, 0.3, 0.6)
HEAD = [(0.2, -0.24), (0.42, -0.15), (0.54, 0), (0.42, 0.15), (0.2, 0.24)]
TAIL = [(-0.54, -0.2), (-0.3, 0), (-0.54, 0.2)]
CRYSTAL = [(0.15, 0), (0.22, 0.4), (0, 0.72)]
CREST = ((-0.42, -34, 1.0), (-0.14, -4, 1.2), (0.16, 32, 0.7))
"""Where each crystal stands, its slant and its size."""


def build(style: Style, variant: int) -> None:
    look = style.of(IceStyle)
    crest = join(
        lathe(CRYSTAL, 5).scaled(size).turned(y=slant).moved(x, 0.2, SIDE - 0.1)
        for x, slant, size in CREST
    )
    fish = _fish().painted(look.bone).turned(y=-20).moved(0, -SIDE / 2, SIDE / 2)
    ice = join([fish, glinting(crest.painted(look.frost), ICE_SHADE), _cube(look)])
    add_item(ice.turned(z=-24).turned(x=10).moved(y=0.15, z=0.12), look, roughness=0.3)


def _cube(look: IceStyle) -> Mesh:
    """Deep blue at its foot, with frost on its cut edges."""
    box = lathe([(SIDE / np.sqrt(2), z) for z in (0, SIDE)], 4).turned(z=45)
    cube = faceted(modified(box, ("BEVEL", {"width": BEVEL})))
    on_edge = np.zeros(len(cube.points))
    for face in cube.faces:
        on_edge[list(face)] = np.sort(np.ptp(cube.points[list(face)], axis=0))[1] < SIDE / 2
    blue = np.array(look.colour)
    cube = cube.painted(blue * ICE_SHADE).painted(blue, smoothstep(0, SIDE, cube.points[:, 2]))
    return cube.painted(look.frost, 0.7 * on_edge)


def _fish() -> Mesh:
    ribs = [stroke([(x - 0.06, -0.24), (x, 0), (x - 0.06, 0.24)], 0.06) for x in (-0.13, 0.09)]
    spine = stroke([(-0.45, 0), (0, 0), (0.3, 0)], 0.06)
    return join([relief(HEAD, 0.07), relief(TAIL, 0.07), spine, *ribs])
