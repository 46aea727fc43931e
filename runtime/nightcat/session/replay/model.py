"""What is kept of a run."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import repeat
from typing import Any, NamedTuple

from nightcat.sim.core import Command, Game, Outcome, Point, Setup, ticks_in
from nightcat.sim.mode import Mode

MOST_TICKS = ticks_in(30 * 60)
SAMPLE_TICKS = 6


class Sample(NamedTuple):
    """The visible state after a tick, in the notation of `sampling`."""

    tick: int
    changes: dict[str, dict[str, Any]]
    """By object, its attributes that differ from the last sample."""
    events: list[list[Any]]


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
    """Each a number of ticks, then the two bytes that each person held for that long."""
    trail: Sequence[Point]
    """Where the first player was, every SAMPLE_TICKS and at the end."""
    samples: Sequence[Sample]

    def new_game(self) -> Game:
        """With those of its rules that this version still has, and with later ones off."""
        level, mode = self.setup.level, self.mode
        rules = mode.rules.as_recorded(self.rules)
        return mode.new_game(replace(self.setup, level=replace(level, rules=rules)))

    def each_tick(self) -> Iterator[list[Command]]:
        for ticks, *axes in self.commands:
            yield from repeat(list(map(Command.unpacked, axes[::2], axes[1::2])), ticks)

    def rerun(self) -> Game:
        """The game as this version's rules leave it after the same commands."""
        game = self.new_game()
        for commands in self.each_tick():
            game.step(commands)
        return game

    def matches(self, game: Game) -> bool:
        return (game.digest(), game.tick, game.outcome) == (self.digest, self.ticks, self.outcome)
