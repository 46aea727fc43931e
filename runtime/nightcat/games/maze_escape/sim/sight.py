"""What an AI player takes in when it looks at the maze."""

from typing import NamedTuple

from nightcat.games.maze_escape.sim.maze import Maze
from nightcat.games.maze_escape.sim.state import Kind, Player, Status
from nightcat.sim.core import TICKS_PER_SECOND
from nightcat.sim.grid import Tile
from nightcat_maze.space import CELL_SIZE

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
