"""What an AI player sees, where the holes will be if it takes a given way, and what that costs."""

from typing import NamedTuple

from nightcat.games.maze_escape.sim.rules import Skill
from nightcat.games.maze_escape.sim.snapshot import GameState
from nightcat.games.maze_escape.sim.state import NUISANCES, SHIELDS, Kind, Player, Status
from nightcat.sim.core import TICKS_PER_SECOND
from nightcat.sim.grid import Tile
from nightcat_maze.space import CELL_SIZE

NEAR_HOLE_COSTS = (36, 12, 4)
"""Added to a step's cost of 1 when a hole is 0, 1 or 2 cells from it."""
FAR = 999.0
_BLOCKED_COST = 120
"""For a way through where a hole is guessed to be. Without it, a cornered player would prefer
running into a far hole to pressing on into a near one."""
_NUISANCE_COST = 7
_CAUGHT_WITHIN = 0.8
"""In cells: a catch radius, and a margin for cut corners."""
_HALF_CELL = 0.5
_GUESSED_STEPS = 14
_SHIELD_MARGIN_SECONDS = 0.3

Threat = tuple[Tile, float, float, float, float]
"""A hole's tile, how many cells past its middle it is, its cells a second, the time at which it
sets off, and the time from which it harms. Times are seconds from now."""


class Sight(NamedTuple):
    """What a player saw one reaction time ago."""

    threats: list[Threat]
    fallen: list[Tile]
    humans_in_maze: bool
    tipsy: bool


def look(game: GameState, player: Player, reaction_seconds: float) -> Sight:
    grid = game.grid
    others = [other for other in game.players if other is not player]
    threats = []
    for hole in game.holes:
        if hole.present:
            tile = grid.tile_at(hole.x, hole.z)
            x, z = grid.centre(tile)
            off_middle = (abs(hole.x - x) + abs(hole.z - z)) / CELL_SIZE
            nearing = abs(hole.previous_x - x) + abs(hole.previous_z - z) > off_middle * CELL_SIZE
            thaws = hole.frozen_ticks / TICKS_PER_SECOND - reaction_seconds
            sets_off = max(thaws, hole.rest_ticks / TICKS_PER_SECOND - reaction_seconds)
            pace = game.rules.hole_speed_of(hole) / CELL_SIZE
            threats.append((tile, -off_middle if nearing else off_middle, pace, sets_off, thaws))
    return Sight(
        threats,
        [grid.tile_at(other.x, other.z) for other in others if other.status is Status.FALLEN],
        any(not other.ai and other.status is not Status.ESCAPED for other in others),
        bool(player.ticks_of(Kind.WINE)),
    )


class Form(NamedTuple):
    """What the items picked up on an imagined way have done. Times are seconds from now."""

    shielded_until: float
    step_seconds: float
    usual_pace_from: float


class Moment(NamedTuple):
    """The player on one tile of an imagined way."""

    tile: Tile
    steps: int
    seconds: float
    threats: list[Threat]
    form: Form
    cost: float
    room: float
    """Cells to the nearest hole that could harm it."""
    caught: bool


class Forecast:
    """Holes are predictable, so a player who thinks ahead can lead them round a block.

    It expects the worst, that every hole is after it: guessing whom each will prefer loses more
    runs. Past the skill's foresight, holes are taken to stay where they were last imagined.
    """

    def __init__(self, game: GameState, player: Player, skill: Skill, sight: Sight) -> None:
        self._game = game
        self._player = player
        self.foresight = skill.foresight_cells
        self.horizon = skill.foresight_cells + _GUESSED_STEPS
        """How many steps are worth planning. By the end of them the holes will be elsewhere."""
        self._usual_step = CELL_SIZE / (game.rules.player_speed * skill.pace)
        form = Form(
            player.shield_ticks / TICKS_PER_SECOND - _SHIELD_MARGIN_SECONDS,
            CELL_SIZE / (game.rules.speed_of(player) * skill.pace),
            (player.ticks_of(Kind.POOP) or player.ticks_of(Kind.CARROT)) / TICKS_PER_SECOND,
        )
        here = game.grid.tile_at(player.x, player.z)
        self.now = Moment(here, 0, -skill.reaction_seconds, sight.threats, form, 0.0, FAR, False)

    def after(self, before: Moment, tile: Tile) -> Moment:
        """One step on, to a tile beside the last or, to wait, to the same one."""
        game = self._game
        _, steps, then, threats, form, cost, _, _ = before
        step_seconds = form.step_seconds if then < form.usual_pace_from else self._usual_step
        seconds = then + step_seconds
        if not steps:
            x, z = game.grid.centre(tile)
            seconds = step_seconds * (abs(x - self._player.x) + abs(z - self._player.z)) / CELL_SIZE
        if foreseen := steps < self.foresight:
            threats, room = self._advance(threats, tile, then, seconds)
        else:
            room = self._room(threats, tile)
        if seconds < form.shielded_until:
            room = FAR
        cost += 1
        if room < len(NEAR_HOLE_COSTS) - _HALF_CELL:
            cost += NEAR_HOLE_COSTS[max(0, int(room + _HALF_CELL))]
            cost += _BLOCKED_COST * (not foreseen and not room)
        if tile in game.item_on:
            kind = game.items[game.item_on[tile]].kind
            cost += _NUISANCE_COST * (kind in NUISANCES)
            form = self._having(kind, form, seconds) if foreseen else form
        caught = foreseen and room < _CAUGHT_WITHIN
        return Moment(tile, steps + 1, seconds, threats, form, cost, room, caught)

    def _having(self, kind: Kind, form: Form, seconds: float) -> Form:
        """Wine is taken to cost as much ground as poop. Carrots and ice are not counted on."""
        ends = seconds + self._game.rules.ticks_of(kind) / TICKS_PER_SECOND
        if kind in SHIELDS:
            return form._replace(shielded_until=ends - _SHIELD_MARGIN_SECONDS)
        if kind in NUISANCES:
            return Form(form.shielded_until, self._usual_step / self._game.rules.poop_factor, ends)
        return form

    def _advance(
        self, threats: list[Threat], tile: Tile, then: float, seconds: float
    ) -> tuple[list[Threat], float]:
        trail = self._game.routes.around(tile)
        steps, toward = trail.steps, trail.toward
        room = FAR
        moved = []
        for at, past, pace, sets_off, harms in threats:
            if at not in steps:
                continue
            if seconds > sets_off:
                past += pace * (seconds - (then if then > sets_off else sets_off))
            while past > _HALF_CELL:
                at, past = toward[at], past - 1
            if seconds >= harms and steps[at] - past < room:
                room = steps[at] - past
            moved.append((at, past, pace, sets_off, harms))
        return moved, room

    def _room(self, threats: list[Threat], tile: Tile) -> float:
        room, around = FAR, self._game.routes.around
        for threat in threats:
            if (steps := around(threat[0]).steps.get(tile, FAR)) < room:
                room = steps
        return room


class OpenForecast(Forecast):
    """As if there were no walls. It needs no routes, so it sees every hole, far ahead, cheaply."""

    def _advance(
        self, threats: list[Threat], tile: Tile, then: float, seconds: float
    ) -> tuple[list[Threat], float]:
        stride = self._game.grid.stride
        row, column = divmod(tile, stride)
        room = FAR
        moved = []
        for at, past, pace, sets_off, harms in threats:
            past += pace * max(0.0, seconds - max(then, sets_off))
            south, east = at // stride - row, at % stride - column
            while past > _HALF_CELL:
                past -= 1
                # As a `Flood` breaks ties: east or west first, except from the north-east.
                if east and not east > 0 > south:
                    east -= 1 if east > 0 else -1
                elif south:
                    south -= 1 if south > 0 else -1
            if seconds >= harms:
                room = min(room, abs(east) + abs(south) - past)
            moved.append((tile + south * stride + east, past, pace, sets_off, harms))
        return moved, room
