"""Everything that Night Cat Maze says, true for any number of relics and cats."""

from nightcat.games.night_cat.sim import EventKind, NightCatSnapshot
from nightcat.sim.core import Event
from nightcat.ui import icons
from nightcat.ui.hud.messages import Message
from nightcat.ui.theme import GOLD, ROSE
from nightcat.ui.words import counted, spelt

LESSONS = (
    Message("You are the little ghost, with one lantern to see by.", icons.GHOST),
    Message("Walk into every fish relic to take it. Each makes the cat faster.", icons.FISH),
    Message("The cat hunts you when you are near. Lead it round a loop.", icons.CAT),
    Message("Its touch costs a heart, then shields you for a moment. Run!", icons.HEART),
    Message("The last relic opens the blood gate. Reach it to escape.", icons.GATE),
)


def story(game: NightCatSnapshot) -> str:
    relics, cats = len(game.fish), len(game.cats)
    threat = "a cat" if cats == 1 else f"{spelt(cats)} cats"
    prize = "the cursed fish relic" if relics == 1 else f"the {spelt(relics)} cursed fish relics"
    task = f"Gather {prize}, then slip out through" if relics else "Find your way out through"
    return f"A haunted maze, one small lantern, and {threat} on your trail. {task} the blood gate."


def objective(game: NightCatSnapshot) -> str:
    if game.gate_open:
        return "Reach the blood gate!"
    return f"Find {counted(len(game.fish), 'relic')}, then the gate"


def greeting(game: NightCatSnapshot) -> Message:
    task = "Reach the gate" if game.gate_open else f"Find {counted(len(game.fish), 'relic')}"
    threat = "cat" if len(game.cats) == 1 else "cats"
    return Message(f"{task}. Beware the {threat}!", icons.GHOST, seconds=3.5)


def message(game: NightCatSnapshot, event: Event) -> Message:
    left = len(game.fish) - game.taken
    hearts = counted(game.hearts, "heart")
    messages: dict[str, Message] = {
        EventKind.PICKED_UP: Message(f"Relic found! {left} to go.", icons.FISH, GOLD),
        EventKind.HIT: Message(f"Ouch! {hearts} left. Run!", icons.CAT, ROSE),
        EventKind.GATE_SHUT: Message(
            f"The gate is shut. Find {counted(left, 'more relic')}.", icons.GATE
        ),
        EventKind.GATE_OPENED: Message(
            "Last relic! The blood gate is open!", icons.GATE, GOLD, 4.5
        ),
        EventKind.WON: Message("You slip through the gate!", icons.GHOST, GOLD, 1.2),
        EventKind.LOST: Message("The cat has caught you!", icons.CAT, ROSE, 1.2),
    }
    return messages[event.kind]
