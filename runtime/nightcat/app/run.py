"""A game on show: steps it, and tells its view and sound what happened."""

from collections.abc import Callable, Sequence
from contextlib import ExitStack

from direct.showbase.ShowBase import ShowBase

from nightcat.app.race import Race
from nightcat.games.plugin import View
from nightcat.games.registry import plugin_of
from nightcat.scene.sound.mixer import Mixer
from nightcat.scene.stage import Stage
from nightcat.session.replay.drivers import Commands, Driver, no_people
from nightcat.sim.clock import FixedStep
from nightcat.sim.core import Event, Point
from nightcat.sim.simulation import Snapshot

VIEW_SETTLE_SECONDS = 1.0


class Run:
    def __init__(self, stage: Stage, mixer: Mixer, driver: Driver, *, title: bool) -> None:
        self.plugin = plugin_of(driver.setup.level.mode)
        self.driver = driver
        self.clock = FixedStep()
        self.best_trail: Sequence[Point] = ()
        with ExitStack() as on_failure:
            self.audio = self.plugin.audio(mixer, self.game)
            on_failure.callback(self.audio.destroy)
            self.view = self._new_view(stage, title=title)
            on_failure.pop_all()
        self.race = Race(self.view.world)

    @property
    def game(self) -> Snapshot:
        return self.driver.game

    def restart(self, driver: Driver) -> None:
        """Show another game of the same level."""
        self.driver, self.clock, self.best_trail = driver, FixedStep(), ()
        self.view.restart(self.game)
        self.audio.restart(self.game)

    def restage(self, stage: Stage, *, title: bool) -> None:
        view = self._new_view(stage, title=title)
        self._destroy_view()
        self.view, self.race = view, Race(view.world)

    def advance(self, dt: float, commands: Commands) -> list[Event]:
        """Take the steps that are due."""
        events: list[Event] = []
        for _ in range(self.clock.steps_due(dt)):
            if not self.driver.over:
                events += self.driver.step(commands)
        if events:
            self.view.react(events)
            self.audio.react(events)
        return events

    def skip_to_end(self) -> None:
        while not self.driver.over:
            self.driver.step(no_people)
        self.restart(self.driver)

    def show(self, dt: float, *, title: bool, racing: bool) -> None:
        self.view.update(self.clock.blend, dt, title=title)
        trail = self.best_trail if racing else ()
        self.race.update(trail, self.game.tick - 1 + self.clock.blend, dt)

    def project(self, x: float, z: float, height: float) -> tuple[float, float]:
        """The present view's, so that a HUD outlasts a change of quality."""
        return self.view.project(x, z, height)

    def destroy(self) -> None:
        self._destroy_view()
        self.audio.destroy()

    def _new_view(self, stage: Stage, *, title: bool) -> View:
        with ExitStack() as on_failure:
            on_failure.callback(_restorer(stage.base))
            view = self.plugin.view(stage, self.game)
            # A first update loads the scenery, and settles the view even if the game is paused.
            view.update(1, VIEW_SETTLE_SECONDS, title=title)
            on_failure.pop_all()
        return view

    def _destroy_view(self) -> None:
        self.race.destroy()
        self.view.destroy()


def _restorer(base: ShowBase) -> Callable[[], None]:
    """Undoes what a view that fails half-made has done, so that the last one can carry on."""
    engine, lens = base.graphicsEngine, base.cam.node().get_lens()
    buffers, nodes = list(engine.windows), list(base.render.children)

    def restore() -> None:
        for buffer in [buffer for buffer in engine.windows if buffer not in buffers]:
            engine.remove_window(buffer)
        for node in [node for node in base.render.children if node not in nodes]:
            node.remove_node()
        base.cam.node().set_lens(lens)

    return restore
