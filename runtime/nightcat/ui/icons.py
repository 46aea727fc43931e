"""The images that games share. The typeface has no hearts or arrows."""

from nightcat.sim.par import Medal

HEART, EMPTY_HEART = "heart", "empty_heart"
RESTART, PAUSE, PLAY = "restart", "pause", "play"
LEFT, RIGHT, UP, DOWN = "left", "right", "up", "down"
POINTER = "pointer"
"""An arrow that points up."""
GHOST, WARNING = "ghost_icon", "warning"
FISH, CAT, GATE = "fish_icon", "cat_icon", "gate_icon"
CAUGHT, ESCAPED = "emblem_caught", "emblem_escaped"
MEDALS = {medal: f"medal_{medal or 'none'}" for medal in (None, *Medal)}
