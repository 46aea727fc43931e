"""Straight lines through a maze. Walls and flaps stop them, and grates do not."""

import math

from nightcat.sim.core import Body, length
from nightcat.sim.grid import Grid, Tile
from nightcat_maze.space import CELL_SIZE


class Sight:
    def __init__(self, grid: Grid) -> None:
        self._grid = grid

    def reach(self, x: float, z: float, east: float, south: float) -> float:
        """What share of the line from a point, by so much east and south, is clear: at most 1."""
        grid = self._grid
        tile, floor = grid.tile_at(x, z), grid.floor
        next_x, each_x = _crossings(x, east)
        next_z, each_z = _crossings(z, south)
        across, down = (1 if east > 0 else -1), (grid.stride if south > 0 else -grid.stride)
        while True:
            if next_x < next_z:
                share, tile, next_x = next_x, tile + across, next_x + each_x
            else:
                share, tile, next_z = next_z, tile + down, next_z + each_z
            if share >= 1:
                return 1.0
            if not floor[tile]:
                return share

    def clear(self, body: Body, x: float, z: float, within: float) -> bool:
        """Whether the point is that near, with nothing between."""
        east, south = x - body.x, z - body.z
        if not (-within <= east <= within and -within <= south <= within):
            return False
        return length(east, south) <= within and self.reach(body.x, body.z, east, south) == 1

    def tiles_round(self, x: float, z: float, within: float) -> list[Tile]:
        """Those whose middles are that near, with nothing between."""
        grid, eye = self._grid, Body(x, z)
        found, tried = [grid.tile_at(x, z)], {grid.tile_at(x, z)}
        for tile in found:  # It grows outward, so the tiles behind a wall are never tried.
            for beside in grid.exits(tile):
                if beside not in tried:
                    tried.add(beside)
                    if self.clear(eye, *grid.centre(beside), within):
                        found.append(beside)
        return found


def in_gaze(facing_x: float, facing_z: float, east: float, south: float, spread: float) -> bool:
    """Whether what lies so far east and south is in the wedge ahead."""
    return abs(east * facing_z - south * facing_x) <= spread * (east * facing_x + south * facing_z)


def _crossings(start: float, span: float) -> tuple[float, float]:
    """The share of a line at which it first leaves its cell along one axis, and then how often."""
    if not span:
        return math.inf, math.inf
    edge = (start // CELL_SIZE + (span > 0)) * CELL_SIZE
    return (edge - start) / span, CELL_SIZE / abs(span)
