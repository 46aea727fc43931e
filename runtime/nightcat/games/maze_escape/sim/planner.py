"""Finds the cheapest way to a goal, given where the holes will be along it."""

import heapq
from typing import NamedTuple

from nightcat.games.maze_escape.sim.forecast import Forecast, Moment
from nightcat.games.maze_escape.sim.state import Aim
from nightcat.sim.grid import Grid, Tile
from nightcat.sim.routes import Flood

_CAUGHT_COST = 300
_RESPITE_WORTH = 3
"""Off the cost of a catch for each step that puts it off: something may turn up."""
_LAP_STEPS = 8
"""Once round the smallest block. A passage may be tried again so many steps later."""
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
    # Ties go to the newest, which runs straight down one of several equal ways.
    frontier: list[tuple[float, int, Moment, tuple[Tile, ...]]] = []
    passages: set[tuple[Tile, Tile, float, int]] = set()
    way: tuple[Tile, ...] = (0, forecast.now.tile)
    moment, tried = forecast.now, 0
    while True:
        onward = [tile for tile in grid.exits(moment.tile) if tile != way[-2]]
        lap = min(moment.steps, forecast.foresight) // _LAP_STEPS
        for tile in onward or [way[-2]]:
            passage = (moment.tile, tile, moment.form.shielded_until, lap)
            # One last passage is always let through, so that there is some way to give.
            if passage not in passages or not frontier:
                passages.add(passage)
                after = forecast.after(moment, tile)
                if tile == behind and not moment.steps:
                    after = after._replace(cost=after.cost + turn_cost)
                tried += 1
                heapq.heappush(frontier, (_estimate(after, goal), -tried, after, (*way, tile)))
        cost, _, moment, way = heapq.heappop(frontier)
        spent = tried > _MOST_MOMENTS or moment.steps >= forecast.horizon
        if spent or moment.caught or goal.reached_by(moment):
            return Plan(list(way[2:]), cost, not moment.caught)


def _estimate(moment: Moment, goal: Goal) -> float:
    cost = moment.cost + goal.steps_left(moment.tile)
    return cost + _CAUGHT_COST - _RESPITE_WORTH * moment.steps if moment.caught else cost
