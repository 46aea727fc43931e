"""Fits the whole maze into the room that the interface leaves."""

from collections.abc import Callable

from nightcat.scene.camera import Shot, overview_shot
from nightcat.scene.world import World
from nightcat_maze.level import WALL, Level

Sides = tuple[float, float, float, float]
Margins = Callable[[tuple[int, int], float], Sides]
"""From the window's size and the text size: the pixels that the interface needs round the maze."""

PITCH = 70.0
BORDER_COVERED = 0.75
"""How much of the outer wall's thickness the interface may lie over."""


class Framing:
    def __init__(self, world: World, level: Level, margins: Margins) -> None:
        self._world = world
        self._level = level
        self._margins = margins
        self._framed: tuple[tuple[tuple[int, int], float], Shot] | None = None

    def shot(self) -> Shot:
        """The camera cuts to a new one when the window or the text changes size."""
        context = self._world.context
        window = context.renderer.size
        frame = (window, context.settings.text_size)
        if self._framed is None or self._framed[0] != frame:
            margins = _over_border(self._level, window, self._margins(*frame))
            self._framed = frame, overview_shot(self._level, window, margins, PITCH)
            self._world.camera.cut()
        return self._framed[1]


def _over_border(level: Level, window: tuple[int, int], margins: Sides) -> Sides:
    """Nothing happens on a maze's outer wall, so covering some of it buys a larger maze."""
    rows = level.rows
    if set(rows[0] + rows[-1]).union(*(row[0] + row[-1] for row in rows)) != {WALL}:
        return margins
    left, top, right, bottom = margins
    cell = min((window[0] - left - right) / level.width, (window[1] - top - bottom) / level.height)
    left, top, right, bottom = (max(0, side - BORDER_COVERED * cell) for side in margins)
    return left, top, right, bottom
