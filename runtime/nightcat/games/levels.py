"""Levels as the game takes them: of a mode that it has, with rules that the mode accepts."""

from collections.abc import Iterable, Mapping
from pathlib import Path

from nightcat.games.registry import MODES
from nightcat_maze.files import LevelFile, read_level


def open_level(name_or_path: str | Path, mode: str | None = None) -> LevelFile:
    """A shipped level or a file. Raises LevelError, with everything that is wrong with it.

    `mode` is for a file that names none.
    """
    return read_level(name_or_path, _refusals, mode)


def _refusals(mode: str, rules: Mapping[str, float]) -> Iterable[tuple[str, str]]:
    if mode not in MODES:
        return [("mode", f"This version cannot play {mode}. Choose from: {', '.join(MODES)}.")]
    return MODES[mode].rules.mistakes(rules).items()
