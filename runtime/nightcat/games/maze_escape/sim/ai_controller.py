"""An AI player. It keeps to its route until the route turns bad or its goal changes."""

from collections import deque

from nightcat.games.maze_escape.sim.dash import Dasher
from nightcat.games.maze_escape.sim.forecast import Forecast, Sight, look
from nightcat.games.maze_escape.sim.planner import (
    WAIT_ROOM,
    Goal,
    GoalPicker,
    Plan,
    appraise,
    search,
)
from nightcat.games.maze_escape.sim.rules import Skill
from nightcat.games.maze_escape.sim.snapshot import GameState
from nightcat.games.maze_escape.sim.state import NUISANCES, Aim, Kind, Player, Status
from nightcat.sim.bots import Walker
from nightcat.sim.core import STAND, Command, ticks_in
from nightcat.sim.grid import Tile
from nightcat_maze.rng import Rng

_LOOK_TICKS = 12
_REVIEW_TICKS = ticks_in(1.0)
"""How often it asks whether a better way or an item has turned up."""
_WORTH_CHANGING = 6
"""How much cheaper another way must be, or how much dearer its own must get, to matter."""
_TURN_BACK_COST = 5
_RESOLVE_TICKS = ticks_in(1.5)
"""For so long after turning back, nothing short of a catch turns it again."""
_RESOLVED_TURN_BACK_COST = 200
_WRONG_TURN_STEPS = 2
_FETCHING = (Aim.ITEM, Aim.ARM)
_NO_PLAN = Plan([], 0.0, safe=True)


class AiController:
    def __init__(self, game: GameState, player: Player, skill: Skill) -> None:
        self._game = game
        self._player = player
        self._skill = self._own_skill = skill
        self._serves_a_person = player.ai and game.setup.ai < game.setup.players
        """If so, even its own way out matters to someone else: a fall there loses their run."""
        self._rng = Rng("pilot", game.setup.seed, player.slot)
        self._walker = Walker(game.grid, player, self._rng)
        self._picker = GoalPicker(game, player, skill)
        self._sights: deque[tuple[int, Sight]] = deque()
        """Each with the tick at which it will have sunk in."""
        self._feels_tipsy = False
        self._pressing = STAND
        self._task: Goal | None = None
        self._dasher: Dasher | None = None
        self._goal: Goal | None = None
        self._plan = _NO_PLAN
        self._here = self._behind = 0
        self._review_at = self._resolved_until = self._last_tick = 0
        self._astray = self._dashing = False

    def command(self) -> Command:
        """Call once a tick."""
        game, player, tick = self._game, self._player, self._game.tick
        if player.status is not Status.ACTIVE:
            return STAND
        if tick > self._last_tick + 1:  # It has been down, and what it knew is stale.
            self._sights.clear()
            self._plan, self._task, self._behind = _NO_PLAN, None, 0
        self._last_tick = tick
        here = game.grid.tile_at(player.x, player.z)
        if here != self._here:
            self._enter(here)
        if self._dasher:
            self._dasher.note(here)
        # Players take turns to think, so that no one frame pays for them all.
        if (tick + player.slot) % _LOOK_TICKS == 0:
            reaction = self._skill.reaction_seconds
            self._sights.append((tick + ticks_in(reaction), look(game, player, reaction)))
        if self._sights and self._sights[0][0] <= tick:
            self._think(self._sights.popleft()[1])
        # Until it notices wine, or that the wine has worn off, it keeps pressing the same way.
        if self._feels_tipsy == bool(player.ticks_of(Kind.WINE)):
            x, z, _ = self._walker.toward(here, self._waypoint())
            self._pressing = Command(-x, -z) if self._feels_tipsy else Command(x, z)
        return self._pressing

    def _waypoint(self) -> Tile:
        """A route may turn back at an item, which must not be left a step short."""
        index = self._game.item_on.get(self._here)
        prize_here = index is not None and self._game.items[index].kind not in NUISANCES
        return self._plan.tiles[0] if self._plan.tiles and not prize_here else self._here

    def _enter(self, here: Tile) -> None:
        tiles, left = self._plan.tiles, self._here
        self._here = here
        if tiles and tiles[0] == here:
            self._behind = left
            self._plan = self._plan._replace(tiles=tiles[1:])
            self._maybe_go_wrong()
        elif tiles and left in self._game.grid.exits(here):  # It has staggered off its route.
            self._behind = 0
            self._plan = self._plan._replace(tiles=[left, *tiles])
        else:
            self._plan = _NO_PLAN

    def _maybe_go_wrong(self) -> None:
        grid, tiles = self._game.grid, self._plan.tiles
        wrong = [tile for tile in grid.exits(self._here) if tile != self._behind]
        if self._astray or self._dashing or len(wrong) < 2 or not tiles or tiles[0] not in wrong:
            return
        if self._rng.fraction() < self._skill.wrong_turns:
            wrong.remove(tiles[0])
            way = [self._here, self._rng.pick(wrong)]
            while len(way) <= _WRONG_TURN_STEPS:
                onward = [tile for tile in grid.exits(way[-1]) if tile != way[-2]]
                way.append(self._rng.pick(onward or way[-2:-1]))
            self._plan, self._astray = self._plan._replace(tiles=way[1:]), True

    def _think(self, sight: Sight) -> None:
        self._feels_tipsy = sight.tipsy
        task, goal = self._picker.task(self._here, sight), self._goal
        at_ease = task.aim is Aim.EXIT and not self._serves_a_person
        self._skill = self._own_skill if at_ease else self._own_skill.concentrating()
        forecast = Forecast(self._game, self._player, self._skill, sight)
        before = self._task and (self._task.aim, self._task.guide.origin)
        if before != (task.aim, task.guide.origin):
            self._dasher = Dasher(self._game, self._player, self._skill, task, self._rng)
            goal = None if before else goal
        if goal and goal.aim in _FETCHING and goal.guide.origin not in self._game.item_on:
            goal = None
        self._task = task
        if self._dash(task, sight):
            return
        if goal is None or self._running_out(goal):
            if not self._may_stay(forecast, goal):
                self._replan(forecast, task, None)
            return
        was, now = self._plan, appraise(forecast, goal, self._plan.tiles)
        alarmed = now.cost > was.cost + _WORTH_CHANGING
        self._plan = now if alarmed or now.cost < was.cost else was
        busy = self._astray or goal.aim in _FETCHING
        if alarmed or (self._game.tick >= self._review_at and not busy):
            self._replan(forecast, task, None if busy else now)

    def _dash(self, task: Goal, sight: Sight) -> bool:
        begun = self._plan.tiles if self._dashing else []
        dash = self._dasher and self._dasher.dash(self._here, sight, begun)
        self._dashing = dash is not None
        if dash:
            self._adopt(task, dash)
        return self._dashing

    def _running_out(self, goal: Goal) -> bool:
        tiles = self._plan.tiles
        if not tiles or self._astray or not self._plan.safe:
            return not tiles
        return len(tiles) < self._skill.foresight_cells and goal.steps_left(tiles[-1]) > 0

    def _may_stay(self, forecast: Forecast, goal: Goal | None) -> bool:
        """With no waypoints left it walks to the middle of its cell, which may be all it needs."""
        if goal is None or self._plan.tiles or goal.steps_left(self._here):
            return False
        if goal.aim is Aim.WAIT:
            self._behind = 0
            return forecast.after(forecast.now, self._here).room >= WAIT_ROOM
        return True

    def _replan(self, forecast: Forecast, task: Goal, current: Plan | None) -> None:
        tick, here = self._game.tick, self._here
        turn_cost = _RESOLVED_TURN_BACK_COST if tick < self._resolved_until else _TURN_BACK_COST

        def plan(goal: Goal) -> Plan:
            return search(self._game.grid, forecast, goal, self._behind, turn_cost)

        goal, best = task, current
        if best is None or best.cost > task.steps_left(here) + _WORTH_CHANGING:
            other = plan(task)
            if best is None or other.cost + _WORTH_CHANGING <= best.cost:
                best = other
        goal, best = self._picker.detour(here, task, best, plan) or (goal, best)
        if best.tiles[0] == self._behind:
            self._behind = self._plan.tiles[0] if self._plan.tiles else 0
            self._resolved_until = tick + _RESOLVE_TICKS
            best = appraise(forecast, goal, best.tiles)
        self._adopt(goal, best)

    def _adopt(self, goal: Goal, plan: Plan) -> None:
        self._goal, self._plan, self._astray = goal, plan, False
        self._review_at = self._game.tick + _REVIEW_TICKS
        if self._player.ai:
            self._player.aim = goal.aim
