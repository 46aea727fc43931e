"""What a run is of, and the mazes that the menus offer."""

import datetime
import secrets
from collections.abc import Container
from dataclasses import dataclass, replace
from pathlib import Path

from nightcat.session.replay.model import Replay
from nightcat.sim.core import Setup
from nightcat.sim.mode import Mode, Size

SHORT_SEEDS = range(100_000, 1_000_000)
"""Few enough digits to read out to a friend."""
FIRST_DAILY_YEAR = 2000


@dataclass(frozen=True)
class RunConfig:
    """What to play, as the command line or a menu asked for it."""

    mode: Mode
    setup: Setup
    """Ready to play. Without --seed it has DEFAULT_SEED, so that results can be repeated."""
    seed_given: bool = False
    """If False, a command for players should draw a fresh seed and call `with_seed`."""
    path: Path | None = None
    """The level's file. None for a random maze."""
    size: Size | None = None
    """--size, for a random maze. None means the mode's usual size."""
    mode_given: str | None = None
    """--mode, which a file that names no mode needs whenever it is read again."""

    @property
    def random(self) -> bool:
        return self.path is None

    @property
    def renews(self) -> bool:
        """Whether each run gets a new maze."""
        return self.random and self.mode.fresh_mazes

    def with_seed(self, seed: int) -> Setup:
        """The same run with another seed, which for a random maze means another maze."""
        if seed == self.setup.seed or not self.random:
            return replace(self.setup, seed=seed)
        return replace(self.setup, seed=seed, level=self.mode.random_level(seed, self.size))


def fresh_seed() -> int:
    return secrets.choice(SHORT_SEEDS)


def seeded(config: RunConfig) -> RunConfig:
    """With a seed of its own, unless the player gave one."""
    return config if config.seed_given else replace(config, setup=config.with_seed(fresh_seed()))


def new_maze(current: RunConfig) -> RunConfig:
    return _random_maze(current, fresh_seed())


def maze_of_the_day(current: RunConfig, day: datetime.date | None = None) -> RunConfig:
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


def remembered(config: RunConfig, last: Setup, given: Container[str]) -> RunConfig:
    """With the last setup, except for the options that were `given` on the command line."""
    setup = config.setup
    if "players" not in given:
        # AI players are counted among the players, so neither number means much without the other.
        ai = setup.ai if "ai" in given else last.ai
        setup = replace(setup, players=max(last.players, ai), ai=ai)
    for name in ("difficulty", "options"):
        if name not in given:
            setup = replace(setup, **{name: getattr(last, name)})
    return replace(config, setup=setup)


def of_replay(replay: Replay, file: Path) -> RunConfig:
    level = replay.setup.level
    if replay.generated:
        return RunConfig(
            replay.mode, replay.setup, seed_given=True, size=(level.width, level.height)
        )
    return RunConfig(replay.mode, replay.setup, seed_given=True, path=file)


def _random_maze(current: RunConfig, seed: int) -> RunConfig:
    setup = replace(current.setup, seed=seed, level=current.mode.random_level(seed, current.size))
    return RunConfig(current.mode, setup, seed_given=True, size=current.size)
