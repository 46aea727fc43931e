"""Rings of cobbles, which match in any quarter turn, and the dust outside the walls."""

import numpy as np

from nightcat_blend.kit.blocks import plain_stone, sheet, varied
from nightcat_blend.kit.floor import GROUT_DEPTH, HALF, UNDERLAP
from nightcat_blend.kit.ossuary.remains import flat, flat_bone
from nightcat_blend.kit.undergrowth import pebble
from nightcat_blend.modelling.carving import arc
from nightcat_blend.modelling.decals import oval
from nightcat_blend.modelling.mesh import Array, Mesh, join
from nightcat_blend.modelling.shapes import loft
from nightcat_blend.style.ossuary import OssuaryStyle
from nightcat_maze.rng import Rng

HUB = 0.44
RINGS = ((HUB, 0.98, 8), (0.95, 1.53, 12))
"""Each one's inner and outer radius, and how many stones it has."""
CORNER = np.array([(HALF, HALF), (0.25, HALF), (1.07, 1.07), (HALF, 0.25)])
JOINT = 0.028
NICK = 0.085
CAMBER = 0.05
MIDDLE = (0.0, 0.0)


def rosette(style: OssuaryStyle, variant: int, far: bool) -> Mesh:
    rng = Rng("rosette", variant)

    def laid(edge: Array, shade: float = 1) -> Mesh:
        return _cobble(edge, varied(rng, style.cobble, style.odd_cobble, 0.3) * shade, far)

    hub = plain_stone(arc(MIDDLE, HUB, 0, 324, 10), JOINT, np.array(style.odd_cobble))
    parts = [hub.moved(z=-0.01)]
    if variant % 4 == 0 and not far:
        parts.insert(0, _paw().painted(np.array(style.cobble) * 0.4))
    for inner, outer, count in RINGS:
        step = 360 / count
        rim, heel = arc(MIDDLE, outer, -step / 2, step / 2, 2), arc(MIDDLE, inner, step / 2, -step / 2, 2)
        wedge = np.vstack([rim, heel])
        parts += [laid(wedge).turned(z=step * (number + 0.5)) for number in range(count)]
    parts += [laid(CORNER, 0.8).turned(z=90 * turn) for turn in range(4)]
    reach = HALF + UNDERLAP
    return join([*parts, sheet(-reach, -reach, reach, reach, GROUT_DEPTH).painted(style.grout)])


def _cobble(corners: Array, colour: Array, far: bool) -> Mesh:
    """A low cushion within those corners, which are rounded off."""
    if far:
        return plain_stone(corners, 2 * JOINT, colour)
    middle = corners.mean(axis=0)
    towards = np.stack([np.roll(corners, by, axis=0) - corners for by in (1, -1)], axis=1)
    towards /= np.linalg.norm(towards, axis=2, keepdims=True)
    spokes = (corners[:, None] + NICK * towards).reshape(-1, 2) - middle
    edge = middle + spokes * (1 - JOINT / np.linalg.norm(spokes, axis=1, keepdims=True))
    rings = [np.insert(edge, 2, -CAMBER, axis=1), np.tile([*middle, 0], (len(edge), 1))]
    return loft(rings, capped=False).painted(np.outer([0.78] * len(edge) + [1.1], colour))


def _paw() -> Mesh:
    toes = [flat(oval(0.055, 0.07, 6)).moved(x, 0, z) for x, z in arc(MIDDLE, 0.21, 22, 158, 4)]
    return join([flat(oval(0.15, 0.12, 7)).moved(z=-0.08), *toes]).turned(x=-90)


def dust(style: OssuaryStyle, variant: int, far: bool) -> Mesh:
    """Bare earth, with what is left of an older pavement, and the odd bone."""
    rng = Rng("dust", variant)
    parts = []
    worn = np.array(style.ground) * 0.75 + np.array(style.cobble) * 0.25
    for number in range((0, 3, 0, 2, 4, 0)[variant]):
        edge = np.vstack([arc(MIDDLE, 1.25, -15, 15, 2), arc(MIDDLE, 0.75, 14, -14, 2)])
        stone = _cobble(edge, varied(rng, tuple(worn), style.ground, 0.3), far)
        parts.append(stone.turned(z=36 * number).moved(z=0.07))
    if variant in (2, 3):
        lost = flat_bone(0.7, 0.08).turned(x=-90, z=rng.between(0, 180))
        parts.append(lost.moved(-0.6, -0.5, 0.04).painted(np.array(style.bone) * 0.25))
    for _ in range(variant % 3 * (not far)):
        x, y = rng.between(-1.2, 1.2), rng.between(-1.2, 0)
        parts.append(pebble(rng, tuple(worn), rng.between(0.1, 0.2)).moved(x, y))
    return join([*parts, sheet(-HALF, -HALF, HALF, HALF, 0).painted(style.ground)])
