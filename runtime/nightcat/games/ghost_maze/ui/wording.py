"""Everything that Ghost Maze says."""

from nightcat.games.ghost_maze.sim import GhostMazeRules, Sign
from nightcat.games.ghost_maze.ui import art
from nightcat.ui.hud.messages import Message
from nightcat.ui.words import counted

OBJECTIVE = "Find the green door."
WHISPERING, WEEPING = "Blinky whispers", "Inky weeps"
LESSONS = (
    Message("Find the green door, by your own small light.", art.DOOR),
    Message("Blinky comes through walls: slowly, in most crypts.", art.BLINKY),
    Message("Spikes glow, then spring. Wait, if you dare.", art.SPIKES),
    Message("Colour is your health. Do not let it all drain.", art.FLAME),
    Message("Amber lights are signs. They never lie.", art.SIGNPOST),
    Message("Inky is harmless, and weeps about halfway.", art.INKY),
)

_PREMISE = "Somewhere in the dark there is a way out."
_BEARINGS = {(0, -1): "north", (1, 0): "east", (0, 1): "south", (-1, 0): "west"}
_NEARLY_THERE = 25
"""In cells."""
_ASIDES = (
    "Do not stop to read.",
    "It knows where you are.",
    "I got no farther than this.",
    "Keep a wall between you.",
    "That was not the wind.",
    "Do not look behind you.",
    "Your light is all you have.",
)
_FULL_SPEED_ASIDES = ("Do not stop to read.", "No wall slows it here.")


def _walls_slow(rules: GhostMazeRules) -> bool:
    return rules.wall_drag < 1


def story(rules: GhostMazeRules) -> str:
    hinder = "stop" if _walls_slow(rules) else "slow"
    return f"{_PREMISE} Something follows, and walls do not {hinder} it."


def inscription(sign: Sign, index: int, rules: GhostMazeRules) -> tuple[str, str, str]:
    """The direction comes first, for those who do not break their stride."""
    asides = _ASIDES if _walls_slow(rules) else _FULL_SPEED_ASIDES
    aside = (
        "You can smell the rain." if sign.steps <= _NEARLY_THERE else asides[index % len(asides)]
    )
    heading = f"Go {_BEARINGS[sign.east, sign.south]}."
    return heading, f"{counted(sign.steps, 'pace')} to the door.", aside
