"""Ghost Maze, as the titles and the picker show it."""

from nightcat.games.ghost_maze.ui import art
from nightcat.ui.shell import GameCard

CARD = GameCard(art.BLINKY, "Find the door in the dark", (120, 226, 226, 255), art.COVER)
