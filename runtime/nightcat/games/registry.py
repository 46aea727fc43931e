"""Finds each game that `nightcat_maze.modes` lists, in the folder that has its name.

Levels are opened here too, as only a game knows which rules a level may set.
"""

from collections.abc import Iterable, Mapping
from importlib import import_module
from pathlib import Path
from types import ModuleType
from typing import TYPE_CHECKING

from nightcat.sim.mode import Mode
from nightcat_maze import modes
from nightcat_maze.files import LevelFile, read_level

if TYPE_CHECKING:
    from nightcat.ui.plugin import Plugin


def _module(game: str, name: str) -> ModuleType:
    return import_module(f"nightcat.games.{game.replace('-', '_')}.{name}")


MODES: dict[str, Mode] = {game: _module(game, "sim").MODE for game in modes.MODES}
"""Each game's rules and bots, by its name."""


def plugin_of(game: str) -> "Plugin":
    """Imported only when asked for, so that a run with no window loads no drawing code."""
    plugin: Plugin = _module(game, "plugin").PLUGIN
    return plugin


def open_level(name_or_path: str | Path, mode: str | None = None) -> LevelFile:
    """A shipped level or a file. Raises LevelError, with everything that is wrong with it.

    `mode` is for a file that names none.
    """
    return read_level(name_or_path, _refusals, mode)


def _refusals(mode: str, rules: Mapping[str, float]) -> Iterable[tuple[str, str]]:
    if mode not in MODES:
        return [("mode", f"This version cannot play {mode}. Choose from: {', '.join(MODES)}.")]
    return MODES[mode].rules.mistakes(rules).items()
