"""The rules, cats and bots of Nine Lives."""

from nightcat.games.nine_lives.sim.cats import HARMLESS, Cat, CatState, Phase
from nightcat.games.nine_lives.sim.events import EventKind
from nightcat.games.nine_lives.sim.game import NineLivesGame
from nightcat.games.nine_lives.sim.mode import MODE
from nightcat.games.nine_lives.sim.rules import NineLivesRules
from nightcat.games.nine_lives.sim.snapshot import NineLivesSnapshot, Star

__all__ = [
    "HARMLESS",
    "MODE",
    "Cat",
    "CatState",
    "EventKind",
    "NineLivesGame",
    "NineLivesRules",
    "NineLivesSnapshot",
    "Phase",
    "Star",
]
