"""The rules, cats and bots of Night Cat Maze."""

from nightcat.games.night_cat.sim.cats import Cat
from nightcat.games.night_cat.sim.game import EventKind, Fish, NightCatGame
from nightcat.games.night_cat.sim.mode import MODE
from nightcat.games.night_cat.sim.rules import NightCatRules

__all__ = ["MODE", "Cat", "EventKind", "Fish", "NightCatGame", "NightCatRules"]
