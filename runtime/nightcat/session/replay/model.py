"""What is kept of a run."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import repeat
from typing import Any, NamedTuple

from nightcat.sim.core import Command, Outcome, Point, Setup, ticks_in
from nightcat.sim.mode import Mode
from nightcat.sim.simulation import Simulation

MOST_TICKS = ticks_in(30 * 60)
SAMPLE_TICKS = 6


Changes = dict[str, Any]
"""By stored name: a plain value, a part's own changes, or a list's by each part's index."""


def numbers_in_command(mode: Mode) -> int:
    """Two for the direction, and one for the buttons in a mode that has any."""
    return 3 if mode.buttons else 2


class Sample(NamedTuple):
    """The snapshot after a tick. If it came from a file, only its outline has been checked."""

    tick: int
    changes: Changes
    """Since the last sample. The first holds everything."""
    events: Sequence[Sequence[Any]]
    """Each a kind, x, z and index."""


@dataclass(frozen=True)
class Replay:
    mode: Mode
    setup: Setup
    rules: Mapping[str, float]
    """Every number of the mode, so that tuning a default later does not change the run."""
    generated: bool
    """Whether the level is the maze that the seed gives."""
    version: str
    ticks: int
    outcome: Outcome | None
    """None for a run that was given up."""
    digest: str
    commands: Sequence[Sequence[int]]
    """Each a number of ticks, then the command that each person held for that long."""
    trail: Sequence[Point]
    """Where the first player was, every SAMPLE_TICKS and at the end."""
    samples: Sequence[Sample]

    @property
    def setup_as_recorded(self) -> Setup:
        """With those of its rules that this version still has, and with later ones off."""
        rules = self.mode.rules.as_recorded(self.rules)
        return replace(self.setup, level=replace(self.setup.level, rules=rules))

    def new_game(self) -> Simulation:
        return self.mode.new_game(self.setup_as_recorded)

    def each_tick(self) -> Iterator[list[Command]]:
        size = numbers_in_command(self.mode)
        for ticks, *held in self.commands:
            people = range(0, len(held), size)
            yield from repeat([Command.unpacked(*held[at : at + size]) for at in people], ticks)

    def rerun(self) -> Simulation:
        """The game as this version's rules leave it after the same commands."""
        game = self.new_game()
        for commands in self.each_tick():
            game.step(commands)
        return game

    def matches(self, game: Simulation) -> bool:
        return (game.digest(), game.tick, game.outcome) == (self.digest, self.ticks, self.outcome)
