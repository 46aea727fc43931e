"""The top of a crypt's wall: a kerb along each open side, and a tomb's lid in each cell."""

import numpy as np

from nightcat_blend.kit.blocks import outline, sheet, stone, varied
from nightcat_blend.kit.crypt.carvings import carving
from nightcat_blend.kit.floor import HALF
from nightcat_blend.kit.wall import STONE_HEIGHT
from nightcat_blend.modelling.carving import symmetric
from nightcat_blend.modelling.mesh import Array, Mesh, join
from nightcat_blend.style.crypt import CryptStyle
from nightcat_maze.rng import Rng
from nightcat_maze.space import WALL_HEIGHT

KERB_WIDTH, OVERHANG, JOINT = 0.3, 0.08, 0.012
KERB_DEPTH = WALL_HEIGHT - STONE_HEIGHT + 0.1
BED_HEIGHT = WALL_HEIGHT - 0.16
BED_SHADE = 0.3
LID_HEIGHT, LID_BEVEL, PANEL_HEIGHT = 0.22, 0.13, 0.07
COFFIN = symmetric([(0.6, -1.38), (1.08, 0.5), (0.66, 1.38)])
TABLET = outline(-1.13, -1.13, 1.13, 1.13, [0.5] * 4)
"""For a corner or a crossing, where a coffin would point along neither wall."""
PANEL = 0.76
SHADE_VARIATION = 0.22


def roof(style: CryptStyle, shape: str, variant: int, far: bool) -> Mesh:
    rng = Rng("crypt roof", shape, variant)
    walls = [digit == "1" for digit in shape]
    kerbs = [
        stone(edge, 0.07, varied(rng, style.coping, style.stone, 0.1), depth=KERB_DEPTH)
        .moved(z=WALL_HEIGHT)
        .turned(z=90 * side)
        for side in range(4)
        if (edge := _kerb(walls[2 * side :] + walls[: 2 * side], far)) is not None
    ]
    # Out to the kerb's edge, or the lit wall below would glint between its stones.
    # It laps its neighbours, as they are of other widths and a pinhole would open between them.
    south, east, north, west = (HALF + (JOINT if wall else OVERHANG) for wall in walls[::2])
    bed = sheet(-west, -south, east, north, BED_HEIGHT).painted(np.array(style.lid) * BED_SHADE)
    return join([*kerbs, _lid(style, walls, variant, rng, far), bed])


def _kerb(walls: list[bool], far: bool) -> Array | None:
    """The outline of the stone on the south side, or of the one in its inside corner."""
    south, south_east, east, west = walls[0], walls[1], walls[2], walls[6]
    inner = HALF - KERB_WIDTH
    if not south:
        left, low, right = -HALF if west else -inner, -HALF - OVERHANG, HALF + OVERHANG * (not east)
    elif east and not south_east:
        left, low, right = inner, -HALF, HALF
    else:
        return None
    left, right = left + JOINT, right - JOINT
    if far:
        return np.array([(left, low), (right, low), (right, -inner), (left, -inner)])
    return outline(left, low, right, -inner, [0.04, 0.04 if east else 0.12, 0.04, 0.04])


def _lid(style: CryptStyle, walls: list[bool], variant: int, rng: Rng, far: bool) -> Mesh:
    is_coffin = walls[0] and (walls[4] or not walls[2]) and walls[2] == walls[6]
    edge = COFFIN if is_coffin else TABLET
    colour = varied(rng, style.lid, style.coping, SHADE_VARIATION)
    top = LID_HEIGHT + PANEL_HEIGHT
    parts = [
        carving(style, variant + sum(walls), is_coffin=is_coffin, far=far).moved(z=top),
        stone(edge * PANEL, 0.04, colour * 1.12, depth=PANEL_HEIGHT).moved(z=top),
        stone(edge, LID_BEVEL, colour, depth=LID_HEIGHT).moved(z=LID_HEIGHT),
    ]
    # Some have been pushed from below.
    askew = rng.between(-5, 5) * (variant % 3 == 1)
    shrunk = 1 if walls[4] or not is_coffin else 0.9
    lid = join(parts).scaled((1, shrunk, 1)).turned(z=askew + 180 * (variant % 2))
    return lid.moved(y=HALF * (shrunk - 1), z=BED_HEIGHT)
