"""What lies on a tomb's lid. Each stands on Z = 0."""

import numpy as np

from nightcat_blend.kit.blocks import plain_stone, stone
from nightcat_blend.modelling.carving import symmetric
from nightcat_blend.modelling.mesh import Array, Mesh, join
from nightcat_blend.modelling.polar import star
from nightcat_blend.modelling.shapes import lathe
from nightcat_blend.style.crypt import CryptStyle
from nightcat_blend.style.section import Colour

RELIEF = 0.08
DOME = ((1, -0.1), (0.8, 0.4), (0, 0.6))
CROSS = symmetric(
    [(0.11, -0.9), (0.11, 0.02), (0.42, 0.02), (0.42, 0.24), (0.11, 0.24), (0.11, 0.6)]
)
KNUCKLE = [(0.11, 0.42), (0.29, 0.56), (0.27, 0.73), (0.12, 0.78), (0, 0.68)]
BONE = symmetric([*((x, -y) for x, y in reversed(KNUCKLE)), *KNUCKLE])
CAT = symmetric([(0.2, -0.42), (0.46, -0.24), (0.52, 0.05), (0.44, 0.56), (0.16, 0.3)])
FISH = symmetric([(0, -0.6), (0.27, -0.78), (0.08, -0.36), (0.33, 0.1), (0.27, 0.5), (0, 0.8)])
STAR = star(4, 0.62, 0.22)
UP = (0, 0.2)
"""Toward a coffin's shoulders."""
TOES = ((-0.4, 0.12), (-0.15, 0.38), (0.15, 0.38), (0.4, 0.12))
DUST = 0.64
"""How far a carving has taken the colour of its lid."""


def dusty_bone(style: CryptStyle) -> Array:
    return np.asarray(np.average([style.bone, style.lid], 0, (1 - DUST, DUST)))


def carving(style: CryptStyle, number: int, *, is_coffin: bool, far: bool) -> Mesh:
    colour = dusty_bone(style)
    edges = (CROSS + UP, FISH, BONE, CAT * 0.9 + UP) if is_coffin else (CAT, STAR)
    edge = edges[number % len(edges)]
    if far:
        return plain_stone(edge, 0.02, colour).moved(z=RELIEF)
    parts = [stone(edge, 0.02, colour, depth=RELIEF).moved(z=RELIEF)]
    if edge is FISH:
        parts.append(_knob(0.07, style.grout).moved(0.06, 0.45, RELIEF))
    elif len(edge) == len(CAT):
        eye = _knob(0.11, style.grout).scaled((1.1, 0.7, 0.5))
        level = edge[:, 1].mean() - 0.1
        parts += [eye.turned(z=-20 * side).moved(0.21 * side, level, RELIEF) for side in (-1, 1)]
    return join(parts)


def _knob(radius: float, colour: Colour = (1, 1, 1)) -> Mesh:
    return lathe(DOME, sides=6, capped=False).scaled(radius).painted(colour)


def bone(colour: Colour) -> Mesh:
    ends = [_knob(0.11, colour).moved(x, y) for x in (-0.06, 0.06) for y in (-0.36, 0.36)]
    shaft = stone(symmetric([(0.07, -0.35), (0.07, 0.35)]), 0.03, np.array(colour))
    return join([shaft.moved(z=0.05), *ends])


def paw() -> Mesh:
    toes = [_knob(0.14).moved(*toe) for toe in TOES]
    return join([_knob(0.32).moved(y=-0.18), *toes])
