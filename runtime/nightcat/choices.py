"""The mazes that the menus offer, each as the command line would have chosen it."""

import datetime
import secrets
from collections.abc import Callable, Container
from dataclasses import replace
from pathlib import Path

from nightcat.commands.options import Choice, choose
from nightcat.replay.model import Replay
from nightcat.sim.core import Setup
from nightcat.sim.modes import DEFAULT_MODE

SHORT_SEEDS = range(100_000, 1_000_000)
"""Few enough digits to read out to a friend."""
FIRST_DAILY_YEAR = 2000


def fresh_seed() -> int:
    return secrets.choice(SHORT_SEEDS)


def seeded(choice: Choice) -> Choice:
    """With a seed of its own, unless the player gave one."""
    return choice if choice.seed_given else replace(choice, setup=choice.with_seed(fresh_seed()))


def shipped_level(current: Choice, slug: str) -> Choice:
    picked = seeded(choose(slug))
    setup = replace(current.setup, level=picked.setup.level, seed=picked.setup.seed)
    return replace(picked, setup=setup)


def new_maze(current: Choice) -> Choice:
    return _random_maze(current, fresh_seed())


def maze_of_the_day(current: Choice, day: datetime.date | None = None) -> Choice:
    """The same for everyone: its seed is the date, and its size the usual one."""
    seed = int((day or datetime.date.today()).strftime("%Y%m%d"))
    return _random_maze(replace(current, size=None), seed)


def day_of(seed: int) -> datetime.date | None:
    """The day whose maze has this seed, if there is one."""
    try:
        day = datetime.date(seed // 10_000, seed // 100 % 100, seed % 100)
    except (ValueError, OverflowError):
        return None
    return day if day.year >= FIRST_DAILY_YEAR else None


def other_game(current: Choice, mode: str, restore: Callable[[Setup], Setup]) -> Choice:
    """`restore` sets it up as it last was."""
    choice = seeded(choose(mode=mode, difficulty=current.setup.difficulty))
    return replace(choice, setup=restore(choice.setup))


def remembered(choice: Choice, last: Setup, given: Container[str]) -> Choice:
    """With the last setup, except for the options that were `given` on the command line."""
    setup = choice.setup
    if "players" not in given:
        # AI players are counted among the players, so neither number means much without the other.
        ai = setup.ai if "ai" in given else last.ai
        setup = replace(setup, players=max(last.players, ai), ai=ai)
    for name in ("difficulty", "options"):
        if name not in given:
            setup = replace(setup, **{name: getattr(last, name)})
    return replace(choice, setup=setup)


def of_replay(replay: Replay, file: Path) -> Choice:
    level = replay.setup.level
    if replay.generated:
        return Choice(replay.setup, seed_given=True, size=(level.width, level.height))
    return Choice(replay.setup, seed_given=True, path=file)


def share_command(setup: Setup) -> str:
    """What a friend types to get this random maze."""
    level = setup.level
    words = ["nightcat play --random", f"--seed {setup.seed} --size {level.width}x{level.height}"]
    if level.mode != DEFAULT_MODE:
        words.append(f"--mode {level.mode}")
    return " ".join(words)


def _random_maze(current: Choice, seed: int) -> Choice:
    setup = replace(current.setup, seed=seed, level=current.mode.random_level(seed, current.size))
    return Choice(setup, seed_given=True, size=current.size)
