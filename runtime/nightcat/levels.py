"""Levels as the game takes them: of a mode that it has, with rules that the mode accepts."""

from pathlib import Path

from nightcat.sim.modes import MODES
from nightcat_maze.files import LevelFile, read_level
from nightcat_maze.problems import LevelError, Problem


def open_level(name_or_path: str | Path) -> LevelFile:
    """A shipped level or a file. Raises LevelError, with everything that is wrong with it."""
    file = read_level(name_or_path)
    mode = MODES.get(file.level.mode)
    if mode is None:
        message = f"This version cannot play {file.level.mode}. Set mode to: {', '.join(MODES)}."
        raise LevelError(str(file.path), [Problem(0, 0, message)])
    if mistakes := mode.rules.mistakes(file.level.rules):
        raise LevelError(str(file.path), [file.rule_problem(*item) for item in mistakes.items()])
    return file


def shipped(mode: str) -> list[str]:
    """The slugs of a mode's own levels: the flagship, then by rising difficulty."""
    return list(MODES[mode].levels)
