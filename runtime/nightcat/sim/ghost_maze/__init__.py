"""The rules, ghosts and bots of Ghost Maze."""

from nightcat.sim.ghost_maze.blinky import Blinky
from nightcat.sim.ghost_maze.game import GhostMazeGame
from nightcat.sim.ghost_maze.happened import Happened
from nightcat.sim.ghost_maze.mode import MODE
from nightcat.sim.ghost_maze.rules import GhostMazeRules
from nightcat.sim.ghost_maze.signs import Sign
from nightcat.sim.ghost_maze.spikes import Spikes

__all__ = ["MODE", "Blinky", "GhostMazeGame", "GhostMazeRules", "Happened", "Sign", "Spikes"]
