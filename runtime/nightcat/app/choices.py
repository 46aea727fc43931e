"""What a level or a game that is picked in a menu becomes, given what is up now."""

from dataclasses import replace

from nightcat.games.registry import MODES, default_level, open_level
from nightcat.session import run_config
from nightcat.session.run_config import RunConfig
from nightcat.session.saved.preferences import Preferences
from nightcat.session.saved.progress import Progress
from nightcat.sim.core import Setup
from nightcat_maze.files import LevelFile


class Choices:
    def __init__(self, preferences: Preferences, progress: Progress) -> None:
        self._progress = progress
        self._preferences = preferences
        self._left: dict[str, RunConfig] = {}
        """By game, what was up when the player last left it."""

    def level(self, address: str, current: RunConfig) -> RunConfig:
        file = open_level(address)
        if MODES[file.level.mode] is not current.mode:  # Its file has been changed or mended.
            self._left[current.setup.level.mode] = current
            return self._as_last_played(file.level.mode, file, current)
        current.mode.require_showable(file.level)
        setup = replace(current.setup, level=file.level)
        return run_config.seeded(RunConfig(current.mode, setup, path=file.path))

    def game(self, name: str, current: RunConfig) -> RunConfig:
        self._left[current.setup.level.mode] = current
        if name in self._left:
            return self._left[name]
        campaign = MODES[name].campaign
        first = self._progress.next_up(campaign) if campaign else default_level(name)
        return self._as_last_played(name, open_level(first) if first else None, current)

    def _as_last_played(self, game: str, file: LevelFile | None, current: RunConfig) -> RunConfig:
        mode, seed = MODES[game], run_config.fresh_seed()
        level = file.level if file else mode.random_level(seed, None)
        mode.require_showable(level)
        setup = self._preferences.restore(Setup(level, seed, current.setup.difficulty))
        return RunConfig(mode, setup, path=file.path if file else None)
