"""The mazes that the menus offer, each as the command line would have chosen it."""

import datetime
import secrets
from dataclasses import replace

from nightcat.commands.options import Choice, choose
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
    setup = current.setup
    return choose(
        slug, seed=fresh_seed(), players=setup.players, ai=setup.ai, difficulty=setup.difficulty
    )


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


def other_game(current: Choice, mode: str) -> Choice:
    return choose(mode=mode, seed=fresh_seed(), difficulty=current.setup.difficulty)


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
