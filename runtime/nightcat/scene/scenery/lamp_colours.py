"""The colours of a legend's lamps, as a coarse map over the candles' layer of light."""

import numpy as np
from numpy.typing import NDArray

from nightcat.scene.backend import Texels, Vector
from nightcat_maze.colours import to_linear
from nightcat_maze.level import Level
from nightcat_maze.scenery.dressing import lamp_cells, lamp_in
from nightcat_maze.scenery.lighting import Layer
from nightcat_maze.scenery.lightmap import LAMP_CORE
from nightcat_maze.scenery.neighbourhood import LAMP_REACH, REACH_CELLS
from nightcat_maze.scenery.terrain import APRON_CELLS
from nightcat_maze.space import CELL_SIZE, Cell

TEXELS = 4
"""Along a cell, so that each face of a wall has the colour of its own corridor."""
SIGHT_STEPS = 8
SOAK = 0.6
"""How far into a wall a lamp still counts as seen, in units."""
UNSEEN = 0.02
"""The weight of a lamp whose light only bounces there."""
FAINTEST = 1e-6


def lamp_colour(level: Level, cell: Cell) -> Vector | None:
    entry = level.entry_at(cell)
    return to_linear(entry.lamp) if entry and entry.lamp else None


def has_coloured_lamps(level: Level) -> bool:
    return any(level.legend[character].lamp for character in set(level.placed.values()))


def lamp_map(level: Level, walls: NDArray[np.bool_]) -> Texels:
    """As `lamps.glsl` reads it. Each lamp has a share by how much of its light falls there."""
    if not has_coloured_lamps(level):
        return np.zeros((1, 1, 4), np.uint8)
    # Red, green and blue; the legend's lamps; all lamps.
    totals = np.zeros((walls.shape[0] * TEXELS, walls.shape[1] * TEXELS, 5), np.float32)
    side = (2 * REACH_CELLS + 1) * TEXELS
    for cell in lamp_cells(level, Layer.CANDLES):
        left, top = ((axis + APRON_CELLS - REACH_CELLS) * TEXELS for axis in cell)
        rows, columns = np.mgrid[top : top + side, left : left + side]
        places = (np.stack([columns, rows]) + 0.5) * CELL_SIZE / TEXELS
        colour = lamp_colour(level, cell)
        parts = (*colour, 1, 1) if colour else (0, 0, 0, 0, 1)
        weights = _weights(level, cell, places, walls)
        totals[top : top + side, left : left + side] += weights[..., None] * parts
    shares = totals[..., :4] / np.maximum(totals[..., 4:], FAINTEST / 2)
    shares[..., :3] **= 0.5
    return np.asarray(np.round(255 * shares), np.uint8)


def _weights(
    level: Level, cell: Cell, places: NDArray[np.floating], walls: NDArray[np.bool_]
) -> NDArray[np.floating]:
    """`places` are x and z from the apron's corner."""
    lamp = lamp_in(level, cell)
    assert lamp is not None
    source = np.reshape([lamp.x, lamp.z], (2, 1, 1)) + APRON_CELLS * CELL_SIZE
    distance = np.maximum(np.hypot(*(places - source)), FAINTEST)
    reached = (places - source) * np.maximum(1 - SOAK / distance, 0)
    steps = np.linspace(0, 1, SIGHT_STEPS + 1)[1:, None, None]
    columns, rows = ((source[:, None] + reached[:, None] * steps) / CELL_SIZE).astype(int)
    seen = np.where(walls[rows, columns].any(axis=0), UNSEEN, 1)
    squared = distance**2 + lamp.height**2
    falloff = np.maximum(1 - squared / LAMP_REACH**2, 0) ** 2 / (1 + squared / LAMP_CORE**2)
    return np.asarray(seen * falloff / np.sqrt(squared) + FAINTEST)
