"""What every game is built on: a snapshot that can be shown, and rules that move it on."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Annotated

from nightcat.sim.core import TICKS_PER_SECOND, Body, Command, Event, Outcome, Setup
from nightcat.sim.grid import Grid
from nightcat.sim.stored import Stored


class Snapshot:
    """All that a view, HUD or sound may read of a run. A new one is the run before its first tick.

    Replays sample what is declared `Stored`. The rest must follow from the setup.
    """

    outcome: Annotated[Outcome | None, Stored("outcome")]
    players: Sequence[Body]

    def __init__(self, setup: Setup) -> None:
        self.setup = setup
        self.grid = Grid(setup.level)
        self.tick = 0
        self.outcome = None

    @property
    def seconds(self) -> float:
        return self.tick / TICKS_PER_SECOND

    def indexed(self) -> Mapping[str, Sequence[object]]:
        """For each kind of event whose index means something, the list that it points into."""
        return {}

    def after_sample(self, events: Sequence[Event]) -> None:
        """In playback by samples: updates what is not stored, and mends what no type checks."""


class Simulation(Snapshot):
    """A game extends its own snapshot and this, and supplies `_advance` and `digest`."""

    def step(self, commands: Sequence[Command]) -> list[Event]:
        """Advances one tick, given a command for each person. Does nothing after the end."""
        events: list[Event] = []
        if self.outcome is None:
            self.tick += 1
            self._advance(commands, events)
        return events

    def digest(self) -> str:
        """A hash of the state, equal on every platform for equal runs."""
        raise NotImplementedError

    def _advance(self, commands: Sequence[Command], events: list[Event]) -> None:
        """Plays out the tick that has just begun."""
        raise NotImplementedError

    def _finish(self, outcome: Outcome, moving: Iterable[Body]) -> None:
        self.outcome = outcome
        # No step follows, so the view would otherwise go on interpolating the last one.
        for body in moving:
            body.settle()
