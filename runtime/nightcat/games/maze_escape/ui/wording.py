"""Everything that Maze Escape says."""

from nightcat.games.maze_escape.sim import (
    NUISANCES,
    Aim,
    EventKind,
    Kind,
    MazeEscapeSnapshot,
    Player,
    Status,
)
from nightcat.games.maze_escape.ui import art
from nightcat.games.maze_escape.ui.art import ICONS
from nightcat.sim.core import Event
from nightcat.ui.hud.messages import Message
from nightcat.ui.theme import GOLD, ROSE

TAGLINE = "Everyone gets out, or nobody wins."
LEGEND = {
    Kind.SPINACH: ("Spinach", "Resist holes"),
    Kind.CARROT: ("Carrot", "Run faster"),
    Kind.SWORD: ("Sword", "Cut holes"),
    Kind.ICE: ("Ice cube", "Freeze a hole"),
    Kind.POOP: ("Poop", "Slows you"),
    Kind.WINE: ("Wine", "Flips controls"),
}
LESSONS = (
    Message("Get every player to the green exit. Leaving is final.", art.PORTAL),
    Message("Black holes chase whoever is nearest. Lead them round a block.", art.HOLE),
    Message("Touch a fallen teammate to lift them out. The exit waits for them.", art.GHOSTS[1]),
    Message("Spinach keeps holes off you. Carrots speed you up.", ICONS[Kind.SPINACH]),
    Message("A sword splits a hole, then ends its halves. Ice freezes one.", ICONS[Kind.SWORD]),
    Message("Go round the poop, which slows you, and the wine, which flips you.", ICONS[Kind.POOP]),
)
_AIMS = {
    Aim.EXIT: "To the exit",
    Aim.ITEM: "After an item",
    Aim.RESCUE: "To the rescue!",
    Aim.ARM: "Arming to help",
    Aim.WAIT: "Waits for you",
}
_PICKUPS = {
    Kind.SPINACH: "{} is too big to swallow!",
    Kind.CARROT: "{} speeds up!",
    Kind.SWORD: "{} has a sword. Charge!",
    Kind.ICE: "{} freezes the nearest hole!",
    Kind.POOP: "{} stepped in something...",
    Kind.WINE: "{} is tipsy: controls reversed!",
}
_MINOR_SECONDS = 1.8
_NEAR_EXIT = 15.0


def name(player: Player) -> str:
    return f"{'AI' if player.ai else 'Player'} {player.slot + 1}"


def state(game: MazeEscapeSnapshot, player: Player) -> str:
    if player.status is Status.ESCAPED:
        return "Escaped!"
    if player.status is Status.FALLEN:
        return "Swallowed" if game.outcome else "Needs help!"
    if player.ai:
        on_its_way = player.aim is Aim.WAIT and player.distance_to(*game.exit) > _NEAR_EXIT
        return _AIMS[Aim.EXIT if on_its_way else player.aim]
    return "Go and help!" if game.players_who_are(Status.FALLEN) else "Find the exit"


def greeting(game: MazeEscapeSnapshot) -> Message:
    who = "Get" if len(game.players) == 1 else "Get everyone"
    return Message(f"{who} to the green exit!", art.PORTAL, art.MINT)


def message(game: MazeEscapeSnapshot, event: Event) -> Message | None:
    """An AI player's pickups go unsaid: the people have enough to read."""
    if event.kind == EventKind.PICKED_UP:
        kind, taker = game.items[event.index].kind, game.players[game.items[event.index].taken_by]
        paint = ROSE if kind in NUISANCES else GOLD
        said = Message(_PICKUPS[kind].format(name(taker)), ICONS[kind], paint, _MINOR_SECONDS)
        return None if taker.ai else said
    if event.kind in (EventKind.FELL, EventKind.REVIVED, EventKind.ESCAPED):
        return _news_of(game, game.players[event.index], event.kind)
    fallen = " and ".join(map(name, game.players_who_are(Status.FALLEN)))
    messages: dict[str, Message] = {
        EventKind.EXIT_SHUT: Message(f"The exit is shut. Rescue {fallen} first!", art.PORTAL, ROSE),
        EventKind.HOLES_WOKE: Message("The black holes are awake!", art.HOLE, art.ORCHID),
        EventKind.SPLIT: Message("Split in two! Cut the halves.", ICONS[Kind.SWORD], GOLD),
        EventKind.REMOVED: Message("One hole is gone for good!", ICONS[Kind.SWORD], GOLD),
    }
    return messages.get(event.kind)


def _news_of(game: MazeEscapeSnapshot, player: Player, kind: str) -> Message:
    who, icon = name(player), art.GHOSTS[player.slot]
    if kind == EventKind.FELL:
        plea = "" if game.outcome else " A touch brings them back."
        return Message(f"{who} fell in!{plea}", icon, ROSE, 3.5)
    news = "is back!" if kind == EventKind.REVIVED else "escaped!"
    return Message(f"{who} {news}", icon, art.MINT)
