"""What lies on a tomb's lid. Each stands on Z = 0."""

import numpy as np

from nightcat_blend.kit.blocks import outline, stone
from nightcat_blend.modelling.mesh import Mesh, join
from nightcat_blend.modelling.shapes import lathe
from nightcat_blend.style.crypt import CryptStyle
from nightcat_blend.style.section import Colour

RELIEF = 0.1
DOME = ((1, -0.1), (0.8, 0.55), (0, 0.85))


def _raised(corners: list[tuple[float, float]], colour: Colour) -> Mesh:
    return stone(np.array(corners), 0.05, np.array(colour), depth=RELIEF).moved(z=RELIEF)


def _bar(width: float, length: float, colour: Colour) -> Mesh:
    edge = outline(-width / 2, -length / 2, width / 2, length / 2, [0.05] * 4)
    return _raised(edge.tolist(), colour)


def _knob(radius: float, colour: Colour, sides: int = 6) -> Mesh:
    return lathe(DOME, sides=sides, capped=False).scaled(radius).painted(colour)


def bone(colour: Colour) -> Mesh:
    ends = [_knob(0.1, colour).moved(x, y) for x in (-0.06, 0.06) for y in (-0.36, 0.36)]
    return join([_bar(0.14, 0.7, colour).moved(z=-0.03), *ends])


def cross(style: CryptStyle) -> Mesh:
    arms = _bar(0.95, 0.3, style.coping).moved(y=0.25, z=0.004)
    return join([_bar(0.3, 1.45, style.coping), arms])


def coffin(style: CryptStyle) -> Mesh:
    east = [(0.24, -0.75), (0.46, 0.35), (0.28, 0.75)]
    return _raised([*east, *((-x, y) for x, y in reversed(east))], style.odd_stone)


def skull(style: CryptStyle) -> Mesh:
    sockets = [_knob(0.1, style.grout).moved(x, -0.1, 0.2) for x in (-0.15, 0.15)]
    jaw = _bar(0.36, 0.3, style.bone).moved(y=-0.36, z=0.04)
    return join([_knob(0.38, style.bone, sides=10), jaw, *sockets]).moved(y=0.1)


def crossed_bones(style: CryptStyle) -> Mesh:
    return join(bone(style.bone).scaled(1.3).turned(z=turn) for turn in (-40, 40))


CARVINGS = (cross, coffin, skull, cross, crossed_bones, coffin)
