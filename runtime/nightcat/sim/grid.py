"""A level's floor, in the form that is quickest to ask about sixty times a second."""

from functools import cache

from nightcat.sim.core import Point
from nightcat_maze.level import WALL, Level
from nightcat_maze.space import CELL_SIZE, Cell, cell_centre

Tile = int
"""A cell as one number: its place in the grid, which has a ring of wall added round it."""


class Grid:
    def __init__(self, level: Level) -> None:
        self.level = level
        self.stride = level.width + 2
        """What is added to a tile to go one row south."""
        edge = WALL * self.stride
        markers = edge + "".join(WALL + row + WALL for row in level.rows) + edge
        self.floor = [marker != WALL for marker in markers]
        self._east_edge, self._south_edge = level.width * CELL_SIZE, level.height * CELL_SIZE
        self._sides = (self.stride, 1, -self.stride, -1)
        self.centre = cache(self._centre)
        self.exits = cache(self._exits)
        """Gives the floor tiles that share a side with a tile."""

    def tile(self, cell: Cell) -> Tile:
        return (cell[1] + 1) * self.stride + cell[0] + 1

    def tile_at(self, x: float, z: float) -> Tile:
        return (int(z // CELL_SIZE) + 1) * self.stride + int(x // CELL_SIZE) + 1

    def floor_at(self, x: float, z: float) -> bool:
        """For any point, however far outside the maze."""
        return (
            0 <= x < self._east_edge
            and 0 <= z < self._south_edge
            and self.floor[self.tile_at(x, z)]
        )

    def in_the_open(self, tile: Tile) -> bool:
        """Whether a floor tile is one of a square of four, as none in a corridor is."""
        floor = self.floor
        return any(
            floor[tile + east] and floor[tile + south] and floor[tile + east + south]
            for east in (-1, 1)
            for south in (-self.stride, self.stride)
        )

    def cell(self, tile: Tile) -> Cell:
        row, column = divmod(tile, self.stride)
        return column - 1, row - 1

    def _centre(self, tile: Tile) -> Point:
        return cell_centre(self.cell(tile))

    def _exits(self, tile: Tile) -> list[Tile]:
        return [tile + side for side in self._sides if self.floor[tile + side]]
