"""A game on show: steps it, and tells its view and sound what happened."""

from collections.abc import Callable
from contextlib import ExitStack

from direct.showbase.ShowBase import ShowBase
from panda3d.core import LColor

from nightcat.audio.mixer import Mixer
from nightcat.clock import FixedStep
from nightcat.modes import PRESENTATIONS
from nightcat.sim.core import Command, Event, Game
from nightcat.sim.modes import MODES
from nightcat.view.stage import Stage

VIEW_SETTLE_SECONDS = 1.0


class Run:
    def __init__(
        self, stage: Stage, mixer: Mixer, game: Game, bot: str | None, *, title: bool
    ) -> None:
        """`bot` plays in place of the people."""
        self.presentation = PRESENTATIONS[game.setup.level.mode]
        self._mode = MODES[game.setup.level.mode]
        self._bot = bot
        self._begin(game)
        with ExitStack() as on_failure:
            self.audio = self.presentation.audio(mixer, game)
            on_failure.callback(self.audio.destroy)
            on_failure.callback(_restorer(stage.base))
            self.view = self.presentation.view(stage, game)
            # A first update loads the scenery, and settles the view even if the game is paused.
            self.view.update(1, VIEW_SETTLE_SECONDS, title=title)
            on_failure.pop_all()

    def restart(self) -> None:
        self._begin(self._mode.new_game(self.game.setup))
        self.view.restart(self.game)
        self.audio.restart(self.game)

    def advance(self, dt: float, commands: Callable[[int], list[Command]]) -> list[Event]:
        """Take the steps that are due, asking for that many people's commands before each."""
        events: list[Event] = []
        for _ in range(self.clock.steps_due(dt)):
            if self.game.outcome is None:
                from_bots = [bot.command() for bot in self._bots]
                events += self.game.step([*commands(self._humans), *from_bots])
        if events:
            self.view.react(events)
            self.audio.react(events)
        return events

    def destroy(self) -> None:
        self.view.destroy()
        self.audio.destroy()

    def _begin(self, game: Game) -> None:
        setup = game.setup
        self.game = game
        self.clock = FixedStep()
        self._humans = 0 if self._bot else setup.players - setup.ai
        name = self._bot or list(self._mode.bots)[-1]
        slots = range(self._humans, setup.players - setup.ai)
        self._bots = [self._mode.new_bot(name, game, slot) for slot in slots]


def _restorer(base: ShowBase) -> Callable[[], None]:
    """Undoes what a view that fails half-made has done, so that the last one can carry on."""
    engine, lens = base.graphicsEngine, base.cam.node().get_lens()
    buffers, nodes = list(engine.windows), list(base.render.children)
    background = LColor(base.win.get_clear_color())

    def restore() -> None:
        for buffer in [buffer for buffer in engine.windows if buffer not in buffers]:
            engine.remove_window(buffer)
        for node in [node for node in base.render.children if node not in nodes]:
            node.remove_node()
        base.cam.node().set_lens(lens)
        base.win.set_clear_color(background)

    return restore
