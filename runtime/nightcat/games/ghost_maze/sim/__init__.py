"""The rules, ghosts and bots of Ghost Maze."""

from nightcat.games.ghost_maze.sim.events import EventKind
from nightcat.games.ghost_maze.sim.game import GhostMazeGame
from nightcat.games.ghost_maze.sim.mode import MODE
from nightcat.games.ghost_maze.sim.rules import GhostMazeRules
from nightcat.games.ghost_maze.sim.signs import Sign
from nightcat.games.ghost_maze.sim.snapshot import Blinky, GhostMazeSnapshot
from nightcat.games.ghost_maze.sim.spikes import Spikes

__all__ = [
    "MODE",
    "Blinky",
    "EventKind",
    "GhostMazeGame",
    "GhostMazeRules",
    "GhostMazeSnapshot",
    "Sign",
    "Spikes",
]
