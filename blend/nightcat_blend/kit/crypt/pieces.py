"""The crypt's pieces: a tiled floor, and walls roofed with tombs. It is seen from above."""

from itertools import product

import numpy as np

from nightcat_blend.kit.blocks import Mason, outline, sheet, stone, varied
from nightcat_blend.kit.crypt.carvings import CARVINGS, bone
from nightcat_blend.kit.floor import GROUT_DEPTH, HALF, UNDERLAP, cracked
from nightcat_blend.kit.undergrowth import pebble, tuft
from nightcat_blend.kit.wall import STONE_HEIGHT
from nightcat_blend.modelling.mesh import Mesh, join
from nightcat_blend.style.crypt import CryptStyle
from nightcat_blend.style.scenery import FloorStyle, WallStyle
from nightcat_maze.rng import Rng
from nightcat_maze.space import CELL_SIZE, WALL_HEIGHT

TILES = 3
TILE = CELL_SIZE / TILES
JOINT = 0.03
NICK = 0.2
"""Cut off each corner of a tile, to leave room for a little one."""
BEVEL = 0.05
CRACK_CHANCE = 0.12
SHADE_VARIATION = 0.4
COPING_WIDTH = 0.62
OVERHANG = 0.1
COPING_DEPTH = WALL_HEIGHT - STONE_HEIGHT + 0.1
LID_HEIGHT = WALL_HEIGHT - 0.14


def masonry(style: CryptStyle) -> tuple[WallStyle, FloorStyle]:
    """The crypt, as the makers of wall faces and bare ground need it."""
    wall = WallStyle(style.stone, style.odd_stone, style.grout, 3, 1.5, 0.07, 0.6)
    return wall, FloorStyle(style.lid, style.bone, style.grout, 0, 0, style.grout, style.moss)


def tiled_floor(style: CryptStyle, variant: int, mason: Mason) -> Mesh:
    rng = Rng("crypt floor", variant)
    reach = HALF + UNDERLAP
    parts = []
    for column, row in product(range(TILES), repeat=2):
        left, low = column * TILE - HALF, row * TILE - HALF
        middle = left + TILE / 2, low + TILE / 2
        if rng.fraction() < style.missing_tiles:
            parts.append(tuft(rng, style.moss, 0.4).moved(*middle))
            parts.append(pebble(rng, style.tile, 0.12).moved(middle[0] + 0.25, middle[1] - 0.2))
            continue
        glazes = (style.middle_tile,) * 2 if column == row == 1 else (style.tile, style.odd_tile)
        colour = varied(rng, *glazes, SHADE_VARIATION)
        edge = outline(
            left + JOINT, low + JOINT, left + TILE - JOINT, low + TILE - JOINT, [NICK] * 4
        )
        for shard in cracked(edge, rng) if rng.fraction() < CRACK_CHANCE else [edge]:
            tilt = rng.between(-0.02, 0.02), rng.between(-0.02, 0.02)
            parts.append(mason(shard, BEVEL, colour, tilt))
    # Those on the cell's edge are laid by both its cells, so they must be alike, and are cut.
    for column, row in product(range(TILES + 1), repeat=2):
        inner = 0 < column < TILES and 0 < row < TILES
        diamond = (NICK - JOINT) * np.array([(0, -1), (1, 0), (0, 1), (-1, 0)])
        corners = np.clip(diamond + np.array([column, row]) * TILE - HALF, -HALF, HALF)
        flat = Mesh.of(np.column_stack([corners, [-0.02] * 4]), [range(4)])
        parts.append(flat.painted(style.inlay if inner else style.middle_tile))
    if variant == 0:
        parts.append(bone(style.bone).turned(z=35).moved(0.8, -0.9))
    return join([*parts, sheet(-reach, -reach, reach, reach, GROUT_DEPTH).painted(style.grout)])


def roof(style: CryptStyle, shape: str, variant: int) -> Mesh:
    """Coping stones along each open side, and a carved lid between them."""
    rng = Rng("crypt roof", shape, variant)
    walls = [digit == "1" for digit in shape]
    inner = HALF - COPING_WIDTH
    parts = []
    for side in range(4):
        ahead, diagonal, beside = (walls[(2 * side + step) % 8] for step in range(3))
        out = HALF + OVERHANG * (not ahead)
        blocks = []
        if not ahead:
            split = rng.between(-0.25, 0.25)
            blocks += [(-inner, -out, split, -inner), (split, -out, inner, -inner)]
        if not diagonal:
            blocks.append((inner, -out, HALF + OVERHANG * (not beside), -inner))
        for left, low, right, high in blocks:
            nicks = [0.05 + 0.12 * rng.fraction() ** 3 for _ in range(4)]
            edge = outline(left + JOINT, low, right - JOINT, high - JOINT, nicks)
            colour = varied(rng, style.coping, style.odd_stone, SHADE_VARIATION)
            block = stone(edge, 0.08, colour, depth=COPING_DEPTH)
            parts.append(block.moved(z=WALL_HEIGHT).turned(z=90 * side))
    south, east, north, west = (HALF if wall else inner for wall in walls[::2])
    edge = outline(JOINT - west, JOINT - south, east - JOINT, north - JOINT, [0.05] * 4)
    lid = stone(edge, BEVEL, varied(rng, style.lid, style.lid, SHADE_VARIATION))
    carving = CARVINGS[(variant + shape.count("1")) % len(CARVINGS)](style)
    # Out to the coping's edge, or the lit wall below would glint between its stones.
    south, east, north, west = (HALF + OVERHANG * (not wall) for wall in walls[::2])
    bed = sheet(-west, -south, east, north, -0.08).painted(style.grout)
    return join([*parts, join([carving, lid, bed]).moved(z=LID_HEIGHT)])
