"""The Python API: read, make and try levels. It needs no window and no Blender.

Later releases keep everything in `__all__` working. Every other module is internal.
"""

from pathlib import Path
from typing import Any

from nightcat.levels import open_level
from nightcat.sim.core import DIFFICULTIES, Setup
from nightcat.sim.modes import DEFAULT_MODE, MODES
from nightcat.sim.trials import Tally, run_trial
from nightcat_maze.errors import UserError
from nightcat_maze.level import Level
from nightcat_maze.writer import to_toml

__all__ = ["Level", "UserError", "load_level", "random_level", "simulate", "to_toml"]


def load_level(name_or_path: str | Path) -> Level:
    """A shipped level, or a file in any of the level formats. Raises UserError if it is bad."""
    return open_level(name_or_path).level


def random_level(
    seed: int, *, size: tuple[int, int] | None = None, mode: str = DEFAULT_MODE
) -> Level:
    """The maze that `nightcat play --random` gives for this seed, size and mode."""
    _require("mode", mode, tuple(MODES))
    return MODES[mode].random_level(seed, size)


def simulate(
    level: Level, *, bot: str = "careful", runs: int = 1, seed: int = 1, difficulty: str = "normal"
) -> dict[str, Any]:
    """One bot's runs, with seeds that count up. The keys are those of `simulate --json`."""
    _require("difficulty", difficulty, DIFFICULTIES)
    if runs < 1:
        raise UserError("runs must be 1 or more.")
    trials = [run_trial(Setup(level, seed + run, difficulty), bot) for run in range(runs)]
    return Tally(trials).as_json()


def _require(name: str, value: str, choices: tuple[str, ...]) -> None:
    if value not in choices:
        raise UserError(f"There is no {name} {value!r}. Choose from: {', '.join(choices)}.")
