"""The shot that shows a whole maze."""

from itertools import product
from math import cos, radians, sin, tan

from nightcat.scene.camera import Shot
from nightcat_maze.level import Level
from nightcat_maze.space import CELL_SIZE, WALL_HEIGHT

FIELD_OF_VIEW = 24.0
PITCH = 68.0
REFINEMENTS = 12
LEAST_ROOM = 0.2
"""The share of the window that margins must leave."""


def middle_of(level: Level) -> tuple[float, float]:
    return level.width * CELL_SIZE / 2, level.height * CELL_SIZE / 2


def overview_shot(
    level: Level,
    window: tuple[int, int],
    margins: tuple[float, float, float, float] = (0, 0, 0, 0),
    pitch: float = PITCH,
) -> Shot:
    """Follow `middle_of(level)` with it. Margins are pixels: left, top, right and bottom."""
    width, height = max(window[0], 1), max(window[1], 1)
    left, top, right, bottom = margins
    room = (
        max(width - left - right, width * LEAST_ROOM),
        max(height - top - bottom, height * LEAST_ROOM),
    )
    focal = height / 2 / tan(radians(FIELD_OF_VIEW / 2))
    east, north = middle_of(level)
    corners = list(product((-east, east), (-north, north), (0, WALL_HEIGHT)))
    rise, run = sin(radians(pitch)), cos(radians(pitch))
    # Perspective makes the fit nonlinear, so it is approached: measure, correct, and again.
    distance, x, y = focal * 2 * max(east / room[0], north / room[1]) + north, 0.0, 0.0
    for _ in range(REFINEMENTS):
        scales = [focal / (distance + (b - y) * run - c * rise) for _, b, c in corners]
        across = [(a - x) * scale for (a, _, _), scale in zip(corners, scales, strict=True)]
        up = [((b - y) * rise + c * run) * s for (_, b, c), s in zip(corners, scales, strict=True)]
        x += (min(across) + max(across) - (left - right)) / 2 * distance / focal
        y += (min(up) + max(up) - (bottom - top)) / 2 * distance / focal / rise
        distance *= max((max(across) - min(across)) / room[0], (max(up) - min(up)) / room[1])
    return Shot((x, y - distance * run, distance * rise), (x, y, 0), FIELD_OF_VIEW)
