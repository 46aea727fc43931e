"""How black holes move: down the corridors, toward whichever active player is nearest by route."""

from collections.abc import Sequence

from nightcat.sim.core import TICKS_PER_SECOND, length
from nightcat.sim.grid import Grid, Tile
from nightcat.sim.maze_escape.rules import MazeEscapeRules
from nightcat.sim.maze_escape.state import Hole, Player
from nightcat.sim.routes import NEARBY_TILES, Flood, Routes, Scent
from nightcat_maze.space import CELL_SIZE

_QUEUE_GAP = CELL_SIZE
"""Holes with one quarry would soon lie on one spot and look like one, so they form a line."""
_ON_LANE = 0.3
_FLUNG_SPEED = 9.0
_NO_ROUTE = 1 << 30


class Swarm:
    def __init__(
        self, grid: Grid, routes: Routes, rules: MazeEscapeRules, players: Sequence[Player]
    ) -> None:
        self._grid = grid
        self._routes = routes
        self._rules = rules
        vast = grid.floor.count(True) > NEARBY_TILES
        self._scents = [Scent(grid, grid.tile_at(each.x, each.z)) for each in players if vast]

    def step(self, holes: Sequence[Hole], active: Sequence[Player]) -> None:
        grid = self._grid
        trails = [(each, self._routes.around(grid.tile_at(each.x, each.z))) for each in active]
        if self._scents:
            for player, flood in trails:
                self._scents[player.slot].follow(flood.origin)
        hunters = []
        for index, hole in enumerate(holes):
            hole.settle()
            if hole.frozen_ticks:
                continue
            if hole.flung_to:
                if _glide(hole, *grid.centre(hole.flung_to), _FLUNG_SPEED):
                    hole.flung_to = 0
            elif not hole.rest_ticks:
                steps, x, z = self._lead(hole, trails)
                hunters.append((steps, index, x, z))
        in_front: list[Hole] = []
        for _, index, x, z in sorted(hunters):
            hole = holes[index]
            for other in in_front:
                if abs(other.x - hole.x) + abs(other.z - hole.z) < _QUEUE_GAP:
                    break
            else:
                _glide(hole, x, z, self._rules.hole_speed_of(hole))
            in_front.append(hole)

    def _lead(self, hole: Hole, trails: list[tuple[Player, Flood]]) -> tuple[int, float, float]:
        """The steps to its quarry, and the point to make for. A walled-in hole stays put."""
        grid = self._grid
        here = grid.tile_at(hole.x, hole.z)
        fewest, ahead, quarry = _NO_ROUTE, here, None
        for player, flood in trails:
            trail = self._scents[player.slot] if self._scents and here not in flood.steps else flood
            if (steps := trail.steps.get(here, _NO_ROUTE)) < fewest:
                fewest, ahead, quarry = steps, trail.toward[here], player
        if quarry is None:
            return fewest, hole.x, hole.z
        if not fewest:
            return fewest, quarry.x, quarry.z
        return fewest, *self._waypoint(hole, here, ahead)

    def _waypoint(self, hole: Hole, here: Tile, ahead: Tile) -> tuple[float, float]:
        """It turns in the middle of a junction, which keeps it clear of the walls."""
        x, z = self._grid.centre(ahead)
        off_lane = abs(hole.z - z) if abs(ahead - here) == 1 else abs(hole.x - x)
        return (x, z) if off_lane <= _ON_LANE else self._grid.centre(here)


def _glide(hole: Hole, x: float, z: float, speed: float) -> bool:
    """One tick toward a point. True on arrival."""
    gap, reach = length(x - hole.x, z - hole.z), speed / TICKS_PER_SECOND
    if gap <= reach:
        hole.x, hole.z = x, z
        return True
    hole.x += (x - hole.x) * reach / gap
    hole.z += (z - hole.z) * reach / gap
    return False
