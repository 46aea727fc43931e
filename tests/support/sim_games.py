"""Tiny games, for tests of one rule at a time."""

from nightcat.games.night_cat.sim import NightCatGame
from nightcat.sim.core import STAND, Command, Setup
from nightcat_maze.level import Level
from nightcat_maze.space import cell_at

EAST, WEST, NORTH, SOUTH = Command(1, 0), Command(-1, 0), Command(0, -1), Command(0, 1)


def game_of(grid, *, seed=1, difficulty="normal", **rules):
    """The rows of the grid are parted by blanks."""
    return NightCatGame(Setup(Level(tuple(grid.split()), rules=rules), seed, difficulty))


def play(game, command=STAND, ticks=1):
    return [event for _ in range(ticks) for event in game.step([command])]


def kinds(events):
    return [event.kind for event in events]


def place(body, x, z):
    body.x, body.z = x, z
    body.settle()


def speed_of(body):
    """Over the last tick."""
    return 60 * body.distance_to(body.previous_x, body.previous_z)


def is_free(level, body):
    corners = [(0, 0), (-0.55, -0.55), (-0.55, 0.55), (0.55, -0.55), (0.55, 0.55)]
    return not any(level.is_wall(*cell_at(body.x + x, body.z + z)) for x, z in corners)
