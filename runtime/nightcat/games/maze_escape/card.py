"""Maze Escape, as the titles and the picker show it."""

from nightcat.games.maze_escape.ui import art
from nightcat.ui.shell import GameCard

CARD = GameCard(art.HOLE, "For one to three players", art.MINT)
