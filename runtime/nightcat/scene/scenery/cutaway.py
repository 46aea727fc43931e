"""Chooses the walls to cut away: those between the camera and something that must be seen."""

from collections.abc import Iterable, Iterator
from functools import cache
from math import hypot
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from nightcat.scene.atmosphere import Atmosphere
from nightcat.scene.backend import Scene, Texture
from nightcat.scene.metronome import REVIEW_SECONDS, Metronome
from nightcat.scene.vectors import ease
from nightcat_maze.scenery.terrain import APRON_CELLS, AROUND
from nightcat_maze.space import CELL_SIZE, WALL_HEIGHT, Cell

CUT_RATE = 15.0
RETURN_RATE = 3.0
"""A wall goes quickly and comes back slowly, so that it does not flutter."""
SETTLED, COMPLETE = 0.4, 0.97
"""A cut of less than the first does not show, and past the second all is gone: `cutaway.glsl`."""
LOWEST_SEEN = 0.2
"""What is below this height on a figure may stay hidden."""
LONGEST_SIGHTLINE = 4.0
CORNER_WARNING = 0.9
"""Less than half a cell, so that one who walks past a side corridor cuts nothing."""
STEPS = 4


class Sightline(NamedTuple):
    x: float
    z: float
    width: float
    """How far to either side the view must be clear too."""


class Cut(NamedTuple):
    cells: frozenset[Cell] = frozenset()
    """The walls that are cut, and those beside them, in which the cut fades out."""
    going: frozenset[Cell] = frozenset()
    """Those of them that are cut."""
    gone: frozenset[Cell] = frozenset()
    """Those that have nothing left above their footprints."""


NO_CUT = Cut()


class Cutaway:
    def __init__(self, walls: NDArray[np.bool_], scene: Scene, atmosphere: Atmosphere) -> None:
        self._walls = walls
        self._is_wall = cache(self._wall_at)
        self._shown: dict[Cell, int] = {}
        self._cuts: dict[Cell, float] = {}
        """From 0 to 1."""
        self.cut = NO_CUT
        corners = np.zeros((walls.shape[0] + 1, walls.shape[1] + 1, 1), np.uint8)
        self._map = scene.textures["cut_map"] = Texture(corners)
        tops = 1 - atmosphere.light["wall_top_dimming"], atmosphere.light["wall_top_gleam"]
        scene.uniforms["walls"] = (atmosphere.air["melted_height"], *tops, 0)
        self._started = False
        self._reviews = Metronome()
        self._in_the_way: set[Cell] = set()

    def update(
        self, dt: float, eye: tuple[float, float, float], watched: Iterable[Sightline]
    ) -> None:
        if self._reviews.beats(dt, REVIEW_SECONDS) or not dt:
            self._in_the_way = {cell for line in watched for cell in self._hiding(line, eye)}
        hiding = self._in_the_way
        going, returning = (ease(CUT_RATE, dt), ease(RETURN_RATE, dt)) if self._started else (1, 1)
        self._started = True
        if not hiding and not self._cuts:
            return
        cuts = {
            cell: left
            for cell, cut in self._cuts.items()
            if (left := cut * (1 - returning)) > SETTLED
        }
        for cell in hiding:
            cuts[cell] = 1 - (1 - self._cuts.get(cell, SETTLED)) * (1 - going)
        cells, cutting, _ = self.cut
        if cuts.keys() != self._cuts.keys():
            near = {(x + east, z + south) for x, z in cuts for east, south in ((0, 0), *AROUND)}
            cells = frozenset(cell for cell in near if self._is_wall(*cell))
            cutting = frozenset(cuts)
        gone = frozenset(cell for cell, cut in cuts.items() if cut >= COMPLETE)
        self.cut = Cut(cells, cutting, gone)
        self._cuts = cuts
        self._paint({cell: round(255 * cut) for cell, cut in cuts.items()})

    def _paint(self, cuts: dict[Cell, int]) -> None:
        if cuts == self._shown:
            return
        self._shown, corners = cuts, np.zeros(self._map.texels.shape, np.uint8)
        for column, row in sorted(cuts, key=cuts.__getitem__):
            top, left = row + APRON_CELLS, column + APRON_CELLS
            corners[top : top + 2, left : left + 2] = cuts[column, row]
        self._map.texels = corners

    def _hiding(self, line: Sightline, eye: tuple[float, float, float]) -> Iterator[Cell]:
        east, south = eye[0] - line.x, eye[1] - line.z
        away = max(hypot(east, south), 1e-6)
        clears = min(away * (WALL_HEIGHT - LOWEST_SEEN) / (eye[2] - LOWEST_SEEN), LONGEST_SIGHTLINE)
        is_wall, (x, z, whole_width) = self._is_wall, line
        for step in range(1, STEPS + 1):
            along = clears * step / STEPS / away
            across, row = x + east * along, int((z + south * along) // CELL_SIZE)
            column = int(across // CELL_SIZE)
            hides = is_wall(column, row)
            if hides:
                yield column, row
            # Open the view ahead of where the figure is going: along the wall, or round its corner.
            width = whole_width if hides else min(whole_width, CORNER_WARNING)
            for side in (-width, width):
                beside = int((across + side) // CELL_SIZE)
                if beside != column and is_wall(beside, row) and not is_wall(beside, row - 1):
                    yield beside, row

    def _wall_at(self, column: int, row: int) -> bool:
        rows, columns = self._walls.shape
        row, column = row + APRON_CELLS, column + APRON_CELLS
        return 0 <= row < rows and 0 <= column < columns and bool(self._walls[row, column])
