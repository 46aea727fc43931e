"""The program: which screen is up, and what its buttons do."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from direct.showbase.ShowBase import ShowBase

from nightcat import choices
from nightcat.assets import Assets
from nightcat.commands.options import Choice
from nightcat.input.controls import Controls
from nightcat.input.router import Router
from nightcat.replay.model import Replay
from nightcat.saved.profile import Profile
from nightcat.saved.standing import Standing
from nightcat.shell.clock import LONGEST_FRAME
from nightcat.shell.director import Director
from nightcat.shell.display import Display
from nightcat.shell.phase import Phase as Phase
from nightcat.shell.run import Run
from nightcat.shell.theatre import Theatre
from nightcat.shell.tuning import Tuning
from nightcat.sim.core import Command
from nightcat.ui.canvas import Canvas
from nightcat.ui.interface import Interface
from nightcat.ui.lessons import Lessons
from nightcat.ui.menu import Menu
from nightcat.ui.pause import PauseMenu
from nightcat.ui.picker import Picker
from nightcat.ui.settings.keys import KeysPage
from nightcat.ui.settings.page import SettingsPage
from nightcat.view.stage import Stage
from nightcat_maze.errors import UserError


class App:
    """Nothing here reads a clock or a device, so it runs the same off screen."""

    def __init__(
        self,
        base: ShowBase,
        choice: Choice,
        assets: Assets,
        quality: str | None,
        bot: str | None = None,
        profile: Profile | None = None,
        *,
        fresh_seeds: bool = False,
    ) -> None:
        """`quality` overrides the setting, unsaved. With no profile, nothing is read or saved.

        `fresh_seeds` is for people: another try at a level file then goes differently.
        """
        self.base = base
        self.profile = profile or Profile()
        self.phase = Phase.TITLE
        self.finished = False
        self.pause_aside = False
        """Keeps the pause panel off the scene, for an artist whose editor has the focus."""
        preferences = self.profile.preferences
        self.comfort = preferences.settings
        self.comfort.quality = quality or self.comfort.quality
        self.controls = Controls(preferences.bindings)
        self.display = Display(base)
        self.display.set_fullscreen(self.comfort.fullscreen)
        self.tuning = Tuning(self, preferences)
        self._router = Router(self)
        theatre = partial(Theatre, base, assets, self.tuning.quality, self.comfort)
        self.director = Director(
            choice, bot, self.profile.records, theatre, self._blink, fresh_seeds=fresh_seeds
        )
        self.theatre = self.director.theatre
        size, key_names = self.display.size, self.display.key_names()
        self.canvas = Canvas(base.render2d, size, key_names, self.comfort, preferences.bindings)
        self.interface = Interface(self.canvas, self)
        self._enter(Phase.TITLE)
        self._blink()

    @property
    def choice(self) -> Choice:
        return self.director.choice

    @property
    def run(self) -> Run:
        return self.theatre.run

    @property
    def stage(self) -> Stage:
        return self.theatre.stage

    @property
    def watching(self) -> bool:
        return self.director.playback is not None

    @property
    def standing(self) -> Standing:
        return self.director.scores.standing(self.run.pilot.setup)

    def update(self, dt: float) -> None:
        dt = min(dt, LONGEST_FRAME)
        self.canvas.follow(self.display.size, dt)
        self._router.update(dt)
        game_dt = {Phase.PLAYING: dt * self.comfort.speed, Phase.PAUSED: 0}.get(self.phase, dt)
        if self.phase is Phase.PLAYING:
            self.interface.react(self.run.advance(game_dt, self._commands))
            if self.run.pilot.over:
                self._end()
        racing = self.comfort.race_ghost and self.phase is not Phase.ENDED
        self.run.show(game_dt, title=self.phase is Phase.TITLE, racing=racing)
        self.run.audio.update(dt, playing=self.phase is Phase.PLAYING)
        if troubles := self.profile.take_troubles():
            self.interface.notice.warn("\n".join(troubles))
        self.interface.update(dt, game_dt)

    def press_key(self, key: str) -> None:
        self._router.press(key)

    def lose_focus(self) -> None:
        self.controls.release_all()
        self.interface.release(None)
        self.pause()

    def show_title(self) -> None:
        self.director.cue(self.director.next_choice(), title=True)
        self._enter(Phase.TITLE)

    def show_picker(self) -> None:
        self.interface.open(Picker(self.canvas, self, self.run.presentation.cover))

    def show_settings(self, tab: str | None = None) -> None:
        self.interface.open(SettingsPage(self.canvas, self, tab))

    def show_keys(self) -> None:
        self.interface.open(KeysPage(self.canvas, self))

    def show_lessons(self) -> None:
        self.interface.open(Lessons(self.canvas, self, self.run.presentation.lessons))

    def close_page(self) -> None:
        if self.phase is Phase.TITLE:
            self.director.cue(self.choice, title=True)
        self._enter(self.phase)

    def restart(self) -> None:
        """Begin a run, from the title or from anywhere in another."""
        self.director.cue(self.director.next_choice(), title=False)
        self._begin()

    def retry(self) -> None:
        self.director.cue(self.choice, title=False)
        self._begin()

    def watch(self, replay: Replay | None = None) -> None:
        """A replay of the maze that is up: by default, the run that has just ended."""
        if replay := replay or self.director.scores.last:
            if not self.director.cue_replay(replay).exact:
                self.interface.notice.tell("The rules have changed, so this is a reconstruction.")
            self._begin()

    def watch_best(self) -> None:
        if replay := self.profile.records.best_replay(self.choice.setup):
            self.watch(replay)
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
        self.theatre.mixer.play(name)

    def choose(self, make_choice: Callable[[Choice], Choice]) -> None:
        try:
            self.director.cue(make_choice(self.choice), title=True)
        except UserError as error:
            self.interface.notice.warn(str(error))
            return
        self.profile.preferences.remember(self.choice.setup)
        self._enter(Phase.TITLE)

    def open_game(self, mode: str) -> None:
        restore = self.profile.preferences.restore
        self.choose(lambda current: choices.other_game(current, mode, restore))

    def reload(self, assets_folder: Path | None) -> None:
        """Read the level and assets again. If that raises UserError, nothing has changed."""
        if self.director.reload(Assets.find(assets_folder), title=self.phase is Phase.TITLE):
            self._enter(Phase.TITLE)
        else:
            self._show_hud()
            self._enter(self.phase)

    def save(self) -> None:
        """Keep the run under way, and whatever could not be saved earlier."""
        self.director.scores.collect(self.run.pilot)
        self.profile.save()

    def destroy(self) -> None:
        self.canvas.destroy()
        self.theatre.destroy()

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
            self.director.scores.collect(self.run.pilot)
            self._enter(Phase.ENDED)

    def _show_hud(self) -> None:
        run = self.run
        self.interface.show_hud(run.presentation.hud(self.canvas, run.game, run.project))

    def _enter(self, phase: Phase) -> None:
        self.phase = phase
        self.controls.forget_taps()
        pilot, presentation = self.run.pilot, self.run.presentation
        self.interface.use_pad(presentation.pad)
        self.interface.follow_replay(self.director.playback)
        menu: Menu | None = None
        if phase is Phase.TITLE:
            self.interface.show_hud(None)
            menu = presentation.title(self.canvas, self, pilot.game)
        elif phase is Phase.PAUSED:
            menu = PauseMenu(self.canvas, self, aside=self.pause_aside)
        elif phase is Phase.ENDED:
            menu = presentation.ending(self.canvas, self, pilot.game)
        self.interface.open(menu)

    def _commands(self, humans: int) -> list[Command]:
        return self.controls.commands(humans, self.interface.stick.command)
