"""A game on show: steps it, and tells its view and sound what happened."""

from collections.abc import Sequence
from contextlib import ExitStack
from enum import StrEnum, auto

from nightcat.games.registry import plugin_of
from nightcat.scene.context import RenderContext
from nightcat.scene.figures.rival import Rival
from nightcat.scene.sound.mixer import Mixer
from nightcat.scene.view import GameView
from nightcat.session.replay.drivers import Commands, Driver, no_people
from nightcat.session.replay.model import SAMPLE_TICKS
from nightcat.sim.clock import FixedStep
from nightcat.sim.core import Command, Event, Point
from nightcat.sim.simulation import Snapshot

VIEW_SETTLE_SECONDS = 1.0
LONGEST_OPENING = 2.0
"""Seconds. A game whose camera never comes to rest begins all the same."""
HURRY = 6.0
"""The opening goes this many times faster for a player who is already steering."""


class Phase(StrEnum):
    TITLE = auto()
    PLAYING = auto()
    PAUSED = auto()
    ENDED = auto()


class Run:
    def __init__(
        self, context: RenderContext, mixer: Mixer, driver: Driver, *, title: bool
    ) -> None:
        self.plugin = plugin_of(driver.setup.level.mode)
        self.driver = driver
        self.title = title
        self.clock = FixedStep()
        self.best_trail: Sequence[Point] = ()
        self._waited = 0.0
        self._early: list[Command] = []
        """What was asked for during the opening. The first step is given its directions."""
        with ExitStack() as on_failure:
            self.audio = self.plugin.audio(mixer, self.game)
            on_failure.callback(self.audio.destroy)
            self.show_in(context)
            on_failure.pop_all()

    @property
    def game(self) -> Snapshot:
        return self.driver.game

    @property
    def begun(self) -> bool:
        """Whether it has been played at all, if only as far as its opening."""
        return bool(self.game.tick or self._waited)

    def restart(self, driver: Driver) -> None:
        """Show another game of the same level."""
        self.driver, self.clock, self.best_trail = driver, FixedStep(), ()
        self._waited, self._early = 0.0, []
        self.view.restart(self.game)
        self.audio.restart(self.game)

    def show_in(self, context: RenderContext) -> None:
        """With a new view. If that raises UserError, the last one carries on."""
        view = self.plugin.view(context, self.game)
        # A first update loads the scenery, and settles the view even if the game is paused.
        view.update(1, VIEW_SETTLE_SECONDS, title=self.title)
        view.world.draw()
        self.view: GameView = view
        self.rival: Rival | None = None
        """The ghost of the best run, made when there is first one to race."""

    def is_opening(self) -> bool:
        """Whether the first step is still waiting for the camera."""
        if self.game.tick or self._waited >= LONGEST_OPENING:
            return False
        self.view.update(1, 0)  # Or the camera would answer for the last screen's shot.
        return not self.view.world.camera.arrived

    def advance(self, dt: float, commands: Commands) -> list[Event]:
        """Take the steps that are due. `commands` are in the window's axes."""
        if self.is_opening():
            self._open(dt, commands(self.driver.setup.players - self.driver.setup.ai))
            return []

        def steered(humans: int) -> list[Command]:
            given, early, self._early = commands(humans), self._early, []
            ways = _if_moving(given) or early or given
            return [
                self.view.in_world(Command(way.x, way.z, now.buttons))
                for way, now in zip(ways, given, strict=True)
            ]

        events: list[Event] = []
        for _ in range(self.clock.steps_due(dt)):
            if not self.driver.over:
                events += self.driver.step(steered)
        if events:
            self.view.react(events)
            self.audio.react(events)
        return events

    def skip_to_end(self) -> None:
        while not self.driver.over:
            self.driver.step(no_people)
        self.restart(self.driver)

    def show(self, dt: float, *, racing: bool) -> None:
        self.view.update(self.clock.blend, dt, title=self.title)
        place = place_on(self.best_trail, self.game.tick - 1 + self.clock.blend) if racing else None
        if place:
            self.rival = self.rival or Rival(self.view.world)
            self.rival.follow(*place, dt)
        if self.rival:
            self.rival.set_visible(place is not None)
        self.view.world.draw()

    def project(self, x: float, z: float, height: float) -> tuple[float, float]:
        """The present view's, so that a HUD outlasts a change of quality."""
        return self.view.project(x, z, height)

    def _open(self, dt: float, given: list[Command]) -> None:
        self._waited += dt
        self._early = _if_moving(given) or self._early
        if self._early:
            self.view.update(1, (HURRY - 1) * dt)


def _if_moving(commands: list[Command]) -> list[Command]:
    return commands if any(command.moves for command in commands) else []


def place_on(trail: Sequence[Point], tick: float) -> Point | None:
    """None once the run is over."""
    index, share = divmod(max(0.0, tick) / SAMPLE_TICKS, 1)
    if index + 1 >= len(trail):
        return None
    (x, z), (next_x, next_z) = trail[int(index)], trail[int(index) + 1]
    return x + (next_x - x) * share, z + (next_z - z) * share
