"""The Python API: read, make and try levels. It needs no window and no Blender.

Later releases keep everything in `__all__` working. Every other module is internal.
"""

import os
from collections.abc import Collection, Mapping
from dataclasses import replace
from numbers import Integral, Real
from pathlib import Path
from reprlib import repr as shown
from typing import Any

from nightcat.desktop.user_levels import find_level
from nightcat.games.registry import MODES
from nightcat.sim.core import DIFFICULTIES, Setup
from nightcat.sim.trials import Tally, run_trial
from nightcat_maze import writer
from nightcat_maze.errors import UserError
from nightcat_maze.files import check_grid, parse_level
from nightcat_maze.generator import check_seed
from nightcat_maze.level import LegendEntry, Level
from nightcat_maze.modes import DEFAULT_MODE
from nightcat_maze.reading.legend import character_fault

__all__ = ["Level", "UserError", "load_level", "random_level", "simulate", "to_toml"]


def load_level(name_or_path: str | Path) -> Level:
    """A shipped or installed level, a level file, or a pack. Raises UserError if it is bad."""
    if not isinstance(name_or_path, str | os.PathLike):
        raise _wrong("name_or_path", name_or_path, "a shipped level's name, or a path")
    return find_level(name_or_path).level


def random_level(
    seed: int, *, size: tuple[int, int] | None = None, mode: str = DEFAULT_MODE
) -> Level:
    """The maze that `nightcat play --random` gives for this seed, size and mode."""
    _require("mode", mode, MODES)
    check_seed(seed := _whole("seed", seed))
    return MODES[mode].random_level(seed, _size(size))


def to_toml(level: Level) -> str:
    """A commented file that reads back as the same level."""
    return writer.to_toml(_plain(level))


def simulate(
    level: Level, *, bot: str = "careful", runs: int = 1, seed: int = 1, difficulty: str = "normal"
) -> dict[str, Any]:
    """One bot's runs, with seeds that count up. The keys are those of `simulate --json`."""
    level, runs, seed = _plain(level), _whole("runs", runs), _whole("seed", seed)
    _require("mode", level.mode, MODES)
    _require("bot", bot, MODES[level.mode].bots)
    _require("difficulty", difficulty, DIFFICULTIES)
    if runs < 1:
        raise UserError("runs must be 1 or more.")
    check_grid(level)
    if level.legend:
        parse_level(writer.to_toml(level), "to_toml(level)")
    mode = MODES[level.mode]
    trials = [run_trial(mode, Setup(level, seed + run, difficulty), bot) for run in range(runs)]
    return Tally(trials).as_json()


def _plain(level: Level) -> Level:
    """A level that a program has put together, in Python's own types."""
    if not isinstance(level, Level):
        raise _wrong("level", level, "a Level, such as load_level() and random_level() give")
    rows, rules = level.rows, level.rules
    is_list = isinstance(rows, Collection) and not isinstance(rows, str)
    if not (is_list and all(isinstance(row, str) for row in rows)):
        raise _wrong("A level's rows", rows, "a tuple of strings, one for each row")
    if not (isinstance(rules, Mapping) and all(isinstance(key, str) for key in rules)):
        raise _wrong("A level's rules", rules, "a dict of names and numbers")
    theme = "" if level.theme is None else level.theme
    texts = {"name": level.name, "mode": level.mode, "theme": theme, "idea": level.idea}
    for name, text in texts.items():
        if not isinstance(text, str):
            raise _wrong(f"A level's {name}", text, "a string")
    numbers = {key: _number(f"The rule {key}", value) for key, value in rules.items()}
    seed = _whole("A level's seed", level.seed)
    order = None if level.order is None else _number("A level's order", level.order)
    _check_legend(level)
    return replace(level, rows=tuple(rows), seed=seed, rules=numbers, order=order).settled()


def _check_legend(level: Level) -> None:
    legend, placed = level.legend, level.placed
    if not isinstance(legend, Mapping) or not all(
        isinstance(key, str) and isinstance(entry, LegendEntry) for key, entry in legend.items()
    ):
        raise _wrong("A level's legend", legend, "a dict of characters and a level's entries")
    if fault := next(filter(None, map(character_fault, legend)), None):
        raise UserError(f"In a level's legend, {fault}")
    if not isinstance(placed, Mapping) or not all(map(_is_placing, placed.items())):
        raise _wrong("A level's placed", placed, "a dict of (column, row) and characters")


def _is_placing(item: object) -> bool:
    match item:
        case ((Integral(), Integral()), str()):
            return True
    return False


def _size(size: Any) -> tuple[int, int] | None:
    if size is None:
        return None
    if isinstance(size, str | bytes) or not isinstance(size, Collection) or len(size) != 2:
        raise _wrong("size", size, "a width and a height, such as (21, 15)")
    width, height = size
    return _whole("The width", width), _whole("The height", height)


def _number(name: str, value: object) -> float:
    """numpy's numbers count as numbers."""
    if not isinstance(value, Real):
        raise _wrong(name, value, "a number")
    return int(value) if isinstance(value, Integral) else float(value)


def _whole(name: str, value: object) -> int:
    if isinstance(value, Integral) or (isinstance(value, Real) and float(value).is_integer()):
        return int(_number(name, value))
    raise _wrong(name, value, "a whole number")


def _require(name: str, value: object, choices: Collection[str]) -> None:
    if not (isinstance(value, str) and value in choices):
        raise UserError(f"There is no {name} {shown(value)}. Choose from: {', '.join(choices)}.")


def _wrong(name: str, value: object, wanted: str) -> UserError:
    return UserError(f"{name} cannot be {shown(value)}. Give {wanted}.")
