"""Rings of cobbles, which match in any quarter turn, and the dust outside the walls."""

import numpy as np

from nightcat_blend.kit.blocks import mason_for, sheet, varied
from nightcat_blend.kit.floor import GROUT_DEPTH, HALF, UNDERLAP
from nightcat_blend.kit.ossuary.remains import flat, flat_bone
from nightcat_blend.kit.undergrowth import pebble
from nightcat_blend.modelling.carving import arc
from nightcat_blend.modelling.decals import oval
from nightcat_blend.modelling.mesh import Array, Mesh, join
from nightcat_blend.style.ossuary import OssuaryStyle
from nightcat_maze.rng import Rng

HUB = 0.44
RINGS = ((HUB, 0.96, 8), (0.96, HALF, 12))
"""Each one's inner and outer radius, and how many stones it has."""
JOINT = 0.018
BEVEL = 0.05
MIDDLE = (0.0, 0.0)


def rosette(style: OssuaryStyle, variant: int, far: bool) -> Mesh:
    rng, mason = Rng("rosette", variant), mason_for(far)

    def laid(edge: Array, shade: float = 1) -> Mesh:
        colour = varied(rng, style.cobble, style.odd_cobble, 0.3) * shade
        return mason(edge, BEVEL, colour, (rng.between(-0.03, 0.03), rng.between(-0.03, 0.03)))

    parts = [laid(arc(MIDDLE, HUB - JOINT, 0, 315, 8))]
    if variant % 4 == 0 and not far:
        parts.insert(0, _paw().moved(z=0.02).painted(np.array(style.cobble) * 0.45))
    for inner, outer, count in RINGS:
        step = 360 / count
        for number in range(count):
            wide, narrow = (step / 2 - np.degrees(JOINT / radius) for radius in (outer, inner))
            rim = arc(MIDDLE, outer - JOINT, -wide, wide, 2 if far or count > 8 else 3)
            edge = np.vstack([rim, arc(MIDDLE, inner + JOINT, narrow, -narrow, 2)])
            parts.append(laid(edge).turned(z=step * (number + 0.5)))
    side = HALF - JOINT
    corner = np.array([(side, side), (0.2, side), (0.77, 1.32), (1.32, 0.77), (side, 0.2)])
    parts += [laid(corner, 0.75).turned(z=90 * turn) for turn in range(4)]
    reach = HALF + UNDERLAP
    return join([*parts, sheet(-reach, -reach, reach, reach, GROUT_DEPTH).painted(style.grout)])


def _paw() -> Mesh:
    toes = [flat(oval(0.055, 0.07, 6)).moved(x, 0, z) for x, z in arc(MIDDLE, 0.21, 22, 158, 4)]
    return join([flat(oval(0.15, 0.12, 7)).moved(z=-0.08), *toes]).turned(x=-90)


def dust(style: OssuaryStyle, variant: int, far: bool) -> Mesh:
    """Bare earth, with what is left of an older pavement, and the odd bone."""
    rng, mason = Rng("dust", variant), mason_for(far)
    parts = []
    worn = np.array(style.ground) * 0.75 + np.array(style.cobble) * 0.25
    for number in range((0, 3, 0, 2, 4, 0)[variant]):
        edge = np.vstack([arc(MIDDLE, 1.25, -15, 15, 2), arc(MIDDLE, 0.75, 14, -14, 2)])
        stone = mason(edge, BEVEL, varied(rng, tuple(worn), style.ground, 0.3), (0.04, 0))
        parts.append(stone.turned(z=36 * number).moved(z=0.07))
    if variant in (2, 3):
        lost = flat_bone(0.7, 0.08).turned(x=-90, z=rng.between(0, 180))
        parts.append(lost.moved(-0.6, -0.5, 0.04).painted(np.array(style.bone) * 0.25))
    for _ in range(variant % 3 * (not far)):
        x, y = rng.between(-1.2, 1.2), rng.between(-1.2, 0)
        parts.append(pebble(rng, tuple(worn), rng.between(0.1, 0.2)).moved(x, y))
    return join([*parts, sheet(-HALF, -HALF, HALF, HALF, 0).painted(style.ground)])
