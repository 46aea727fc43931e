"""The program: which screen is up, and what its buttons do."""

from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import replace
from functools import partial
from pathlib import Path

from nightcat.app.auto_quality import AutoQuality
from nightcat.app.backend import Backend
from nightcat.app.choices import Choices
from nightcat.app.controls import Controls
from nightcat.app.live_settings import LiveSettings
from nightcat.app.play_session import PlaySession
from nightcat.app.router import Router, Shortcut
from nightcat.app.run import Phase, Run
from nightcat.app.scene_host import SceneHost
from nightcat.app.scorekeeper import Scorekeeper
from nightcat.games.registry import MODES, card_of, library
from nightcat.session.assets import Assets
from nightcat.session.replay.model import Replay
from nightcat.session.run_config import RunConfig, of_replay
from nightcat.session.saved.profile import Profile
from nightcat.session.saved.records import Best
from nightcat.session.saved.score_summary import ScoreSummary
from nightcat.sim.clock import LONGEST_FRAME
from nightcat.sim.core import Command
from nightcat.sim.mode import Mode
from nightcat.ui.canvas import Canvas
from nightcat.ui.interface import Interface
from nightcat.ui.screens.lessons import Lessons
from nightcat.ui.screens.pause import PauseMenu
from nightcat.ui.screens.picker import Picker
from nightcat.ui.screens.settings.keys import KeysPage
from nightcat.ui.screens.settings.page import SettingsPage
from nightcat.ui.shell import GameCard
from nightcat.ui.widgets.menu import Menu
from nightcat_maze.errors import UserError
from nightcat_maze.level import Level


class App:
    """Nothing here reads a clock or a device, so it runs the same off screen."""

    def __init__(
        self,
        backend: Backend,
        config: RunConfig,
        assets: Assets,
        quality: str | None,
        bot: str | None = None,
        profile: Profile | None = None,
        *,
        fresh_seeds: bool = False,
        levels: Path | None = None,
        last_offer: Mapping[str, Callable[[], None]] | None = None,
    ) -> None:
        """`quality` overrides the setting, unsaved. With no profile, nothing is read or saved.

        `fresh_seeds` is for people: another try at a level file then goes differently.
        `levels` is the user's folder of them, which the picker offers too.
        `last_offer` is a button in place of Quit, for a back end that cannot.
        """
        self.backend = backend
        self.profile = profile or Profile(None, MODES)
        self.progress = self.profile.progress
        self.library = library(levels, config.setup.level.pack, self.progress.is_locked)
        self.phase = Phase.TITLE
        self.finished = False
        self.last_offer = last_offer or {"Quit": self.quit}
        self.pause_aside = False
        """Keeps the pause panel off the scene, for an artist whose editor has the focus."""
        preferences = self.profile.preferences
        self._choices = Choices(preferences, self.progress)
        self.settings = preferences.settings
        self.settings.quality = quality or self.settings.quality
        self.controls = Controls(preferences.bindings, self.settings)
        backend.display.set_fullscreen(self.settings.fullscreen)
        automatic = AutoQuality(backend.display.graphics_card)
        host = partial(
            SceneHost, backend, assets, automatic.resolve(self.settings.quality), self.settings
        )
        scores = Scorekeeper(self.profile, self.library)
        self.session = PlaySession(config, bot, scores, host, self._blink, fresh_seeds=fresh_seeds)
        self.host = self.session.host
        self._assets = self.host.context.assets
        """Those whose images the interface has."""
        self._told_of: Level | None = None
        size, key_names = backend.renderer.size, backend.display.key_names()
        self.canvas = Canvas(
            backend.open_interface(self._assets),
            size,
            key_names,
            self.settings,
            preferences.bindings,
        )
        self.interface = Interface(self.canvas, self, self.controls.buttons)
        self.live_settings = LiveSettings(
            preferences, automatic, backend.display, self.session, self.interface
        )
        self._router = Router(self.controls, self.interface)
        self._enter(Phase.TITLE)
        self._blink()

    @property
    def config(self) -> RunConfig:
        return self.session.config

    @property
    def run(self) -> Run:
        return self.host.run

    @property
    def watching(self) -> bool:
        return self.session.playback is not None

    @property
    def score_summary(self) -> ScoreSummary:
        return self.session.scores.score_summary(self.run.driver.setup)

    def update(self, dt: float) -> None:
        dt = min(dt, LONGEST_FRAME)
        self.canvas.follow(self.backend.renderer.size, dt)
        self._router.update(dt)
        game_dt = {Phase.PLAYING: dt * self.settings.speed, Phase.PAUSED: 0}.get(self.phase, dt)
        if self.phase is Phase.PLAYING:
            self.interface.react(self.run.advance(game_dt, self._commands))
            if self.run.driver.over:
                self._end()
        racing = self.settings.race_ghost and self.phase is not Phase.ENDED
        self.run.show(game_dt, racing=racing)
        self.run.audio.update(dt, playing=self.phase is Phase.PLAYING)
        if troubles := self.profile.take_troubles():
            self.interface.notice.warn("\n".join(troubles))
        self.interface.update(dt, game_dt)

    def press_key(self, key: str) -> None:
        shortcut = self._router.press(key, self.phase)
        if shortcut is Shortcut.PAUSE:
            self.pause()
        elif shortcut is Shortcut.RESTART:
            self.restart()
        elif shortcut is Shortcut.SKIP_REPLAY and self.watching:
            self.skip_replay()
        elif shortcut is Shortcut.FULLSCREEN:
            self.live_settings.set("fullscreen", not self.settings.fullscreen)
            if self.interface.menu:
                self.interface.menu.redraw()

    def lose_focus(self) -> None:
        self.controls.release_all()
        self.interface.release_all()
        self.pause()

    def show_title(self) -> None:
        self.session.cue(self.session.next_config(), title=True)
        self._enter(Phase.TITLE)

    def show_page(self, page: Menu) -> None:
        self.interface.open(page)

    def show_picker(self) -> None:
        self.interface.open(Picker(self.canvas, self))

    def show_settings(self, tab: str | None = None) -> None:
        self.interface.open(SettingsPage(self.canvas, self, tab))

    def show_keys(self) -> None:
        self.interface.open(KeysPage(self.canvas, self))

    def show_lessons(self) -> None:
        self.interface.open(Lessons(self.canvas, self, self.run.plugin.lessons))

    def close_page(self) -> None:
        if self.phase is Phase.TITLE:
            self.session.cue(self.config, title=True)
        self._enter(self.phase)

    def restart(self) -> None:
        """Begin a run, from the title or from anywhere in another."""
        self.session.cue(self.session.next_config(), title=False)
        self._begin()

    def retry(self) -> None:
        self.session.cue(self.config, title=False)
        self._begin()

    def watch(self, replay: Replay | None = None) -> None:
        """A replay of the maze that is up: by default, the run that has just ended."""
        if replay := replay or self.session.scores.last:
            self._when_fetched(replay.setup.level, partial(self._watch, replay))

    def watch_best(self) -> None:
        if replay := self.profile.records.best_replay(self.config.setup):
            with self.warning_of_errors():  # It may be of a pack that is damaged.
                self.watch(self.library.with_art(replay, self.config.setup.level))
        else:
            self.interface.notice.tell("That run's replay is not there any more.")

    def skip_replay(self) -> None:
        self.run.skip_to_end()
        self._blink()
        self._show_hud()
        self._end()

    def pause(self) -> None:
        if self.phase is Phase.PLAYING:
            self._enter(Phase.PAUSED)

    def resume(self) -> None:
        self._enter(Phase.PLAYING)

    def quit(self) -> None:
        self.finished = True

    def sound(self, name: str) -> None:
        self.host.mixer.play(name)

    def choose(self, make_config: Callable[[RunConfig], RunConfig]) -> None:
        self._cue(make_config, partial(self._enter, Phase.TITLE), title=True)

    def play(self, make_config: Callable[[RunConfig], RunConfig]) -> None:
        self._cue(make_config, self._begin, title=False)

    def open_replay(self, replay: Replay, file: Path) -> None:
        """Watch one of any maze, which is then the one that is up."""
        self._when_fetched(
            replay.setup.level, partial(self._watch, replay, of_replay(replay, file))
        )

    def open_level(self, address: str) -> None:
        self.choose(partial(self._choices.level, address))

    def play_level(self, address: str) -> None:
        self.play(partial(self._choices.level, address))

    def open_game(self, name: str) -> None:
        self.choose(partial(self._choices.game, name))

    def best_of(self, level: Level) -> Best | None:
        return self.profile.records.best(replace(self.config.setup, level=level))

    def card_of(self, game: str) -> GameCard:
        return card_of(game)

    @property
    def games(self) -> Mapping[str, Mode]:
        return MODES

    def reload(self, assets_folder: Path | None) -> None:
        """Read the level and assets again. If that raises UserError, nothing has changed."""
        assets = Assets.find(assets_folder)
        # Only to refuse a damaged image while nothing has changed.
        self.canvas.output.load_images(assets.for_level(self.config.setup.level))
        if self.session.reload(assets, title=self.phase is Phase.TITLE):
            self._enter(Phase.TITLE)
        else:
            self._show_hud()
            self._enter(self.phase)

    def save(self) -> None:
        """Keep the run under way, and whatever could not be saved earlier."""
        self.session.scores.collect(self.run.driver)
        self.profile.save()

    def destroy(self) -> None:
        self.canvas.destroy()
        self.host.destroy()

    @contextmanager
    def warning_of_errors(self) -> Iterator[None]:
        try:
            yield
        except UserError as error:
            self.interface.notice.warn(str(error))

    def _when_fetched(self, level: Level, show: Callable[[], None]) -> None:
        with self.warning_of_errors():
            self.backend.fetch(self._assets, level, self.warning_of_errors()(show))

    def _cue(
        self,
        make_config: Callable[[RunConfig], RunConfig],
        then: Callable[[], None],
        *,
        title: bool,
    ) -> None:
        """If it cannot be shown, the player is told."""

        def show() -> None:
            self.session.cue(config, title=title)
            self.profile.preferences.remember(config.setup)
            then()

        with self.warning_of_errors():
            config = make_config(self.config)
            self._when_fetched(config.setup.level, show)

    def _watch(self, replay: Replay, config: RunConfig | None = None) -> None:
        if not self.session.cue_replay(replay).exact:
            self.interface.notice.tell("The rules have changed, so this is a reconstruction.")
        self.session.config = config or self.config
        self._begin()

    def _blink(self) -> None:
        self.interface.blink()

    def _begin(self) -> None:
        self._show_hud()
        self._enter(Phase.PLAYING)

    def _end(self) -> None:
        if self.run.game.outcome is None:
            self.show_title()
            self.interface.notice.tell("The replay ends here: that run was given up.")
        else:
            self.session.scores.collect(self.run.driver)
            self._enter(Phase.ENDED)

    def _follow_theme(self) -> None:
        """A theme has its own icons. One that is not built must not pass for how it looks."""
        assets, level = self.host.context.assets, self.run.driver.setup.level
        if assets is not self._assets:
            self._assets = assets
            self.canvas.output.load_images(assets)()
            self.canvas.redraw()
        if level is not self._told_of and (missing := assets.unbuilt_themes(level)):
            self.interface.notice.tell(missing)
        self._told_of = level

    def _show_hud(self) -> None:
        self._follow_theme()
        self.interface.show_hud(self.run.plugin.hud(self.canvas, self.run.game, self._project))

    def _project(self, x: float, z: float, height: float) -> tuple[float, float]:
        """Not the run's own method, by which a discarded HUD would keep its scene in memory."""
        return self.run.project(x, z, height)

    def _enter(self, phase: Phase) -> None:
        self.phase, self.run.title = phase, phase is Phase.TITLE
        self.controls.forget_taps()
        self._follow_theme()
        driver, plugin = self.run.driver, self.run.plugin
        self.interface.use_pad(plugin.pad)
        self.interface.follow_replay(self.session.playback)
        menu: Menu | None = None
        if phase is Phase.TITLE:
            self.interface.show_hud(None)
            menu = plugin.title(self.canvas, self, driver.game)
        elif phase is Phase.PAUSED:
            chart = self.interface.hud.chart if self.interface.hud else None
            menu = PauseMenu(self.canvas, self, chart, aside=self.pause_aside)
        elif phase is Phase.ENDED:
            menu = plugin.ending(self.canvas, self, driver.game)
        self.interface.open(menu)

    def _commands(self, humans: int) -> list[Command]:
        return self.controls.commands(humans, self.interface.stick.command)
