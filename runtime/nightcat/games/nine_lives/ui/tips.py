"""What caught the ghost, and what would have helped."""

from nightcat.games.nine_lives.sim.cats import Cat, CatState, Phase
from nightcat.games.nine_lives.sim.snapshot import NineLivesSnapshot
from nightcat_maze.stealth import CatKind

_NAMES = {
    CatKind.STALKER: "A stalker",
    CatKind.SLEEPER: "A sleeper",
    CatKind.AMBUSHER: "An ambusher",
    CatKind.NIGHT_CAT: "The Night Cat",
}
_HABITS = {
    CatKind.STALKER: "A hunting cat is faster than you. Turn a corner, shade, and slip away.",
    CatKind.SLEEPER: "Light and noise wake it. Shade your lantern well before you creep past.",
    CatKind.AMBUSHER: "It runs to where you are heading. When a cat hunts you, change your way.",
    CatKind.NIGHT_CAT: "It sees farther than any cat. Keep a wall between you until you flare.",
}
_PHASES = {
    Phase.ASLEEP: "Stay shaded all the way to it, so that the bones do not crack.",
    Phase.FURIOUS: "It hears your light through walls. Stay shaded until you reach the beacon.",
}
_MOON = "The moon shows you up, shaded or not. When it brightens, get behind a wall."
_CANDLE = "Candles and lamps show you up, shaded or not. Pass them when no cat is looking."
_FLARE = "You still had oil. A flare dazzles a cat that is close, and you can drift through it."


def catcher(game: NineLivesSnapshot) -> Cat:
    """It is touching the ghost. Another may be too, but harmlessly."""
    x, z = game.player.x, game.player.z
    harmless = (CatState.DAZZLED, CatState.PLAYING, CatState.BEATEN)
    return min(game.cats, key=lambda cat: (cat.state in harmless, cat.distance_to(x, z)))


def blame(game: NineLivesSnapshot) -> str:
    return f"{_NAMES[catcher(game).kind]} caught you."


def tip(game: NineLivesSnapshot) -> str:
    kind = catcher(game).kind
    if game.moonlight == 1:
        return _MOON
    if game.exposed and game.shaded:
        return _CANDLE
    if kind is CatKind.NIGHT_CAT and game.phase in _PHASES:
        return _PHASES[game.phase]
    return _FLARE if kind is CatKind.STALKER and game.oil else _HABITS[kind]
