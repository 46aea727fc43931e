"""Night Cat Maze, as the titles and the picker show it."""

from nightcat.ui import icons
from nightcat.ui.shell import GameCard

CARD = GameCard(icons.FISH, "Steal the fish, and run", (255, 120, 140, 255))
