"""How each game looks and sounds. A new one is registered here, as it is in `sim.modes`."""

from nightcat.games import ghost_maze, maze_escape, night_cat
from nightcat.presentation import Presentation

PRESENTATIONS: dict[str, Presentation] = {
    "night-cat": night_cat.PRESENTATION,
    "ghost-maze": ghost_maze.PRESENTATION,
    "maze-escape": maze_escape.PRESENTATION,
}
