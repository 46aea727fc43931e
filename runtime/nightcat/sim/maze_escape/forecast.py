"""Where the holes will be if a player takes a given way, and what each step of it costs."""

from typing import NamedTuple

from nightcat.sim.core import TICKS_PER_SECOND
from nightcat.sim.grid import Tile
from nightcat.sim.maze_escape.maze import Maze
from nightcat.sim.maze_escape.rules import Skill
from nightcat.sim.maze_escape.state import NUISANCES, Kind, Player, Status
from nightcat_maze.space import CELL_SIZE

NEAR_HOLE_COSTS = (36, 12, 4)
"""Added to a step's cost of 1 when a hole is 0, 1 or 2 cells from it."""
FAR = 999.0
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


def look(maze: Maze, player: Player, reaction_seconds: float) -> Sight:
    grid = maze.grid
    others = [other for other in maze.players if other is not player]
    threats = []
    for hole in maze.holes:
        if hole.present:
            tile = grid.tile_at(hole.x, hole.z)
            x, z = grid.centre(tile)
            off_middle = (abs(hole.x - x) + abs(hole.z - z)) / CELL_SIZE
            nearing = abs(hole.previous_x - x) + abs(hole.previous_z - z) > off_middle * CELL_SIZE
            thaws = hole.frozen_ticks / TICKS_PER_SECOND - reaction_seconds
            sets_off = max(thaws, hole.rest_ticks / TICKS_PER_SECOND - reaction_seconds)
            pace = maze.rules.hole_speed_of(hole) / CELL_SIZE
            threats.append((tile, -off_middle if nearing else off_middle, pace, sets_off, thaws))
    return Sight(
        threats,
        [grid.tile_at(other.x, other.z) for other in others if other.status is Status.FALLEN],
        any(not other.ai and other.status is not Status.ESCAPED for other in others),
        bool(player.ticks_of(Kind.WINE)),
    )


class Moment(NamedTuple):
    """The player on one tile of an imagined way."""

    tile: Tile
    steps: int
    seconds: float
    threats: list[Threat]
    cost: float
    room: float
    """Cells to the nearest hole that could harm it."""
    caught: bool


class Forecast:
    """Holes are predictable, so a player who thinks ahead can lead them round a block.

    It expects the worst, that every hole is after it: guessing whom each will prefer loses more
    runs. Past the skill's foresight, holes are taken to stay where they were last imagined.
    """

    def __init__(self, maze: Maze, player: Player, skill: Skill, sight: Sight) -> None:
        self._maze = maze
        self._player = player
        self._foresight = skill.foresight_cells
        self.horizon = skill.foresight_cells + _GUESSED_STEPS
        """How many steps are worth planning. By the end of them the holes will be elsewhere."""
        self._step_seconds = CELL_SIZE / (maze.rules.speed_of(player) * skill.pace)
        self._shielded_until = player.shield_ticks / TICKS_PER_SECOND - _SHIELD_MARGIN_SECONDS
        here = maze.grid.tile_at(player.x, player.z)
        self.now = Moment(here, 0, -skill.reaction_seconds, sight.threats, 0.0, FAR, False)

    def after(self, before: Moment, tile: Tile) -> Moment:
        """One step on, to a tile beside the last or, to wait, to the same one."""
        maze = self._maze
        _, steps, then, threats, cost, _, _ = before
        seconds = then + self._step_seconds
        if not steps:
            x, z = maze.grid.centre(tile)
            cells = (abs(x - self._player.x) + abs(z - self._player.z)) / CELL_SIZE
            seconds = cells * self._step_seconds
        foreseen = steps < self._foresight
        if foreseen:
            threats, room = self._advance(threats, tile, then, seconds)
        else:
            room = self._room(threats, tile)
        if seconds < self._shielded_until:
            room = FAR
        cost += 1
        if (cells_off := max(0, int(room + _HALF_CELL))) < len(NEAR_HOLE_COSTS):
            cost += NEAR_HOLE_COSTS[cells_off]
        if tile in maze.item_on and maze.items[maze.item_on[tile]].kind in NUISANCES:
            cost += _NUISANCE_COST
        caught = foreseen and room < _CAUGHT_WITHIN
        return Moment(tile, steps + 1, seconds, threats, cost, room, caught)

    def _advance(
        self, threats: list[Threat], tile: Tile, then: float, seconds: float
    ) -> tuple[list[Threat], float]:
        trail = self._maze.routes.around(tile)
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
        room, around = FAR, self._maze.routes.around
        for threat in threats:
            if (steps := around(threat[0]).steps.get(tile, FAR)) < room:
                room = steps
        return room
