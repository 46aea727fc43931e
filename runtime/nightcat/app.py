"""The program: which screen is up, and what its buttons and keys do."""

from collections.abc import Callable
from contextlib import ExitStack
from dataclasses import replace
from enum import StrEnum, auto
from pathlib import Path

from direct.showbase.ShowBase import ShowBase
from panda3d.core import GraphicsWindow

from nightcat import choices
from nightcat.assets import Assets
from nightcat.audio.mixer import Mixer
from nightcat.clock import LONGEST_FRAME
from nightcat.comfort import Comfort
from nightcat.commands.options import Choice
from nightcat.controls import KEY_SETS, RESTART_KEY, Controls
from nightcat.levels import open_level
from nightcat.run import Run
from nightcat.sim.core import Command, Game
from nightcat.ui.canvas import Canvas
from nightcat.ui.interface import Interface
from nightcat.ui.pause import PauseMenu
from nightcat.ui.picker import Picker
from nightcat.view.stage import Stage
from nightcat_maze.errors import UserError


class Phase(StrEnum):
    TITLE = auto()
    PLAYING = auto()
    PAUSED = auto()
    ENDED = auto()


class App:
    """Nothing here reads a clock or a device, so it runs the same off screen."""

    def __init__(
        self, base: ShowBase, choice: Choice, assets: Assets, quality: str, bot: str | None = None
    ) -> None:
        self.base = base
        self.choice = choice
        self.controls = Controls()
        self.comfort = Comfort()
        self.phase = Phase.TITLE
        self.finished = False
        self.pause_aside = False
        """Keeps the pause panel off the scene, for an artist whose editor has the focus."""
        self._quality = quality
        self._bot = bot
        game = choice.mode.new_game(choice.setup)
        self.stage, self._mixer, self.run = self._load(assets, game, title=True)
        canvas = Canvas(base.render2d, self._size(), _key_names(base), self.comfort)
        self.interface = Interface(canvas, self)
        self.show_title()
        self.interface.blink()

    def update(self, dt: float) -> None:
        dt = min(dt, LONGEST_FRAME)
        self.interface.canvas.follow(self._size(), dt)
        if self.phase is Phase.PLAYING:
            self.interface.react(self.run.advance(dt, self._commands))
            if self.run.game.outcome is not None:
                self._enter(Phase.ENDED)
        frozen = self.phase is Phase.PAUSED
        title = self.phase is Phase.TITLE
        self.run.view.update(self.run.clock.blend, 0 if frozen else dt, title=title)
        self.run.audio.update(dt, playing=self.phase is Phase.PLAYING)
        self.interface.update(dt)

    def press_key(self, key: str) -> None:
        if not self.controls.press(key):
            return
        if key == RESTART_KEY and self.phase is not Phase.TITLE:
            self.restart()
        elif self.phase is not Phase.PLAYING:
            self.interface.press_key(key)
        elif key == "escape":
            self.pause()

    def lose_focus(self) -> None:
        self.controls.release_all()
        self.interface.release(None)
        self.pause()

    def show_title(self) -> None:
        self._rewind()
        self._enter(Phase.TITLE)

    def show_picker(self) -> None:
        self.interface.open(Picker(self.interface.canvas, self))

    def restart(self) -> None:
        """Begin a run, from the title or from anywhere in another."""
        self._rewind()
        self._show_hud()
        self._enter(Phase.PLAYING)

    def pause(self) -> None:
        if self.phase is Phase.PLAYING:
            self._enter(Phase.PAUSED)

    def resume(self) -> None:
        self._enter(Phase.PLAYING)

    def quit(self) -> None:
        self.finished = True

    def sound(self, name: str) -> None:
        self._mixer.play(name)

    def choose(self, make_choice: Callable[[Choice], Choice]) -> None:
        try:
            choice = make_choice(self.choice)
            game = choice.mode.new_game(choice.setup)
            run = Run(self.stage, self._mixer, game, self._bot, title=True)
        except UserError as error:
            self.interface.notice.warn(str(error))
            return
        self.run.destroy()
        self.choice, self.run = choice, run
        self._enter(Phase.TITLE)
        self.interface.blink()

    def open_game(self, mode: str) -> None:
        self.choose(lambda current: choices.other_game(current, mode))

    def reload(self, assets_folder: Path | None) -> None:
        """Read the level and assets again. If that raises UserError, nothing has changed."""
        choice, game = self.choice, self.run.game
        level = open_level(choice.path).level if choice.path else choice.setup.level
        phase = self.phase
        if level != choice.setup.level:
            choice = replace(choice, setup=replace(choice.setup, level=level))
            game = choice.mode.new_game(choice.setup)
            if phase in (Phase.PLAYING, Phase.PAUSED) and choice.mode is self.choice.mode:
                self.run.presentation.carry_over(self.run.game, game)
            else:
                phase = Phase.TITLE
        loaded = self._load(Assets.find(assets_folder), game, title=phase is Phase.TITLE)
        self._unload()
        self.choice = choice
        self.stage, self._mixer, self.run = loaded
        if phase is not Phase.TITLE:
            self._show_hud()
        self._enter(phase)

    def destroy(self) -> None:
        self.interface.canvas.destroy()
        self._unload()

    def _load(self, assets: Assets, game: Game, *, title: bool) -> tuple[Stage, Mixer, Run]:
        with ExitStack() as on_failure:
            stage = Stage(self.base, assets, self._quality, self.comfort)
            on_failure.callback(stage.destroy)
            mixer = Mixer(self.base, assets)
            on_failure.callback(mixer.destroy)
            run = Run(stage, mixer, game, self._bot, title=title)
            on_failure.pop_all()
        return stage, mixer, run

    def _unload(self) -> None:
        self.run.destroy()
        self._mixer.destroy()
        self.stage.destroy()

    def _rewind(self) -> None:
        if self.run.game.tick:
            self.run.restart()
            self.interface.blink()

    def _show_hud(self) -> None:
        run = self.run
        self.interface.show_hud(
            run.presentation.hud(self.interface.canvas, run.game, run.view.project)
        )

    def _enter(self, phase: Phase) -> None:
        self.phase = phase
        self.controls.forget_taps()
        interface, presentation = self.interface, self.run.presentation
        interface.use_pad(presentation.pad)
        if phase is Phase.TITLE:
            interface.show_hud(None)
            interface.open(presentation.title(interface.canvas, self, self.run.game))
        elif phase is Phase.PAUSED:
            interface.open(PauseMenu(interface.canvas, self, aside=self.pause_aside))
        elif phase is Phase.ENDED:
            interface.open(presentation.ending(interface.canvas, self, self.run.game))
        else:
            interface.open(None)

    def _commands(self, humans: int) -> list[Command]:
        return self.controls.commands(humans, self.interface.stick.command)

    def _size(self) -> tuple[int, int]:
        return max(1, self.base.win.get_x_size()), max(1, self.base.win.get_y_size())


def _key_names(base: ShowBase) -> dict[str, str]:
    if not isinstance(base.win, GraphicsWindow):
        return {}
    layout = base.win.get_keyboard_map()
    labels = {
        key: layout.get_mapped_button_label(key) or str(layout.get_mapped_button(key))
        for key in (*KEY_SETS[0], *KEY_SETS[2], RESTART_KEY)
    }
    return {key: label for key, label in labels.items() if len(label) == 1 and label.isascii()}
