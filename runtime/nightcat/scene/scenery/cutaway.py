"""Chooses the walls to cut away: those between the camera and something that must be seen."""

from collections.abc import Iterable, Iterator
from math import hypot
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from nightcat.scene.atmosphere import Atmosphere
from nightcat.scene.backend import Scene, Texture
from nightcat.scene.vectors import ease
from nightcat_maze.scenery.terrain import APRON_CELLS, AROUND
from nightcat_maze.space import WALL_HEIGHT, Cell, cell_at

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
    gone: frozenset[Cell] = frozenset()
    """Those of them that have nothing left above their footprints."""


NO_CUT = Cut()


class Cutaway:
    def __init__(self, walls: NDArray[np.bool_], scene: Scene, atmosphere: Atmosphere) -> None:
        self._walls = walls
        self._cuts: dict[Cell, float] = {}
        """From 0 to 1."""
        self.cut = NO_CUT
        corners = np.zeros((walls.shape[0] + 1, walls.shape[1] + 1, 1), np.uint8)
        self._map = scene.textures["cut_map"] = Texture(corners)
        tops = 1 - atmosphere.light["wall_top_dimming"], atmosphere.light["wall_top_gleam"]
        scene.uniforms["walls"] = (atmosphere.air["melted_height"], *tops, 0)
        self._started = False

    def update(
        self, dt: float, eye: tuple[float, float, float], watched: Iterable[Sightline]
    ) -> None:
        hiding = {cell for line in watched for cell in self._hiding(line, eye)}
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
        cells = self.cut.cells
        if cuts.keys() != self._cuts.keys():
            near = {(x + east, z + south) for x, z in cuts for east, south in ((0, 0), *AROUND)}
            cells = frozenset(filter(self._is_wall, near))
        self.cut = Cut(cells, frozenset(cell for cell, cut in cuts.items() if cut >= COMPLETE))
        self._cuts = cuts
        corners = np.zeros(self._map.texels.shape, np.uint8)
        for (column, row), cut in sorted(cuts.items(), key=lambda item: item[1]):
            top, left = row + APRON_CELLS, column + APRON_CELLS
            corners[top : top + 2, left : left + 2] = round(255 * cut)
        self._map.texels = corners

    def _hiding(self, line: Sightline, eye: tuple[float, float, float]) -> Iterator[Cell]:
        east, south = eye[0] - line.x, eye[1] - line.z
        away = max(hypot(east, south), 1e-6)
        clears = min(away * (WALL_HEIGHT - LOWEST_SEEN) / (eye[2] - LOWEST_SEEN), LONGEST_SIGHTLINE)
        for step in range(1, STEPS + 1):
            along = clears * step / STEPS / away
            cell = cell_at(line.x + east * along, line.z + south * along)
            hides = self._is_wall(cell)
            if hides:
                yield cell
            # Open the view ahead of where the figure is going: along the wall, or round its corner.
            width = line.width if hides else min(line.width, CORNER_WARNING)
            for side in (-width, width):
                beside = cell_at(line.x + east * along + side, line.z + south * along)
                if self._is_wall(beside) and not self._is_wall((beside[0], beside[1] - 1)):
                    yield beside

    def _is_wall(self, cell: Cell) -> bool:
        rows, columns = self._walls.shape
        row, column = cell[1] + APRON_CELLS, cell[0] + APRON_CELLS
        return 0 <= row < rows and 0 <= column < columns and bool(self._walls[row, column])
