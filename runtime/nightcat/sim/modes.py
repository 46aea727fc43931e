"""The games that can be played. A new one is registered here, and nowhere else in `sim`."""

from nightcat.sim import ghost_maze, maze_escape, night_cat
from nightcat.sim.mode import Mode

DEFAULT_MODE = "night-cat"

MODES: dict[str, Mode] = {
    "night-cat": night_cat.MODE,
    "ghost-maze": ghost_maze.MODE,
    "maze-escape": maze_escape.MODE,
}
