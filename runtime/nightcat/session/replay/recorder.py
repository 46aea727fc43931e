"""Plays a game, and keeps what is needed to see it again."""

from collections.abc import Sequence
from dataclasses import asdict
from typing import Any

from nightcat.session.replay.model import MOST_TICKS, SAMPLE_TICKS, Replay, Sample
from nightcat.session.replay.sampling import DECIMALS, Sampler
from nightcat.session.version import version
from nightcat.sim.core import Command, Event, Game, Point
from nightcat.sim.mode import Mode


class Recorder:
    def __init__(self, mode: Mode, game: Game, *, generated: bool) -> None:
        """The game must not have begun."""
        self._mode = mode
        self._game: Any = game
        self._generated = generated
        self._sampler = Sampler(game)
        self._commands: list[list[int]] = []
        self._samples = [Sample(0, self._sampler.changes(), [])]
        self._trail = [self._place()]

    def step(self, commands: Sequence[Command]) -> list[Event]:
        """In place of the game's own. The game gets just what the file will hold."""
        packed = [command.packed() for command in commands]
        events: list[Event] = self._game.step([Command.unpacked(*pair) for pair in packed])
        tick = self._game.tick
        if tick > MOST_TICKS:
            return events
        axes = [axis for pair in packed for axis in pair]
        if self._commands and self._commands[-1][1:] == axes:
            self._commands[-1][0] += 1
        else:
            self._commands.append([1, *axes])
        if tick % SAMPLE_TICKS == 0:
            self._trail.append(self._place())
        if events or tick % SAMPLE_TICKS == 0:
            written = [list(map(self._sampler.written, event)) for event in events]
            self._samples.append(Sample(tick, self._sampler.changes(events), written))
        return events

    def finish(self) -> Replay:
        """One of more than MOST_TICKS has its result, but is not whole and cannot be shown."""
        game, setup = self._game, self._game.setup
        if self._samples[-1].tick < game.tick:
            self._samples.append(Sample(game.tick, self._sampler.changes(), []))
        return Replay(
            mode=self._mode,
            setup=setup,
            rules=asdict(self._mode.rules.overridden(setup.level.rules)),
            generated=self._generated,
            version=version(),
            ticks=game.tick,
            outcome=game.outcome,
            digest=game.digest(),
            commands=self._commands,
            trail=[*self._trail, self._place()],
            samples=self._samples,
        )

    def _place(self) -> Point:
        player = self._game.players[0]
        return round(player.x, DECIMALS), round(player.z, DECIMALS)
