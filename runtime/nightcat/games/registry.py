"""Finds each game that `nightcat_maze.modes` lists, in the folder that has its name."""

from importlib import import_module
from types import ModuleType
from typing import TYPE_CHECKING

from nightcat.sim.mode import Mode
from nightcat_maze import modes

if TYPE_CHECKING:
    from nightcat.games.plugin import Plugin


def _module(game: str, name: str) -> ModuleType:
    return import_module(f"nightcat.games.{game.replace('-', '_')}.{name}")


MODES: dict[str, Mode] = {game: _module(game, "sim").MODE for game in modes.MODES}
"""Each game's rules and bots, by its name."""


def plugin_of(game: str) -> "Plugin":
    """Imported only when asked for, so that a run with no window loads no drawing code."""
    plugin: Plugin = _module(game, "plugin").PLUGIN
    return plugin
