"""Ruins for outside the walls: an arch that still holds its lamp, and one that has fallen."""

import numpy as np

from nightcat_blend.kit.blocks import varied
from nightcat_blend.kit.ossuary.remains import skull
from nightcat_blend.modelling.carving import arc, slab
from nightcat_blend.modelling.embers import ember
from nightcat_blend.modelling.finishing import fit_to_size, ground_with_occlusion
from nightcat_blend.modelling.mesh import Mesh, join, smoothstep
from nightcat_blend.modelling.objects import add_empty, add_object, material
from nightcat_blend.modelling.shapes import ellipsoid, lathe, sweep
from nightcat_blend.style.ossuary import BrokenArchStyle
from nightcat_blend.style.section import Style
from nightcat_maze.rng import Rng

SPAN = 1.15
"""From the middle to each column."""
SPRING = 2.1
STONES = 7
BASE = [(0.52, 0), (0.52, 0.25), (0.36, 0.38), (0.33, 0.45)]
SHAFT = [(0.32, 1.1), (0.27, 1.14), (0.32, 1.18), (0.3, 1.7), (0.48, 1.9), (0.48, SPRING)]
LAMP = (0.0, 0.0, 2.15)


def build(style: Style, variant: int) -> None:
    look, rng = style.of(BrokenArchStyle), Rng("broken arch", variant)
    stands = variant == 0
    column = lathe(BASE + SHAFT, 10)
    stump = lathe([*BASE, (0.32, 0.95), (0.2, 1.0)], 10)
    stones = [column.moved(-SPAN), (column if stands else stump).moved(SPAN)]
    stones += [_wedge(number).moved(z=SPRING) for number in range(0 if stands else 3, STONES)]
    fallen = _wedge(STONES // 2).moved(z=-SPAN)
    stones.append(fallen.turned(70, 0, 30).moved(0.3, -0.7, 0.28))
    if not stands:
        stones.append(fallen.turned(0, 20, -25).moved(0.1, 0.3, 0.3))
    ruin = join(each.painted(varied(rng, look.stone, look.stone, 0.35)) for each in stones)
    parts = [ruin.painted(look.moss, 0.8 * smoothstep(0.9, 0, ruin.points[:, 2]))]
    if stands:
        parts.append(_hanger().painted(np.array(look.stone) * 0.2))
        globe = ellipsoid((0.2, 0.2, 0.24), 8).moved(*LAMP).painted(look.flame)
        add_object("Lamp", globe, ember("Lamp", (1, 1, 1)))
        add_empty("glow", LAMP)
    else:
        head = skull(look.bone, 12, cat=True).turned(-20, 8).scaled(0.42)
        parts.append(head.moved(SPAN, 0, 1.33))
    made = add_object("Arch", join(parts), material("Ruin", roughness=0.9))
    ground_with_occlusion([made], distance=0.3, strength=0.6)
    fit_to_size(look.size)


def _wedge(number: int) -> Mesh:
    start, end = number * 180 / STONES + 0.5, (number + 1) * 180 / STONES - 0.5
    key = 0.2 * (number == STONES // 2)
    outer = arc((0, 0), SPAN + 0.33 + key, start, end, 2)
    return slab(np.vstack([outer, arc((0, 0), SPAN - 0.3, end, start, 2)]), 0.66 + key, 0.07)


def _hanger() -> Mesh:
    hood = lathe([(0.27, 0.13), (0.08, 0.32)], 8)
    return join([hood, sweep([(0, 0, 0.3), (0, 0, 0.85)], 0.035, 4)]).moved(*LAMP)
