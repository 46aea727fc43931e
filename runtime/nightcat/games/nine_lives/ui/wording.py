"""What Nine Lives says during a run, true for any level."""

import re

from nightcat.games.nine_lives.sim.cats import Phase
from nightcat.games.nine_lives.sim.events import EventKind
from nightcat.games.nine_lives.sim.snapshot import NineLivesSnapshot
from nightcat.games.nine_lives.ui import art
from nightcat.sim.core import Event
from nightcat.ui import icons
from nightcat.ui.canvas import Canvas
from nightcat.ui.hud.messages import Message
from nightcat.ui.theme import GOLD, ROSE
from nightcat.ui.widgets.action_buttons import button_name
from nightcat.ui.words import counted
from nightcat_maze.stealth import PROMPT_BUTTONS

STORY = (
    "The Night Cat has nine lives, and each night that you escape costs it one. "
    "But the light you see by is the light they see you by."
)
LESSONS = (
    Message("Take every fish, then reach the gate. The golden fish is a bonus.", icons.FISH),
    Message("Red light is a cat's gaze. A ? means hide, and a ! means run.", art.SEEN),
    Message("Shade your lantern to creep by, but keep out of candlelight.", art.SHADE),
    Message("A flare dazzles near cats, but draws far ones. Shrines refill oil.", art.FLARE),
    Message("Bones crack unless you shade. Roll yarn to lure a cat away.", art.YARN),
    Message("Only you fit through a grate. Only cats fit through a flap.", art.GRATE),
)
NOTICE_SECONDS, LETTERS_A_SECOND = 2.0, 14
"""A player who is also steering takes this long to notice a line, and reads at this rate."""

_BUTTON = re.compile(r"\{(" + "|".join(PROMPT_BUTTONS) + r")\}")
_LURES = {
    Phase.ASLEEP: "Creep up shaded, and flare at the beacon beside the Night Cat",
    Phase.PROWLING: "Lure the Night Cat into a beacon's ring, then flare",
    Phase.FURIOUS: "Draw it to the last beacon with your light, then flare",
}
_SCORCHED = {
    Phase.PROWLING: "Scorched! The Night Cat is up, and prowling.",
    Phase.FURIOUS: "Scorched! Now it hears your light through walls.",
    Phase.BEATEN: "The last beacon burns. The Night Cat is only a kitten!",
}


def reading_seconds(text: str) -> float:
    return NOTICE_SECONDS + len(text) / LETTERS_A_SECOND


def objective(game: NineLivesSnapshot) -> str:
    if game.gate_open:
        return "Reach the gate!"
    if (lure := _LURES.get(game.phase or Phase.BEATEN)) is None:
        return "Take every fish, then the gate"
    if game.fish_wanted:
        return f"Feed a beacon: {game.fish_wanted} more fish"
    return lure if game.oil else "Fetch a drop of oil from a candle shrine"


def lesson(canvas: Canvas, game: NineLivesSnapshot, event: Event) -> Message | None:
    """What must stay until it has been read."""
    if event.kind == EventKind.PROMPTED:
        prompt = game.prompts[event.index][1]
        text = _BUTTON.sub(lambda found: button_name(canvas, found[1]), prompt)
        icon = art.FLARE if "{flare}" in prompt else art.SHADE if "{shade}" in prompt else None
        return Message(text, icon or icons.GHOST, seconds=reading_seconds(text), whole=True)
    if event.kind == EventKind.BEACON_LIT and game.phase in _SCORCHED:
        text = _SCORCHED[game.phase]
        return Message(text, art.BEACON, GOLD, reading_seconds(text))
    return None


def message(game: NineLivesSnapshot, event: Event) -> Message | None:
    """Most events are told well enough by the scene."""
    match event.kind:
        case EventKind.HIT:
            icon = art.CATS[game.cats[event.index].kind]
            return Message(f"Ouch! {counted(game.hearts, 'heart')} left.", icon, ROSE)
        case EventKind.GOLDEN_TAKEN:
            return Message("The golden fish! Now get it home.", art.GOLDEN_FISH, GOLD)
        case EventKind.GATE_SHUT:
            left = len(game.fish_left)
            task = f"Take {left} more fish" if left else "Light every beacon"
            return Message(f"The gate is shut. {task}.", icons.GATE)
        case EventKind.GATE_OPENED:
            return Message("The gate is open!", icons.GATE, GOLD, 4.0)
        case EventKind.NO_OIL if game.rules.oil:
            cure = " A candle shrine gives a drop." if game.shrines else ""
            return Message(f"No oil left.{cure}", art.NO_DROP, ROSE)
        case EventKind.REFILLED:
            return Message("A drop of oil.", art.DROP, seconds=1.6)
        case EventKind.MOON_COMING:
            return Message("The moon is coming out. Get behind a wall!", art.SEEN, ROSE)
        case EventKind.BEACONS_FED:
            return Message("A beacon is fed, and ready to light.", art.BEACON, GOLD)
        case EventKind.BEACON_UNFED:
            return Message(f"The beacon wants {game.fish_wanted} more fish.", art.BEACON, ROSE)
        case EventKind.BEACON_MISSED:
            return Message("The Night Cat must be inside the ring.", art.BEACON, ROSE)
        case EventKind.WON:
            return Message("You slip through the gate!", icons.GHOST, GOLD, 1.2)
        case EventKind.LOST:
            return Message("Caught!", icons.CAT, ROSE, 1.2)
    return None
