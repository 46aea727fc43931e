"""Decides which run is shown (a new one, the same maze again, or a replay) and has each saved."""

from collections.abc import Callable
from dataclasses import replace

from nightcat.app.scene_host import SceneHost
from nightcat.app.scorekeeper import Scorekeeper
from nightcat.games.registry import MODES, open_level
from nightcat.session import run_config
from nightcat.session.assets import Assets
from nightcat.session.replay.drivers import Driver, Live, Playback
from nightcat.session.replay.model import Replay
from nightcat.session.run_config import RunConfig
from nightcat.sim.core import Setup
from nightcat_maze.level import Level


def _differ(one: Setup, other: Setup) -> bool:
    """Whether their levels look different: two packs may have the same one, in different art."""
    return (one.level, one.level.pack) != (other.level, other.level.pack)


class PlaySession:
    def __init__(
        self,
        config: RunConfig,
        bot: str | None,
        scores: Scorekeeper,
        open_host: Callable[[Driver], SceneHost],
        hide_jump: Callable[[], None],
        *,
        fresh_seeds: bool,
    ) -> None:
        """`hide_jump` is called whenever the scene is about to look different.

        With `fresh_seeds`, each run of a level file has its own seed, unless the player gave one.
        """
        self.config = config
        """What the next run will be."""
        self.scores = scores
        self._bot = bot
        self._fresh_seeds = fresh_seeds
        self._hide_jump = hide_jump
        self.host = open_host(self._live(config))

    @property
    def playback(self) -> Playback | None:
        driver = self.host.run.driver
        return driver if isinstance(driver, Playback) else None

    def next_config(self) -> RunConfig:
        config, begun = self.config, self.host.run.begun
        if config.renews and begun and not self.playback:
            return run_config.new_maze(config)
        # A random maze keeps its seed, which is the maze.
        if self._fresh_seeds and not config.random and (begun or self.playback):
            return run_config.seeded(config)
        return config

    def cue(self, config: RunConfig, *, title: bool) -> None:
        """Have a run of it ready to begin. If that raises UserError, nothing has changed."""
        run = self.host.run
        shown = run.driver.setup
        if run.begun or self.playback or config.setup != shown or _differ(config.setup, shown):
            self._show(self._live(config), title=title)
        best = None if title else self.scores.records.best_replay(config.setup)
        self.config, self.host.run.best_trail = config, best.trail if best else ()

    def cue_replay(self, replay: Replay) -> Playback:
        playback = Playback(replay)
        self._show(playback, title=False, afresh=not playback.exact)
        self.scores.last = replay
        return playback

    def saved_level(self) -> Level:
        """As its file has it now."""
        config = self.config
        if config.path and not config.setup.level.pack:
            return open_level(config.path, config.mode_given).level
        return config.setup.level

    def reload(self, assets: Assets, *, title: bool) -> bool:
        """Read the level again. True if it must now be shown from its title."""
        config, run, level = self.config, self.host.run, self.saved_level()
        if level == config.setup.level:
            self.host.show(run.driver, assets, title=title)
            self.host.run.best_trail = run.best_trail
            return title
        config = replace(config, mode=MODES[level.mode], setup=replace(config.setup, level=level))
        config.mode.require_showable(level)
        game = config.mode.new_game(config.setup)
        title = (
            title or run.driver.over or bool(self.playback) or config.mode is not self.config.mode
        )
        if not title and config.mode.carry_over:
            config.mode.carry_over(run.game, game)
        driver = Live(config.mode, game, self._bot, generated=config.random)
        self.host.show(driver, assets, title=title)
        self.config, self.scores.last = config, None
        return title

    def _live(self, config: RunConfig) -> Live:
        return Live(
            config.mode, config.mode.new_game(config.setup), self._bot, generated=config.random
        )

    def _show(self, driver: Driver, *, title: bool, afresh: bool = False) -> None:
        leaving = self.host.run.driver
        afresh = afresh or _differ(driver.setup, leaving.setup)
        if afresh:
            self.host.show(driver, title=title)
        else:
            self.host.run.restart(driver)
        self.scores.collect(leaving)
        self.scores.last = None
        if afresh or leaving.game.tick:
            self._hide_jump()
