"""Tiny games of Ghost Maze, for tests of one rule at a time."""

from nightcat.games.ghost_maze.sim import GhostMazeGame
from nightcat.sim.core import STAND, Setup
from nightcat.sim.places import Places
from nightcat_maze.level import Level
from support.sim_games import place

NEVER = 3600
UNHAUNTED = {"arrival_seconds": NEVER, "blackout_gap_seconds": NEVER}
HALL = " ".join(["G" + "." * 20, *["." * 21] * 9, "." * 10 + "S" + "." * 10, *["." * 21] * 10])
"""So wide that Blinky meets no wall near the start."""


def crypt_level(grid, **rules):
    """The rows of the grid are parted by blanks."""
    return Level(tuple(grid.split()), mode="ghost-maze", rules=rules)


def crypt_of(grid, *, seed=1, difficulty="normal", **rules):
    return GhostMazeGame(Setup(crypt_level(grid, **rules), seed, difficulty))


def summon(game, east, south=0.0):
    """Puts Blinky so far from the player."""
    game.blinky.away_ticks = 0
    place(game.blinky, game.player.x + east, game.player.z + south)


def gap_of(game):
    return game.blinky.distance_to(game.player.x, game.player.z)


def until(game, kind, command=STAND, seconds=120):
    """Plays on to an event of this kind, and gives it."""
    for _ in range(seconds * 60):
        for event in game.step([command]):
            if event.kind == kind:
                return event
    raise AssertionError(f"No {kind} in {seconds} s")


def put_inkies(game, places):
    """Anywhere, and not only in the middle of a cell."""
    game.inkies, game._inky_places = places, Places(places)
