"""One side of a wall cell: courses of blocks that run on into the next cell or round a corner."""

from itertools import pairwise

import numpy as np

from nightcat_blend.kit.blocks import Mason, outline, sheet, varied
from nightcat_blend.kit.trimming import cut
from nightcat_blend.kit.undergrowth import pebble, tuft
from nightcat_blend.modelling.mesh import Array, Mesh, join
from nightcat_blend.style.scenery import FloorStyle, WallStyle
from nightcat_maze.rng import Rng
from nightcat_maze.space import CELL_SIZE

HALF = CELL_SIZE / 2
STONE_HEIGHT = 1.92
"""The cap makes up the rest of the wall's height."""
FOOTING = -0.08
HAIR = 0.002
JOINT = 0.025
CORNER_RADIUS = 0.32
RUN_ON = 0.5
"""How far a block is modelled past the cell's edge before it is cut there."""


def wall_face(style: WallStyle, floor: FloorStyle, ends: str, variant: int, mason: Mason) -> Mesh:
    """Standing on the south edge of a cell centred on the origin."""
    rng = Rng("wall", ends, variant)
    courses = join(_course(style, number, ends, rng, mason) for number in range(style.courses))
    mortar = sheet(-HALF - RUN_ON, FOOTING, HALF + RUN_ON, STONE_HEIGHT, -1.2 * style.bevel)
    return join(
        [
            # A hair past the edge, so that no crack opens between two faces.
            _stood_up(courses, ends, HAIR),
            *_foot(floor, variant, rng),
            # Last, so that it is drawn only where it shows; longer, to close an inside corner.
            _stood_up(mortar.painted(style.mortar), ends, 1.3 * style.bevel),
        ]
    )


def _stood_up(flat: Mesh, ends: str, overrun: float) -> Mesh:
    face = flat.turned(x=90).moved(y=-HALF)
    face = _finish_east_end(face.mirrored(), ends[0], overrun).mirrored()
    return _finish_east_end(face, ends[1], overrun)


def _course(style: WallStyle, number: int, ends: str, rng: Rng, mason: Mason) -> Mesh:
    low, high = np.linspace(FOOTING, STONE_HEIGHT, style.courses + 1)[number : number + 2]
    staggered = number % 2 == 1
    count = round(CELL_SIZE / style.block_length)
    length = CELL_SIZE / count
    inner = np.arange(0.5 if staggered else 1, count) * length - HALF
    runs_on = [staggered or end == "c" for end in ends]
    joints = [
        -HALF - RUN_ON * runs_on[0],
        *(joint + length * rng.between(-0.14, 0.14) for joint in inner),
        HALF + RUN_ON * runs_on[1],
    ]
    blocks = []
    for left, right in pairwise(joints):
        # A block that is shared with the next piece must be the same in both.
        freedom = 0 if left < -HALF or right > HALF else style.variation
        nicks = [0.09 + 0.3 * freedom * rng.fraction() ** 3 for _ in range(4)]
        edge = outline(left + JOINT, low + JOINT, right - JOINT, high - JOINT, nicks)
        colour = varied(rng, style.stone, style.odd_stone if freedom else style.stone, freedom)
        tilt = freedom * rng.between(-0.09, 0.09), freedom * rng.between(-0.14, 0.14)
        block = mason(edge, style.bevel, colour, tilt)
        blocks.append(block.moved(z=freedom * rng.between(-0.02, 0.02)))
    return join(blocks)


def _finish_east_end(face: Mesh, end: str, overrun: float) -> Mesh:
    if end == "o":
        return cut(face, 0, HALF + overrun, keep_beyond=False)
    bend = HALF - CORNER_RADIUS
    for x in (bend, (bend + HALF) / 2):
        face = cut(face, 0, x)
    return cut(face, 0, HALF, keep_beyond=False).bent(_round_corner)


def _round_corner(points: Array) -> Array:
    """Bend the end through 45 degrees; the face round the corner bends the rest."""
    bend = HALF - CORNER_RADIUS
    past = points[:, 0] > bend
    angle = (points[past, 0] - bend) / CORNER_RADIUS * np.pi / 4
    radius = -points[past, 1] - bend
    points[past, 0] = bend + radius * np.sin(angle)
    points[past, 1] = -bend - radius * np.cos(angle)
    return points


def _foot(floor: FloorStyle, variant: int, rng: Rng) -> list[Mesh]:
    """What has gathered where the wall meets the floor."""
    x = rng.between(-0.8, 0.8)
    if variant == 0:
        return [
            tuft(rng, floor.grass, height).moved(x + offset, -HALF - 0.1)
            for offset, height in ((0, 0.55), (0.3, 0.36))
        ]
    if variant == 1:
        return [
            pebble(rng, floor.odd_tile, radius).moved(x + offset, -HALF - 0.16)
            for offset, radius in ((0, 0.15), (0.28, 0.09))
        ]
    return []
