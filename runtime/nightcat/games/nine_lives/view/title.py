"""The title's picture. The Night Cat looms against the moon, whether or not the level has one."""

from itertools import product
from math import dist

from nightcat.scene.backend import Vector
from nightcat.scene.hunt.cat import Cat
from nightcat.scene.world import World
from nightcat.ui.hunt_scenes.title import TitleStage
from nightcat_maze.level import FLOOR, Level
from nightcat_maze.scenery.terrain import Cover, cover
from nightcat_maze.space import Cell

BOX = (1.6, 3.5)
"""How far it reaches round its feet, and its height."""
GAZE = (-0.75, 1.0)
SEARCH = 14
OPEN, WALLED = ((0, 0), (0, 1), (-1, 0), (-1, 1)), ((0, -1), (1, -1))
PROPLESS = [*product((-1, 0), range(2, 5)), (0, -1), (1, -1)]
"""Cells east and south of the ghost. The camera stands to the south-west."""


def stage_in(level: Level) -> TitleStage:
    """The nearest place to the start that has a wall behind it and none in front.

    A night often starts in a nook, and a low camera would look into the walls that are cut there.
    """

    def is_bare(cell: Cell) -> bool:
        inside = level.contains(*cell) and not level.entry_at(cell)
        return inside and level.rows[cell[1]][cell[0]] == FLOOR

    def has_prop(cell: Cell) -> bool:
        return bool((entry := level.entry_at(cell)) and entry.prop)

    def walls_behind(column: int, row: int) -> int:
        return sum(cover(level, column + east, row + south) is Cover.WALL for east, south in WALLED)

    around = product(*(range(n - SEARCH, n + SEARCH + 1) for n in level.start))
    fitting = [
        (column, row)
        for column, row in around
        if all(is_bare((column + east, row + south)) for east, south in OPEN)
        and walls_behind(column, row)
        and not any(has_prop((column + east, row + south)) for east, south in PROPLESS)
    ]
    fitting.sort(key=lambda cell: (-walls_behind(*cell), dist(cell, level.start)))
    return TitleStage(fitting[0] if fitting else level.start, BOX)


class TitleCat(Cat):
    def __init__(self, world: World) -> None:
        super().__init__(world, "night_cat")
        self.model.scale = BOX[1] / self.asset.bounds()[1][2]
        self.model.sharp = self.asset.ball()

    def loom(self, x: float, z: float, perch: Vector, dt: float) -> None:
        east, south, height = perch
        self.face(GAZE[0] if east > 0 else -GAZE[0], GAZE[1])
        self.stand(x + east, z + south, height, dt)
