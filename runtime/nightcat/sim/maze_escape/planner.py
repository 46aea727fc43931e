"""Finds the cheapest way to a goal, given where the holes will be along it."""

import heapq
from typing import NamedTuple

from nightcat.sim.grid import Grid, Tile
from nightcat.sim.maze_escape.forecast import Forecast, Moment
from nightcat.sim.maze_escape.state import Aim
from nightcat.sim.routes import Flood

_CAUGHT_COST = 300
_RESPITE_WORTH = 3
"""Off the cost of a catch for each step that puts it off: something may turn up."""
_MOST_MOMENTS = 500
"""Bounds one search, so that a vast maze cannot stall a frame."""


class Goal(NamedTuple):
    aim: Aim
    guide: Flood
    """The ways to its tile."""
    within: int = 0
    """How many steps from that tile will do."""
    room: float = 0.0
    """How far off every hole must be on arrival."""

    def reached_by(self, moment: Moment) -> bool:
        return self.guide.steps_from(moment.tile) <= self.within and moment.room >= self.room

    def steps_left(self, tile: Tile) -> int:
        return max(0, self.guide.steps_from(tile) - self.within)


class Plan(NamedTuple):
    tiles: list[Tile]
    """The waypoints still to come."""
    cost: float
    """To the goal, even if the waypoints stop short of it."""
    safe: bool


def appraise(forecast: Forecast, goal: Goal, tiles: list[Tile]) -> Plan:
    """What a way costs as things now stand."""
    moment = forecast.now
    for tile in tiles:
        moment = forecast.after(moment, tile)
        if moment.caught:
            break
    return Plan(tiles, _estimate(moment, goal), not moment.caught)


def search(grid: Grid, forecast: Forecast, goal: Goal, behind: Tile, turn_cost: float) -> Plan:
    """A* over tiles and headings, so a way may go round a block and pass a tile twice.

    It turns back only at a dead end, or at once to the tile `behind`, which costs `turn_cost`.
    """
    start = forecast.now
    # Ties go to the newest, which runs straight down one of several equal ways.
    frontier: list[tuple[float, int, Moment, tuple[Tile, ...]]] = []
    seen: set[tuple[Tile, Tile]] = set()
    pushed = 0
    moment, way = start, (start.tile,)
    while True:
        came_from = way[-2] if moment.steps else 0
        onward = [tile for tile in grid.exits(moment.tile) if tile != came_from]
        for tile in onward or [came_from]:
            if (moment.tile, tile) not in seen:
                after = forecast.after(moment, tile)
                if tile == behind and not moment.steps:
                    after = after._replace(cost=after.cost + turn_cost)
                pushed += 1
                heapq.heappush(frontier, (_estimate(after, goal), -pushed, after, (*way, tile)))
        while frontier:
            cost, _, moment, way = heapq.heappop(frontier)
            if way[-2:] not in seen:
                break
        spent = (not frontier and way[-2:] in seen) or pushed > _MOST_MOMENTS
        if spent or moment.caught or moment.steps >= forecast.horizon or goal.reached_by(moment):
            return Plan(list(way[1:]), cost, not moment.caught)
        seen.add((way[-2], way[-1]))


def _estimate(moment: Moment, goal: Goal) -> float:
    cost = moment.cost + goal.steps_left(moment.tile)
    return cost + _CAUGHT_COST - _RESPITE_WORTH * moment.steps if moment.caught else cost
