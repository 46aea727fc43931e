"""Fits the whole maze into the room that the interface leaves, turning it if that helps."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from math import sqrt

from nightcat.scene.backend import Model, Vector4
from nightcat.scene.camera import Shot, overview_shot
from nightcat.scene.world import World
from nightcat_maze.level import WALL, Level

Sides = tuple[float, float, float, float]
Margins = Callable[[tuple[int, int], float], Sides]
"""From the window's size and the text size: the pixels that the interface needs round the maze."""

PITCH = 70.0
HALF = sqrt(0.5)
"""The sine and cosine of half a quarter turn."""
BORDER_COVERED = 0.75
"""How much of the outer wall's thickness the interface may lie over."""
WORTH_TURNING = 1.1
"""In a tall window, east is up if that makes the maze this many times larger."""


class Framing:
    def __init__(self, world: World, level: Level, margins: Margins) -> None:
        self._world = world
        self._level = level
        self._margins = margins
        self._framed: tuple[tuple[tuple[int, int], float], Shot] | None = None
        self.turned = False
        self._rotations: dict[Model, Vector4] = {}

    def shot(self) -> Shot:
        """The camera cuts to a new one when the window or the text changes size."""
        context = self._world.context
        window = context.renderer.size
        frame = (window, context.settings.text_size)
        if self._framed is None or self._framed[0] != frame:
            level, margins = self._level, self._margins(*frame)
            left, top, right, bottom = margins
            across, down = window[0] - left - right, window[1] - top - bottom
            upright = min(across / level.width, down / level.height)
            turned = min(across / level.height, down / level.width)
            tall = window[1] > window[0] and not context.whole_level
            self.turned = tall and turned > WORTH_TURNING * upright
            margins = _over_border(level, turned if self.turned else upright, margins)
            if not self.turned:  # A turned maze needs the width so much that it may be cropped.
                left, top, right, bottom = (max(0, side) for side in margins)
                margins = left, top, right, bottom
            self._framed = frame, overview_shot(level, window, margins, PITCH, turned=self.turned)
            self._world.camera.cut()
        return self._framed[1]

    @contextmanager
    def facing_the_camera(self) -> Iterator[None]:
        """Figures that are posed in here for a camera in the south are turned to face this one."""
        for model, rotation in self._rotations.items():
            model.rotation = rotation
        yield
        models = self._world.scene.models if self.turned else ()
        self._rotations = {model: model.rotation for model in models}
        for model, (w, x, y, z) in self._rotations.items():
            # A quarter turn clockwise, seen from above.
            model.rotation = (w + z) * HALF, (x + y) * HALF, (y - x) * HALF, (z - w) * HALF

    def in_world(self, right: float, down: float) -> tuple[float, float]:
        """A step across the window, as east and south."""
        return (0 - down, right) if self.turned else (right, down)


def _over_border(level: Level, cell: float, margins: Sides) -> Sides:
    """Nothing happens on a maze's outer wall, so covering some of it buys a larger maze."""
    rows = level.rows
    if set(rows[0] + rows[-1]).union(*(row[0] + row[-1] for row in rows)) != {WALL}:
        return margins
    left, top, right, bottom = (side - BORDER_COVERED * cell for side in margins)
    return left, top, right, bottom
