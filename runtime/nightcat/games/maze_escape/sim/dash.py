"""How a player gets past holes on open floor, once ordinary planning has got it nowhere.

There the holes match its every sidestep from a distance, so each way round them looks better than
the one that it is on, for ever. What beats them is a long run to one side, which leaves them
trailing, and that lies far beyond what `search` can afford.
"""

from collections.abc import Iterator
from dataclasses import replace
from itertools import islice

from nightcat.games.maze_escape.sim.forecast import Forecast, OpenForecast, Sight
from nightcat.games.maze_escape.sim.planner import Goal, Plan
from nightcat.games.maze_escape.sim.rules import Skill
from nightcat.games.maze_escape.sim.snapshot import GameState
from nightcat.games.maze_escape.sim.state import Aim, Player
from nightcat.sim.core import ticks_in
from nightcat.sim.grid import Tile
from nightcat_maze.rng import Rng

_TRIES = 24
"""How many ways it imagines each time it looks."""
_LEGS, _LONGEST_LEG = 3, 20
_MOST_STEPS = 120
_BERTH, _BERTH_STEP = 1.3, 0.04
"""The cells that a dash keeps from every hole, and how many fewer each time patience runs out. In
the end any way will do, so no stand-off lasts."""
_CHECKED_STEPS, _DRIFT = 6, 0.5
"""A dash is kept to unless, within so many steps, a hole will be this much inside its berth."""


class Dasher:
    """One player's patience with one goal, and its dashes when that has run out."""

    def __init__(self, game: GameState, player: Player, skill: Skill, task: Goal, rng: Rng) -> None:
        self._game = game
        self._player = player
        self._skill = replace(skill, foresight_cells=_MOST_STEPS)
        self._task = task
        self._rng = rng
        self._patience = 0 if task.aim is Aim.WAIT else ticks_in(game.rules.ai_patience_seconds)
        self._nearest = len(game.grid.floor)
        self._wasted_ticks = self._lapses = 0

    def note(self, here: Tile) -> None:
        """Call once a tick."""
        # The holes share the guide, so spreading it any farther would change their course.
        if (steps := self._task.guide.steps.get(here, self._nearest)) < self._nearest:
            self._nearest, self._wasted_ticks = steps, 0
        elif self._patience and self._game.grid.in_the_open(here):
            self._wasted_ticks += 1
            if self._wasted_ticks == self._patience:
                self._wasted_ticks, self._lapses = 0, self._lapses + 1

    def dash(self, here: Tile, sight: Sight, begun: list[Tile]) -> Plan | None:
        """The dash under way if it is still good, or else the best of a few new ones, if any."""
        if not (self._lapses and self._game.grid.in_the_open(here)):
            return None
        berth = _BERTH - _BERTH_STEP * self._lapses
        known = (self._game, self._player, self._skill, sight)
        if begun and self._walk(Forecast(*known), iter(begun[:_CHECKED_STEPS]), berth - _DRIFT):
            return Plan(begun, len(begun), safe=True)
        rough = OpenForecast(*known)
        tried = (self._walk(rough, self._any_way(here), berth) for _ in range(_TRIES))
        return min(filter(None, tried), key=lambda plan: plan.cost, default=None)

    def _walk(self, forecast: Forecast, way: Iterator[Tile], berth: float) -> Plan | None:
        moment, tiles = forecast.now, []
        for tile in islice(way, _MOST_STEPS):
            moment = forecast.after(moment, tile)
            if moment.room < berth:
                return None
            tiles.append(tile)
            if not self._task.steps_left(tile):
                break
        cost = moment.cost + self._task.steps_left(moment.tile)
        return Plan(tiles, cost, safe=True) if tiles else None

    def _any_way(self, tile: Tile) -> Iterator[Tile]:
        """Straight legs that turn always to the same hand, and then the shortest route."""
        grid, rng = self._game.grid, self._rng
        sides = (1, grid.stride, -1, -grid.stride)
        heading, hand = rng.below(len(sides)), rng.pick((-1, 1))
        for leg in range(_LEGS):
            side = sides[(heading + leg * hand) % len(sides)]
            for _ in range(rng.below(_LONGEST_LEG)):
                if not grid.floor[tile + side]:
                    break
                tile += side
                yield tile
        while self._task.steps_left(tile):
            tile = self._task.guide.next_from(tile)
            yield tile
