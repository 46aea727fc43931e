"""The crypt's floor of eight-sided tiles, and its walls, which are the fronts of tombs."""

from itertools import product

from nightcat_blend.kit.blocks import mason_for, outline, sheet, varied
from nightcat_blend.kit.crypt.carvings import bone, dusty_bone, paw
from nightcat_blend.kit.floor import GROUT_DEPTH, HALF, UNDERLAP, cracked
from nightcat_blend.kit.undergrowth import pebble, tuft
from nightcat_blend.kit.wall import wall_face
from nightcat_blend.modelling.mesh import Mesh, join
from nightcat_blend.modelling.polar import hoop
from nightcat_blend.style.crypt import CryptStyle
from nightcat_blend.style.scenery import FloorStyle, WallStyle
from nightcat_maze.rng import Rng
from nightcat_maze.space import CELL_SIZE

TILES = 3
TILE = CELL_SIZE / TILES
JOINT = 0.016
NICK = 0.2
"""Cut off each corner of a tile, to leave room for a little one."""
BEVEL = 0.035
CRACK_CHANCE = 0.1
SHADE_VARIATION = 0.3
WORN_EDGE = 0.15
"""How far a tile's edge keeps the colour of its face. Dark joints would make a net of the floor."""
PLAQUE = (0.92, 0.5)
"""Half its width and height."""
PLAQUE_HEIGHT, PLAQUE_DEPTH = 1.0, 0.09
PLAQUE_SHADE = 0.5
EPITAPH = ((0.55, 0.17), (0.38, -0.02), (0.48, -0.21))
"""Half the length of each line, and its height on the plaque."""


def masonry(style: CryptStyle) -> tuple[WallStyle, FloorStyle]:
    """The crypt, as the makers of wall faces and bare ground need it."""
    wall = WallStyle(style.stone, style.odd_stone, style.grout, 2, 1.5, 0.05, 0.25)
    return wall, FloorStyle(style.lid, style.coping, style.grout, 0, 0, style.earth, style.moss)


def tomb_front(style: CryptStyle, ends: str, variant: int, far: bool) -> Mesh:
    """Large blocks, and a plaque with an epitaph, a paw or a ring to pull it out by."""
    across, up = PLAQUE
    colour = varied(Rng("plaque", ends, variant), style.lid, style.coping, SHADE_VARIATION)
    colour *= PLAQUE_SHADE
    edge = outline(-across, -up, across, up, [0.16] * 4)
    parts = [mason_for(far)(edge, PLAQUE_DEPTH, colour, (0, 0))]
    if not far:
        parts.append(_inscription(variant).painted(dusty_bone(style)))
    plaque = join(parts).turned(x=90).moved(y=-HALF - PLAQUE_DEPTH, z=PLAQUE_HEIGHT)
    return join([plaque, wall_face(*masonry(style), ends, variant, mason_for(far))])


def _inscription(variant: int) -> Mesh:
    if variant == 1:
        return hoop(0.2, 0.05, 8, 4)
    if variant == 3:
        return paw().scaled((0.62, 0.62, 0.3))
    return join(sheet(-half, y - 0.035, half, y + 0.035, 0.01) for half, y in EPITAPH)


def tiled_floor(style: CryptStyle, variant: int, far: bool) -> Mesh:
    rng = Rng("crypt floor", variant)
    reach = HALF + UNDERLAP
    places = product(range(TILES), repeat=2)
    parts = [_tile(style, column, row, rng, far) for column, row in places]
    if variant == 0 and not far:
        parts.append(bone(style.bone).scaled(0.8).turned(z=35).moved(0.95, -1))
    # It shows as a little tile wherever four corners meet, and as a fine line between.
    return join([*parts, sheet(-reach, -reach, reach, reach, GROUT_DEPTH).painted(style.inlay)])


def _tile(style: CryptStyle, column: int, row: int, rng: Rng, far: bool) -> Mesh:
    half = TILE / 2 - JOINT
    edge = outline(-half, -half, half, half, [NICK] * 4)
    glazes = (style.middle_tile,) * 2 if column == row == 1 else (style.tile, style.odd_tile)
    colour = varied(rng, *glazes, SHADE_VARIATION)
    missing, broken = rng.fraction() < style.missing_tiles, rng.fraction() < CRACK_CHANCE
    halves = list(cracked(edge, rng))
    rubble = [tuft(rng, style.moss, 0.32).moved(0.25, 0.15), pebble(rng, style.tile, 0.12)]
    tilt = rng.between(-0.02, 0.02), rng.between(-0.02, 0.02)
    shards = halves[:1] if missing else halves if broken and not far else [edge]
    tile = join(mason_for(far)(shard, BEVEL, colour, tilt) for shard in shards)
    parts = [tile.painted(colour, WORN_EDGE)]
    if missing and not far:
        parts += [rubble[0], rubble[1].moved(0.25, -0.22)]
    return join(parts).moved((column - 1) * TILE, (row - 1) * TILE)
