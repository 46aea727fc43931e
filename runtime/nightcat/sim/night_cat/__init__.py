"""The rules, cats and bots of Night Cat Maze."""

from nightcat.sim.night_cat.cats import Cat
from nightcat.sim.night_cat.game import Fish, Happened, NightCatGame
from nightcat.sim.night_cat.mode import MODE
from nightcat.sim.night_cat.rules import NightCatRules

__all__ = ["MODE", "Cat", "Fish", "Happened", "NightCatGame", "NightCatRules"]
