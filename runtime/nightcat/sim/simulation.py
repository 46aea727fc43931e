"""What every mode's game is built on: a maze, a count of ticks and an ending."""

from collections.abc import Iterable, Sequence

from nightcat.sim.core import TICKS_PER_SECOND, Body, Command, Event, Outcome, Setup
from nightcat.sim.grid import Grid


class Simulation:
    """With `_advance` and `digest`, a subclass is a `Game`."""

    def __init__(self, setup: Setup) -> None:
        self.setup = setup
        self.grid = Grid(setup.level)
        self.tick = 0
        self.outcome: Outcome | None = None

    @property
    def seconds(self) -> float:
        return self.tick / TICKS_PER_SECOND

    def step(self, commands: Sequence[Command]) -> list[Event]:
        events: list[Event] = []
        if self.outcome is None:
            self.tick += 1
            self._advance(commands, events)
        return events

    def _advance(self, commands: Sequence[Command], events: list[Event]) -> None:
        """Plays out the tick that has just begun."""
        raise NotImplementedError

    def _finish(self, outcome: Outcome, moving: Iterable[Body]) -> None:
        self.outcome = outcome
        # No step follows, so the view would otherwise go on interpolating the last one.
        for body in moving:
            body.settle()
