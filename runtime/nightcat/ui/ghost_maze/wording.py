"""Everything that Ghost Maze says."""

from nightcat.sim.ghost_maze import Sign
from nightcat.ui.ghost_maze import art
from nightcat.ui.messages import Message
from nightcat.ui.words import counted

STORY = (
    "Somewhere in the dark there is a way out.",
    "Something follows, and walls do not stop it.",
)
OBJECTIVE = "Find the green door."
WHISPERING, WEEPING = "Blinky whispers", "Inky weeps"
LESSONS = (
    Message("Find the green door. You can see only as far as your own light.", art.door),
    Message("Blinky comes straight for you. Walls slow it, but do not stop it.", art.blinky),
    Message("Spikes shiver before they spring. Wait for them, if Blinky lets you.", art.spikes),
    Message("Colour is your health. When the world turns grey, the run is lost.", art.flame),
    Message("Amber lights are signs. They always point the shortest way out.", art.signpost),
    Message("Inky is harmless. Follow the weeping: it comes from about halfway.", art.inky),
)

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


def inscription(sign: Sign, index: int) -> tuple[str, str]:
    """The direction comes first, for those who do not break their stride."""
    aside = (
        "You can smell the rain." if sign.steps <= _NEARLY_THERE else _ASIDES[index % len(_ASIDES)]
    )
    heading = f"Go {_BEARINGS[sign.east, sign.south]}."
    return heading, f"{counted(sign.steps, 'pace')} to the door. {aside}"
