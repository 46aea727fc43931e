"""Plays a game, and keeps what is needed to see it again."""

from collections.abc import Sequence
from dataclasses import asdict
from typing import Any

from nightcat.session.replay.model import (
    MOST_TICKS,
    SAMPLE_TICKS,
    Changes,
    Replay,
    Sample,
    numbers_in_command,
)
from nightcat.session.version import version
from nightcat.sim.core import Command, Event, Point
from nightcat.sim.mode import Mode
from nightcat.sim.simulation import Simulation
from nightcat.sim.stored import stored_fields

DECIMALS = 2


class Recorder:
    def __init__(self, mode: Mode, game: Simulation, *, generated: bool) -> None:
        """The game must not have begun."""
        self._mode = mode
        self._game = game
        self._generated = generated
        self._last: Changes = {}
        self._indexed = game.indexed()
        self._commands: list[list[int]] = []
        self._samples = [self._sample([])]
        self._trail = [self._place()]

    def step(self, commands: Sequence[Command]) -> list[Event]:
        """In place of the game's own. The game gets just what the file will hold."""
        size = numbers_in_command(self._mode)
        packed = [(*command.packed(), command.buttons)[:size] for command in commands]
        events = self._game.step([Command.unpacked(*numbers) for numbers in packed])
        tick = self._game.tick
        if tick > MOST_TICKS:
            return events
        held = [number for numbers in packed for number in numbers]
        if self._commands and self._commands[-1][1:] == held:
            self._commands[-1][0] += 1
        else:
            self._commands.append([1, *held])
        if tick % SAMPLE_TICKS == 0:
            self._trail.append(self._place())
        if events or tick % SAMPLE_TICKS == 0:
            self._samples.append(self._sample(events))
        return events

    def finish(self) -> Replay:
        """One of more than MOST_TICKS has its result, but is not whole and cannot be shown."""
        game, setup = self._game, self._game.setup
        if self._samples[-1].tick < game.tick:
            self._samples.append(self._sample([]))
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

    def _sample(self, events: Sequence[Event]) -> Sample:
        changes = self._changes(self._game, self._last, events)
        return Sample(self._game.tick, changes, [tuple(map(_written, event)) for event in events])

    def _changes(self, thing: Any, last: Changes, events: Sequence[Event]) -> Changes:
        """`last` is what has been written of the thing so far, and is brought up to date."""
        changes: Changes = {}
        for name, (attribute, _, holds, stored) in stored_fields(thing.__class__).items():
            value, first = getattr(thing, attribute), name not in last
            if holds == "value":
                value = _written(value)
                if first or value != last[name]:
                    changes[name] = last[name] = value
                continue
            known = last.setdefault(name, {})
            if holds == "part":
                found = self._changes(value, known, events)
            else:
                indices: Sequence[int] = range(len(value))
                if stored.only_on_events and not first:
                    indices = [e.index for e in events if self._indexed.get(e.kind) is value]
                found = {
                    key: part
                    for key, index in zip(map(str, indices), indices, strict=True)
                    if (part := self._changes(value[index], known.setdefault(key, {}), events))
                }
            if found or first:
                changes[name] = found
        return changes


def _written(value: Any) -> Any:
    if isinstance(value, float):
        return round(value, DECIMALS)
    return list(map(_written, value)) if isinstance(value, (list, tuple)) else value
