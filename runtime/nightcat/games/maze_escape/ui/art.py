"""Maze Escape's colours and images."""

from nightcat.games.maze_escape.sim import Kind
from nightcat.games.maze_escape.team import COLOURS
from nightcat.ui.backend import Colour, Paint

MINT: Colour = (120, 255, 176, 255)
ORCHID: Colour = (240, 140, 255, 255)
FROST: Colour = (170, 232, 255, 255)
EMERALD: Paint = ((214, 255, 214, 255), (48, 214, 124, 255))
SWIRL: Paint = ((255, 120, 224, 255), (150, 50, 240, 255))

HOLE, PORTAL, BUBBLE_TAIL = "black_hole", "portal_icon", "bubble_tail"
LOGO, FREED = "logo_maze_escape", "emblem_freed"
BADGES = [f"badge_{slot + 1}" for slot in range(len(COLOURS))]
"""Each player's number on its own shape."""
GHOSTS = [f"player_{slot + 1}" for slot in range(len(COLOURS))]
ICONS = {kind: f"{kind.name.lower()}_icon" for kind in Kind}


def colour_of(slot: int) -> Colour:
    return *COLOURS[slot], 255
