"""Gravel with stepping stones, and the lawn outside the hedges."""

import numpy as np

from nightcat_blend.kit.blocks import sheet, varied
from nightcat_blend.kit.garden.leaves import blossom, leaf
from nightcat_blend.kit.garden.shrubbery import grid, jittered
from nightcat_blend.kit.makers import Piece
from nightcat_blend.kit.undergrowth import tuft
from nightcat_blend.modelling.mesh import Array, Mesh, join
from nightcat_blend.modelling.polar import around, polar, round_trip
from nightcat_blend.modelling.shapes import loft
from nightcat_blend.style.garden import GardenStyle
from nightcat_maze.rng import Rng
from nightcat_maze.space import CELL_SIZE

HALF = CELL_SIZE / 2
BED = -0.04
"""The gravel's height. The stones stand out of it, up to where people walk."""
STEPPING_STONES = (
    ((-0.4, -0.55, 0.56), (0.42, 0.6, 0.52)),
    ((0, 0, 0.72),),
    ((-0.55, -0.45, 0.5), (0.6, -0.25, 0.4), (-0.05, 0.68, 0.46)),
    ((-0.25, -0.3, 0.66), (0.62, 0.66, 0.36)),
)
"""The X, Y and radius of each, in one cell."""
MOWN_SHADE = 0.74


def gravel(look: GardenStyle, variant: int, far: bool) -> Piece:
    rng = Rng("gravel", variant)
    stones = np.array(STEPPING_STONES[variant % len(STEPPING_STONES)])
    parts = [_stepping_stone(look, radius, rng, far).moved(x, y) for x, y, radius in stones]
    rows = 3 if far else 8
    spread = np.linspace(-1, 1, rows) * HALF * (1 - 1 / rows)
    for spot in jittered(grid(spread, spread), 1.2 / rows, rng):
        if (np.linalg.norm(stones[:, :2] - spot, axis=1) > stones[:, 2] + 0.1).all():
            parts.append(_pebble(look, rng, far).moved(spot[0], spot[1], BED + 0.004))
    if variant % 3 == 0 and not far:
        fallen = leaf(0.3, look.leaves, look.young_leaves).moved(x=1.05)
        parts += [fallen.turned(z=rng.between(0, 360)) for _ in range(2)]
    parts.append(sheet(-HALF, -HALF, HALF, HALF, BED).painted(look.gravel))
    return Piece(join(parts), roughness=1, occluded=False)


def lawn(look: GardenStyle, variant: int, far: bool) -> Piece:
    """Mown in diamonds, which match after any turn."""
    rng = Rng("lawn", variant)
    grass = np.array(look.lawn)
    diamond = Mesh.of(polar(round_trip(4), HALF), [range(4)]).painted(grass)
    corner = Mesh.of([(HALF, 0, 0), (HALF, HALF, 0), (0, HALF, 0)], [range(3)])
    parts = [diamond, around(corner, 4).painted(grass * MOWN_SHADE)]
    for number in range(0 if far else variant % 4):
        daisy = blossom(0.09, np.array(look.blossom) * 0.6, plain=True).moved(z=0.06)
        plant = daisy if number == 1 else tuft(rng, tuple(grass * 1.7), rng.between(0.25, 0.4))
        parts.append(plant.moved(rng.between(-1.2, 1.2), rng.between(-1.2, 1.2)))
    return Piece(join(parts), roughness=1, occluded=False)


def _stepping_stone(look: GardenStyle, radius: float, rng: Rng, far: bool) -> Mesh:
    angles = round_trip(7 if far else 11) + rng.between(0, 6)
    wobble = 0.08 * np.sin(2 * angles + rng.between(0, 6))
    wobble += 0.06 * np.sin(3 * angles + rng.between(0, 6))
    reach = radius * (1 + wobble)
    colour = varied(rng, look.stone, look.gravel, 0.16)
    shadow = np.array(look.gravel) * 0.35
    if far:
        under = _flat(polar(angles, reach + 0.04, BED / 2), shadow * 1.5)
        return join([_flat(polar(angles, reach - 0.04), colour), under])
    stone = loft([polar(angles, reach + 0.04, BED), polar(angles, reach - 0.04, 0.015)])
    stone = stone.keeping(lambda corners: bool(corners[:, 2].max() > 0))
    return stone.painted(colour).painted(shadow, stone.points[:, 2] < 0)


def _pebble(look: GardenStyle, rng: Rng, far: bool) -> Mesh:
    colour = np.array(look.gravel) * rng.pick((0.62, 0.75, 1.3, 1.5))
    edge = polar(round_trip(4 if far else 5), rng.between(0.05, 0.11) * (1.3 if far else 1))
    return _flat(edge * (1.3, 1, 1), colour).turned(z=rng.between(0, 360))


def _flat(edge: Array, colour: Array) -> Mesh:
    return Mesh.of(edge, [range(len(edge))]).painted(colour)
