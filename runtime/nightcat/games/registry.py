"""Finds each game that `nightcat_maze.modes` lists, in the folder that has its name.

Levels are opened here too, as only a game knows which rules a level may set.
"""

from collections.abc import Callable, Iterable, Mapping
from importlib import import_module
from pathlib import Path
from types import ModuleType
from typing import TYPE_CHECKING

from nightcat.session.library import Library, shipped_names
from nightcat.session.packs.files import pack_named, packed_level
from nightcat.sim.mode import Mode
from nightcat_maze import modes
from nightcat_maze.files import LevelFile, read_level, shipped_levels
from nightcat_maze.problems import LevelError, Problem

if TYPE_CHECKING:
    from nightcat.ui.plugin import Plugin
    from nightcat.ui.shell import GameCard


def _module(game: str, name: str) -> ModuleType:
    return import_module(f"nightcat.games.{game.replace('-', '_')}.{name}")


MODES: dict[str, Mode] = {game: _module(game, "sim").MODE for game in modes.MODES}
"""Each game's rules and bots, by its name."""


def plugin_of(game: str) -> "Plugin":
    """Imported only when asked for, so that a run with no window loads no drawing code."""
    plugin: Plugin = _module(game, "plugin").PLUGIN
    return plugin


def card_of(game: str) -> "GameCard":
    """Apart from its plugin, so that a title loads no other game's drawing code."""
    card: GameCard = _module(game, "card").CARD
    return card


def open_level(
    name_or_path: str | Path, mode: str | None = None, *, check_art: bool = True
) -> LevelFile:
    """A shipped level, a file, PACK or PACK:LEVEL. Raises LevelError, with all that is wrong.

    `mode` is for a file that names none.
    """
    packed = None if str(name_or_path) in shipped_levels() else pack_named(name_or_path)
    if packed is None:
        return read_level(name_or_path, _refusals, mode)
    level = packed_level(*packed, check_files=check_art)
    if problems := [Problem(0, 0, message) for _, message in _refusals(level.mode, level.rules)]:
        raise LevelError(str(name_or_path), problems)
    return LevelFile(level, packed[0], ())


def default_level(mode: str) -> str | None:
    """The shipped level of the game's name, or else its first. With none, mazes are random."""
    names = shipped_names(mode)
    return mode if mode in names else next(iter(names), None)


def library(
    folder: Path | None = None,
    pack: Path | None = None,
    locked: Callable[[str], bool] | None = None,
) -> Library:
    """A pack's art is checked only when one of its levels is picked, so that listing is quick."""
    return Library(lambda address: open_level(address, check_art=False).level, folder, pack, locked)


def _refusals(mode: str, rules: Mapping[str, float]) -> Iterable[tuple[str, str]]:
    if mode not in MODES:
        return [("mode", f"This version cannot play {mode}. Choose from: {', '.join(MODES)}.")]
    return MODES[mode].rules.mistakes(rules).items()
