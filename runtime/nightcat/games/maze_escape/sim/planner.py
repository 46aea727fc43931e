"""Picks an AI player's goal, and finds the cheapest way there, given where the holes will be."""

import heapq
from collections.abc import Callable, Container
from typing import NamedTuple

from nightcat.games.maze_escape.sim.forecast import Forecast, Moment, Sight
from nightcat.games.maze_escape.sim.rules import Skill
from nightcat.games.maze_escape.sim.snapshot import GameState
from nightcat.games.maze_escape.sim.state import SHIELDS, Aim, Kind, Player
from nightcat.sim.core import TICKS_PER_SECOND
from nightcat.sim.grid import Grid, Tile
from nightcat.sim.routes import Flood
from nightcat_maze.space import CELL_SIZE

_CAUGHT_COST = 300
_RESPITE_WORTH = 3
"""Off the cost of a catch for each step that puts it off: something may turn up."""
_LAP_STEPS = 8
"""Once round the smallest block. A passage may be tried again so many steps later."""
_MOST_MOMENTS = 500
"""Bounds one search, so that a vast maze cannot stall a frame."""
WAIT_ROOM = 4.0
"""A waiting player moves on when a hole comes within so many cells."""
_POST_STEPS = 4
"""How near to the exit it waits."""
_POST_ROOM = WAIT_ROOM + 2
_ITEM_ROOM = 3.0
_USEFUL = (*SHIELDS, Kind.CARROT, Kind.ICE)
_SLIGHT_DETOUR = 6
"""A way that costs at most this more than its bare length is as good as clear."""
_NEARLY_OUT_STEPS = 8
"""So near to the exit, no item is worth a step."""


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


Planning = Callable[[Goal], Plan]


class GoalPicker:
    """Best first: a rescue, something useful, then the exit."""

    def __init__(self, game: GameState, player: Player, skill: Skill) -> None:
        self._game = game
        self._player = player
        self._skill = skill
        self._exit = game.routes.around(game.grid.tile_at(*game.exit))

    def task(self, here: Tile, sight: Sight) -> Goal:
        """Where it is bound in the end."""
        if sight.fallen:
            guides = [self._game.routes.around(tile) for tile in sight.fallen]
            return Goal(Aim.RESCUE, min(guides, key=lambda guide: guide.steps_from(here)))
        if self._player.ai and sight.humans_in_maze:
            return Goal(Aim.WAIT, self._exit, _POST_STEPS, _POST_ROOM)
        return Goal(Aim.EXIT, self._exit)

    def detour(self, here: Tile, task: Goal, way: Plan, plan: Planning) -> tuple[Goal, Plan] | None:
        """An item to fetch first, if one is worth it and can be reached safely."""
        if task.aim is Aim.RESCUE:
            return self._shield_for(here, task, way, plan)
        threatened = way.cost > task.steps_left(here) + _SLIGHT_DETOUR
        if task.steps_left(here) <= _NEARLY_OUT_STEPS and not threatened:
            return None
        from_here = self._game.routes.around(here).steps
        for tile, kind in self._items(here, _USEFUL):
            if from_here[tile] > self._skill.item_cells:
                break
            if kind is not Kind.ICE and self._player.ticks_of(kind) > TICKS_PER_SECOND:
                continue
            added_steps = from_here[tile] + task.steps_left(tile) - task.steps_left(here)
            if added_steps > self._skill.item_cells and not threatened:
                continue
            goal = self._goal_at(tile, Aim.ITEM, 0 if kind in SHIELDS else _ITEM_ROOM)
            fetch = plan(goal)
            if fetch.safe and len(fetch.tiles) <= self._skill.item_cells:
                return goal, fetch
        return None

    def _shield_for(
        self, here: Tile, rescue: Goal, way: Plan, plan: Planning
    ) -> tuple[Goal, Plan] | None:
        """A shield makes the rest of a rescue cost only its length, as far as it lasts."""
        if way.cost <= rescue.steps_left(here) + _SLIGHT_DETOUR:
            return None
        rules = self._game.rules
        cells_a_tick = rules.player_speed * self._skill.pace / CELL_SIZE / TICKS_PER_SECOND
        from_here = self._game.routes.around(here).steps
        for tile, kind in self._items(here, SHIELDS):
            onward = rescue.steps_left(tile)
            lasts = onward <= rules.ticks_of(kind) * cells_a_tick or not way.safe
            if lasts and from_here[tile] + onward < way.cost:
                goal = self._goal_at(tile, Aim.ARM, 0)
                fetch = plan(goal)
                if fetch.safe and fetch.cost + onward < way.cost:
                    return goal, fetch
        return None

    def _items(self, here: Tile, kinds: Container[Kind]) -> list[tuple[Tile, Kind]]:
        """Nearest first."""
        game = self._game
        steps = game.routes.around(here).steps
        found = [(tile, game.items[index].kind) for tile, index in game.item_on.items()]
        found = [(tile, kind) for tile, kind in found if kind in kinds and tile in steps]
        return sorted(found, key=lambda item: steps[item[0]])

    def _goal_at(self, tile: Tile, aim: Aim, room: float) -> Goal:
        return Goal(aim, self._game.routes.around(tile), room=room)
