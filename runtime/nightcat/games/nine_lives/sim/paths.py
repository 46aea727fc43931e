"""How a cat turns and walks. `ticks` is 1, except in a bot's rough forecast."""

from nightcat.games.nine_lives.sim.cats import Cat
from nightcat.games.nine_lives.sim.sight import Sight
from nightcat.sim.core import Point, length
from nightcat.sim.grid import Grid, Tile
from nightcat.sim.movement import approach
from nightcat.sim.routes import NEARBY_TILES, Routes
from nightcat_maze.space import CELL_SIZE

SLOW_TURN, FAST_TURN = 0.055, 0.2
"""In radians a tick."""
_ARRIVED = 0.2
_SET_OFF = 0.3
"""A calm cat does not walk until it faces its way this nearly: a cosine."""
_STRAIGHT_WITHIN = 8 * CELL_SIZE


def turn(cat: Cat, east: float, south: float, rate: float, ticks: int) -> float:
    """Toward that way. Gives the cosine of the angle that is left."""
    far = length(east, south)
    if not far:
        return 1.0
    east, south, x, z = east / far, south / far, cat.facing_x, cat.facing_z
    side = x * south - z * east
    for _ in range(ticks):
        if x * east + z * south > 0 and abs(x * south - z * east) <= rate:
            x, z = east, south
            break
        # A small sideways step, scaled back to length 1, turns it with no trigonometry.
        lean = rate if side >= 0 else -rate
        scale = length(1, lean)
        x, z = (x - lean * z) / scale, (z + lean * x) / scale
    cat.facing_x, cat.facing_z = x, z
    return x * east + z * south


class Paths:
    def __init__(self, cat_grid: Grid, ghost_grid: Grid) -> None:
        self.grid = cat_grid
        self.routes = Routes(cat_grid)
        self._ghost_grid = ghost_grid
        self._lines = Sight(cat_grid)

    def stroll(self, cat: Cat, goal: Tile, speed: float, ticks: int) -> bool:
        """Down the middle of its corridors, looking where it goes. True once it can do no more."""
        grid, flood = self.grid, self.routes.around(goal)
        here = grid.tile_at(cat.x, cat.z)
        while here not in flood.toward and not flood.finished:
            flood.spread(NEARBY_TILES)
        ahead = flood.toward.get(here, here)
        x, z = grid.centre(ahead)
        off_lane = abs(cat.z - z) if abs(ahead - here) == 1 else abs(cat.x - x)
        if off_lane > _ARRIVED:
            x, z = grid.centre(here)
        if ahead == here and cat.distance_to(x, z) <= _ARRIVED:
            return True
        if turn(cat, x - cat.x, z - cat.z, SLOW_TURN, ticks) > _SET_OFF:
            approach(grid, cat, x, z, speed * ticks)
        return False

    def run(self, cat: Cat, speed: float, ticks: int, look_at: Point | None = None) -> bool:
        """To its goal, by the shortest route. True once it is there, or can get no nearer."""
        grid, x, z = self.grid, cat.goal_x, cat.goal_z
        if cat.distance_to(x, z) <= _ARRIVED:
            return True
        if not self._lines.clear(cat, x, z, _STRAIGHT_WITHIN):
            here, goal = grid.tile_at(cat.x, cat.z), grid.tile_at(x, z)
            ahead = self.routes.around(goal).toward.get(here, goal)
            if ahead != goal:
                x, z = grid.centre(ahead)
        east, south = look_at or (x, z)
        turn(cat, east - cat.x, south - cat.z, FAST_TURN, ticks)
        before = cat.x, cat.z
        approach(grid, cat, x, z, speed * ticks)
        return (cat.x, cat.z) == before

    def ahead_of(self, x: float, z: float, east: float, south: float, cells: int) -> Point:
        """Where a ghost that is going that way will be: straight on, and round a lone bend."""
        if not (east or south):
            return x, z
        grid = self._ghost_grid
        tile = grid.tile_at(x, z)
        if abs(east) >= abs(south):
            step = 1 if east > 0 else -1
        else:
            step = grid.stride if south > 0 else -grid.stride
        for _ in range(cells):
            onward = [beside for beside in grid.exits(tile) if beside != tile - step]
            if tile + step not in onward:
                if len(onward) != 1:
                    break
                step = onward[0] - tile
            tile += step
        return grid.centre(tile)
