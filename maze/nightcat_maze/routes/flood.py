"""Breadth-first search, which everything that measures a maze is built on."""

from collections.abc import Iterable, Iterator

from nightcat_maze.level import WALL, Level
from nightcat_maze.space import NEIGHBOURS, Cell


class Flood:
    """A level's floor as one flat array of *spots*, several times faster to search than cells."""

    def __init__(self, level: Level) -> None:
        # A rim of wall saves a bounds check on every step.
        self._stride = level.width + 2
        rim = WALL * self._stride
        padded = rim + "".join(WALL + row + WALL for row in level.rows) + rim
        self._floor = bytes(marker != WALL for marker in padded)
        self.moves = tuple(east + south * self._stride for east, south in NEIGHBOURS)

    def spot(self, cell: Cell) -> int:
        return (cell[1] + 1) * self._stride + cell[0] + 1

    def cell(self, spot: int) -> Cell:
        row, column = divmod(spot, self._stride)
        return column - 1, row - 1

    def rings(self, origins: Iterable[int]) -> Iterator[list[int]]:
        """The origins, then the spots one step from the nearest of them, then two, and so on."""
        unseen = bytearray(self._floor)
        ring = list(origins)
        for spot in ring:
            unseen[spot] = False
        while ring:
            yield ring
            inner, ring = ring, []
            for spot in inner:
                for move in self.moves:
                    if unseen[beside := spot + move]:
                        unseen[beside] = False
                        ring.append(beside)

    def steps_from(self, origin: int, targets: Iterable[int] = ()) -> dict[int, int]:
        """Steps to each spot, nearest first. Given targets, it stops once it has them all."""
        steps: dict[int, int] = {}
        missing = set(targets)
        for count, ring in enumerate(self.rings([origin])):
            for spot in ring:
                steps[spot] = count
            if missing:
                missing.difference_update(ring)
                if not missing:
                    break
        return steps

    def step_back(self, spot: int, steps: dict[int, int]) -> int:
        """A neighbour one step nearer to the origin of `steps`."""
        nearer = steps[spot] - 1
        return next(spot + move for move in self.moves if steps.get(spot + move) == nearer)
