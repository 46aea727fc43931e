"""A texel for each cell of a level and its apron: what the shaders know of the grid."""

from math import cos, sin, tau

import numpy as np
from numpy.typing import NDArray

from nightcat_maze.level import WALL, Level
from nightcat_maze.rng import Rng
from nightcat_maze.scenery.dressing import lamp_cells
from nightcat_maze.scenery.lighting import Layer
from nightcat_maze.scenery.neighbourhood import REACH_CELLS
from nightcat_maze.scenery.terrain import APRON_CELLS, Cover, cover


def wall_map(level: Level) -> NDArray[np.bool_]:
    walls = np.pad(np.array([list(row) for row in level.rows]) == WALL, APRON_CELLS)
    border = [(column, row) for column in range(-1, level.width + 1) for row in (-1, level.height)]
    border += [(column, row) for row in range(level.height) for column in (-1, level.width)]
    for column, row in (*border, *level.placed):
        walls[row + APRON_CELLS, column + APRON_CELLS] = cover(level, column, row) == Cover.WALL
    return walls


def flicker_map(level: Level) -> NDArray[np.uint8]:
    """The cosine and sine of two phases, shared between candles by how near each is."""
    totals = np.zeros((level.height + 2 * APRON_CELLS, level.width + 2 * APRON_CELLS, 5))
    offsets = np.arange(-REACH_CELLS, REACH_CELLS + 1)
    nearness = (offsets[:, None, None] ** 2 + offsets[None, :, None] ** 2 + 0.5) ** -2
    for column, row in lamp_cells(level, Layer.CANDLES):
        rng = Rng(level.seed, "flicker", column, row)
        slow, fast = rng.between(0, tau), rng.between(0, tau)
        top, left = row + APRON_CELLS - REACH_CELLS, column + APRON_CELLS - REACH_CELLS
        phases = (cos(slow), sin(slow), cos(fast), sin(fast), 1)
        totals[top : top + len(offsets), left : left + len(offsets)] += nearness * phases
    shared = totals[..., :4] / np.maximum(totals[..., 4:], 1e-9)
    return np.asarray(np.round(127.5 + 127.5 * shared), dtype=np.uint8)
