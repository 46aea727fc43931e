"""How a bot gets past spikes and Blinky: it plays the next few seconds out in its head."""

from heapq import heappop, heappush
from itertools import count
from typing import NamedTuple

from nightcat.games.ghost_maze.sim.game import GhostMazeGame
from nightcat.sim.bots import REACTION_SECONDS, Reaction, Walker
from nightcat.sim.core import STAND, TICKS_PER_SECOND, Command, Point, length, ticks_in
from nightcat.sim.grid import Grid, Tile
from nightcat.sim.routes import Flood
from nightcat_maze.rng import Rng
from nightcat_maze.space import CELL_SIZE

_THINK_TICKS = 15
_HORIZON_STEPS = 4
"""A plan is whole once it ends this much nearer to the goal."""
_MOST_EXPANSIONS = 60
_STRIDE_TICKS = 9
"""How coarsely time passes in a plan."""
_WAIT_TICKS = 18
_TICKS_PER_HEALTH = 240
"""How long a delay is worth one point of health."""
_MARGIN = 0.35
"""How much more than its reach Blinky is given."""
_SLACK_TICKS = 7
"""Spikes count as raised this much early and late."""


class _Moment(NamedTuple):
    """Where a plan has got to."""

    tile: Tile
    place: Point
    tick: int
    blinky: Point | None
    harm: int
    first_step: Tile | None
    """What the plan begins with: a tile to walk to, or 0 to wait."""


class Lookahead:
    """It knows the beat of the spikes, and where Blinky was a reaction ago if within hearing."""

    def __init__(self, game: GhostMazeGame, known: Grid) -> None:
        self._game = game
        self._known = known
        self._walker = Walker(game.grid, game.player, Rng("bot", game.setup.seed))
        self._reaction: Reaction[Point | None] = Reaction()
        self._ticks_per_unit = TICKS_PER_SECOND / game.rules.player_speed
        self._here: Tile = 0
        self._ahead: Tile = 0

    def follow(self, guide: Flood) -> Command:
        """Call once a tick, with the routes to wherever the bot wants to be."""
        game, player, blinky = self._game, self._game.player, self._game.blinky
        gap = blinky.distance_to(player.x, player.z)
        heard = blinky.present and gap <= game.rules.hearing_radius
        sighting = self._reaction.noticed((blinky.x, blinky.z) if heard else None)
        here = game.grid.tile_at(player.x, player.z)
        if here != self._here or game.tick % _THINK_TICKS == 0:
            place = (player.x, player.z)
            sighting = sighting and self._chase(sighting, place, ticks_in(REACTION_SECONDS))
            self._here = here
            self._ahead = self._plan(_Moment(here, place, game.tick, sighting, 0, None), guide)
        return self._walker.toward(here, self._ahead) if self._ahead else STAND

    def _plan(self, now: _Moment, guide: Flood) -> Tile:
        """A best-first search for the least delay and harm."""
        if now.tile == guide.origin:
            return now.tile
        enough = max(0, guide.steps_from(now.tile) - _HORIZON_STEPS)
        order = count()
        plans = [(0.0, next(order), now)]
        tried: set[tuple[Tile, int, int, Tile | None]] = set()
        for _ in range(_MOST_EXPANSIONS):
            moment = heappop(plans)[-1]
            if guide.steps_from(moment.tile) <= enough:
                break
            for tile in (*self._known.exits(moment.tile), 0):
                after = self._after(moment, tile)
                left = guide.steps_from(after.tile) * CELL_SIZE
                if not tile:
                    left += self._off_centre(after, guide)
                cost = after.tick + left * self._ticks_per_unit + after.harm * _TICKS_PER_HEALTH
                likeness = (after.tile, after.tick // _WAIT_TICKS, after.harm, after.first_step)
                if likeness not in tried:
                    tried.add(likeness)
                    heappush(plans, (cost, next(order), after))
            if not plans:
                break
        else:  # Out of time to think: whatever lies ahead, dithering is worse.
            moments = (plan[-1] for plan in plans)
            moment = min(moments, key=lambda end: (guide.steps_from(end.tile), end.harm, end.tick))
        return moment.first_step or 0

    def _off_centre(self, moment: _Moment, guide: Flood) -> float:
        """How much farther its place is from the next tile than the middle of its own is."""
        x, z = self._known.centre(guide.next_from(moment.tile))
        return abs(x - moment.place[0]) + abs(z - moment.place[1]) - CELL_SIZE

    def _after(self, moment: _Moment, tile: Tile) -> _Moment:
        """Walks to the middle of a tile, or with none waits."""
        game, rules = self._game, self._game.rules
        from_x, from_z = moment.place
        to_x, to_z = self._known.centre(tile) if tile else moment.place
        way = abs(to_x - from_x) + abs(to_z - from_z)
        ticks = round(way * self._ticks_per_unit) if tile else _WAIT_TICKS
        strides = max(1, round(ticks / _STRIDE_TICKS))
        blinky, harm, spiked = moment.blinky, moment.harm, False
        trapped = game.traps.lie_in(moment.tile) or game.traps.lie_in(tile)
        for stride in range(1, strides + 1) if trapped or blinky else ():
            share = stride / strides
            x, z = from_x + (to_x - from_x) * share, from_z + (to_z - from_z) * share
            if trapped and (index := game.traps.under(x, z)) is not None:
                tick = moment.tick + round(ticks * share)
                spiked |= game.traps.raised(index, tick + _SLACK_TICKS)
                spiked |= game.traps.raised(index, tick - _SLACK_TICKS)
            if blinky:
                blinky = self._chase(blinky, (x, z), ticks / strides)
                if length(blinky[0] - x, blinky[1] - z) <= rules.touch_radius + _MARGIN:
                    blinky, harm = None, harm + rules.touch_damage
        first_step = tile if moment.first_step is None else moment.first_step
        harm += spiked * rules.spikes_damage
        return _Moment(
            tile or moment.tile, (to_x, to_z), moment.tick + ticks, blinky, harm, first_step
        )

    def _chase(self, blinky: Point, target: Point, ticks: float) -> Point:
        """Where Blinky will be after gliding at a point for so long."""
        game = self._game
        x, z = blinky
        reach = game.blinky_controller.speed * ticks / TICKS_PER_SECOND
        if not self._known.floor_at(x, z):
            reach *= game.rules.wall_drag
        gap = length(target[0] - x, target[1] - z)
        if gap <= reach:
            return target
        return x + (target[0] - x) * reach / gap, z + (target[1] - z) * reach / gap
