"""The rules, cats and bots of Night Cat Maze."""

from nightcat.games.night_cat.sim.game import NightCatGame
from nightcat.games.night_cat.sim.mode import MODE
from nightcat.games.night_cat.sim.rules import NightCatRules
from nightcat.games.night_cat.sim.snapshot import Cat, EventKind, Fish, NightCatSnapshot

__all__ = ["MODE", "Cat", "EventKind", "Fish", "NightCatGame", "NightCatRules", "NightCatSnapshot"]
