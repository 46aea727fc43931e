"""Rings of cobbles, which match in any quarter turn, and the dust outside the walls."""

import numpy as np

from nightcat_blend.kit.blocks import mason_for, plain_stone, sheet, varied
from nightcat_blend.kit.floor import GROUT_DEPTH, HALF, UNDERLAP
from nightcat_blend.kit.ossuary.remains import flat, flat_bone
from nightcat_blend.kit.undergrowth import pebble
from nightcat_blend.modelling.carving import arc
from nightcat_blend.modelling.decals import oval
from nightcat_blend.modelling.mesh import Array, Mesh, join
from nightcat_blend.style.ossuary import OssuaryStyle
from nightcat_maze.rng import Rng

JOINT = 0.014
HUB = 0.47
RINGS = ((0.48, 1.0, 8, 1.1), (0.99, HALF - JOINT, 12, 0.92))
"""Each one's inner and outer radius, how many stones it has, and their shade."""
CORNER = np.array([(HALF, HALF), (0.14, HALF), (0.78, 1.33), (1.33, 0.78), (HALF, 0.14)]) - JOINT
BEVEL = 0.06
TILT = 0.025
MIDDLE = (0.0, 0.0)


def rosette(style: OssuaryStyle, variant: int, far: bool) -> Mesh:
    rng, mason = Rng("rosette", variant), mason_for(far)

    def laid(edge: Array, shade: float) -> Mesh:
        colour = varied(rng, style.cobble, style.odd_cobble, 0.22) * shade
        return mason(edge, BEVEL, colour, (rng.between(-TILT, TILT), rng.between(-TILT, TILT)))

    parts = [laid(arc(MIDDLE, HUB, 0, 315, 8), 0.8)]
    if variant % 4 == 0 and not far:
        parts.insert(0, _paw().moved(z=0.01).painted(np.array(style.cobble) * 0.3))
    for inner, outer, count, shade in RINGS:
        wedge = _wedge(inner, outer, 360 / count)
        parts += [laid(wedge, shade).turned(z=360 * (n + 0.5) / count) for n in range(count)]
    corner = plain_stone(CORNER, BEVEL / 2, np.array(style.odd_cobble) * 0.75).moved(z=-0.02)
    parts += [corner.turned(z=90 * turn) for turn in range(4)]
    reach = HALF + UNDERLAP
    bed = sheet(-reach, -reach, reach, reach, GROUT_DEPTH).painted(style.grout)
    # From far, dark joints would be noise.
    return join([*parts, bed.painted(style.cobble, 0.35 * far)])


def _wedge(inner: float, outer: float, degrees: float) -> Array:
    wide, narrow = (degrees / 2 - np.degrees(JOINT / radius) for radius in (outer, inner))
    return np.vstack([arc(MIDDLE, outer, -wide, wide, 2), arc(MIDDLE, inner, narrow, -narrow, 2)])


def _paw() -> Mesh:
    toes = [flat(oval(0.055, 0.07, 6)).moved(x, 0, z) for x, z in arc(MIDDLE, 0.21, 22, 158, 4)]
    return join([flat(oval(0.15, 0.12, 7)).moved(z=-0.08), *toes]).turned(x=-90)


def dust(style: OssuaryStyle, variant: int, far: bool) -> Mesh:
    """Bare earth, with what is left of an older pavement, and the odd bone."""
    rng, mason = Rng("dust", variant), mason_for(far)
    parts = []
    worn = np.array(style.ground) * 0.75 + np.array(style.cobble) * 0.25
    for number in range((0, 3, 0, 2, 4, 0)[variant]):
        colour = varied(rng, tuple(worn), style.ground, 0.3)
        stone = mason(_wedge(0.75, 1.25, 32), BEVEL, colour, (TILT, 0))
        parts.append(stone.turned(z=36 * number).moved(z=0.07))
    if variant in (2, 3):
        lost = flat_bone(0.7, 0.08).turned(x=-90, z=rng.between(0, 180))
        parts.append(lost.moved(-0.6, -0.5, 0.04).painted(np.array(style.bone) * 0.25))
    for _ in range(variant % 3 * (not far)):
        x, y = rng.between(-1.2, 1.2), rng.between(-1.2, 0)
        parts.append(pebble(rng, tuple(worn), rng.between(0.1, 0.2)).moved(x, y))
    return join([*parts, sheet(-HALF, -HALF, HALF, HALF, 0).painted(style.ground)])
