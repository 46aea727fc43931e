"""How black holes move: down the corridors, toward whichever active player is nearest by route."""

from collections.abc import Sequence
from operator import itemgetter

from nightcat.games.maze_escape.sim.rules import MazeEscapeRules
from nightcat.games.maze_escape.sim.state import Hole, Player
from nightcat.sim.core import TICKS_PER_SECOND, length
from nightcat.sim.grid import Grid, Tile
from nightcat.sim.routes import NEARBY_TILES, Flood, FlowField, Routes
from nightcat_maze.space import CELL_SIZE

_QUEUE_GAP = CELL_SIZE
"""Holes with one target would soon lie on one spot and look like one, so they form a line."""
_AIM_TICKS = 4
"""Choosing a course costs more than all the rest of a step, and seldom changes it."""
_ON_LANE = 0.3
_FLUNG_SPEED = 9.0
_NO_ROUTE = 1 << 30


class HoleController:
    def __init__(
        self, grid: Grid, routes: Routes, rules: MazeEscapeRules, players: Sequence[Player]
    ) -> None:
        self._grid = grid
        self._routes = routes
        self._rules = rules
        self._courses: dict[Hole, tuple[float, float, float]] = {}
        """For each hole that is free to move: the point that it makes for, and its speed."""
        self._arrived = False
        vast = grid.floor.count(True) > NEARBY_TILES
        self._flows = [FlowField(grid, grid.tile_at(each.x, each.z)) for each in players if vast]

    def step(self, tick: int, holes: Sequence[Hole], active: Sequence[Player]) -> None:
        if self._flows:
            for player in active:
                self._flows[player.slot].follow(self._grid.tile_at(player.x, player.z))
        if tick % _AIM_TICKS == 1 or self._arrived:
            self._aim(holes, active)
        for hole in holes:
            hole.settle()
            if hole.frozen_ticks:
                continue
            if hole.flung_to:
                if _glide(hole, *self._grid.centre(hole.flung_to), _FLUNG_SPEED):
                    hole.flung_to, self._arrived = 0, True
            elif not hole.rest_ticks and hole in self._courses:
                self._arrived |= _glide(hole, *self._courses[hole])

    def _aim(self, holes: Sequence[Hole], active: Sequence[Player]) -> None:
        trails = [
            (each, self._routes.around(self._grid.tile_at(each.x, each.z))) for each in active
        ]
        leads = [
            (*self._lead(hole, trails), index)
            for index, hole in enumerate(holes)
            if not (hole.frozen_ticks or hole.rest_ticks or hole.flung_to)
        ]
        self._courses, self._arrived = {}, False
        in_front: list[Hole] = []
        for _, x, z, index in sorted(leads, key=itemgetter(0)):
            hole = holes[index]
            for other in in_front:
                if abs(other.x - hole.x) + abs(other.z - hole.z) < _QUEUE_GAP:
                    break
            else:
                self._courses[hole] = (x, z, self._rules.hole_speed_of(hole))
            in_front.append(hole)

    def _lead(self, hole: Hole, trails: list[tuple[Player, Flood]]) -> tuple[int, float, float]:
        """The steps to its target, and the point to make for. A walled-in hole stays put."""
        grid = self._grid
        here = grid.tile_at(hole.x, hole.z)
        fewest, ahead, target = _NO_ROUTE, here, None
        for player, flood in trails:
            trail = self._flows[player.slot] if self._flows and here not in flood.steps else flood
            if (steps := trail.steps.get(here, _NO_ROUTE)) < fewest:
                fewest, ahead, target = steps, trail.toward[here], player
        if target is None:
            return fewest, hole.x, hole.z
        if not fewest:
            return fewest, target.x, target.z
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
