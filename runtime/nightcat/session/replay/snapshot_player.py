"""Moves a bare snapshot through a replay's samples, with no rules running.

Whatever this version does not declare, or does not fit its declaration, is passed over. So neither
another version's file nor an edited one can hand a view something that it cannot show.
"""

from collections.abc import Iterator
from contextlib import suppress
from typing import Any

from msgspec import ValidationError, convert

from nightcat.session.replay.model import Replay, Sample
from nightcat.sim.core import Body, Event
from nightcat.sim.stored import Coordinate, Count, stored_fields
from nightcat_maze.routes import distances
from nightcat_maze.space import CELL_SIZE, cell_at

MOST_PARTS = 256
"""The longest that a file can make a list. A view builds a figure for each part."""
_UNFIT = (ValidationError, ValueError)
_Write = tuple[Any, str, Any]
"""An object, one of its attributes, and the new value."""


class SnapshotPlayer:
    def __init__(self, replay: Replay) -> None:
        self.snapshot = replay.mode.snapshot(replay.setup_as_recorded)
        self._kinds = replay.mode.events
        self._reachable = distances(replay.setup.level, replay.setup.level.start)
        self._samples = iter(replay.samples)
        self._next: Sample | None = next(self._samples)
        self._writes = list(_writes(self.snapshot, self._next.changes, first=True))
        self._bodies = list(_bodies(self.snapshot))
        self._places = [(player.x, player.z) for player in self.snapshot.players]
        self._arrive(self._next)
        self._settle()

    def step(self) -> list[Event]:
        if (sample := self._next) is None:
            return []
        self._settle()
        if (ticks := sample.tick - self.snapshot.tick) == 1:
            return self._arrive(sample)
        self._glide(1 / ticks)
        self.snapshot.tick += 1
        return []

    def _settle(self) -> None:
        for body in self._bodies:
            body.settle()

    def _glide(self, share: float) -> None:
        places = {(thing, axis): to for thing, axis, to in self._writes if isinstance(thing, Body)}
        for body in self._bodies:
            x, z = places.get((body, "x"), body.x), places.get((body, "z"), body.z)
            if body.distance_to(x, z) < CELL_SIZE:
                body.x += (x - body.x) * share
                body.z += (z - body.z) * share

    def _arrive(self, sample: Sample) -> list[Event]:
        for write in self._writes:
            setattr(*write)
        self._keep_players_on_the_floor()
        self._next = next(self._samples, None)
        self._writes = list(_writes(self.snapshot, self._next.changes)) if self._next else []
        for body in self._bodies:
            if not self._next or body.distance_to(body.previous_x, body.previous_z) >= CELL_SIZE:
                body.settle()
        self.snapshot.tick = sample.tick
        events = list(self._events(sample))
        self.snapshot.after_sample(events)
        return events

    def _keep_players_on_the_floor(self) -> None:
        """Views light the maze from where a player is, and measure routes from there."""
        for slot, player in enumerate(self.snapshot.players):
            if cell_at(player.x, player.z) in self._reachable:
                self._places[slot] = player.x, player.z
            player.x, player.z = self._places[slot]

    def _events(self, sample: Sample) -> Iterator[Event]:
        indexed = self.snapshot.indexed()
        for kind, *rest in sample.events:
            with suppress(*_UNFIT):
                x, z, index = convert(rest, tuple[Coordinate, Coordinate, Count])
                event = Event(convert(kind, self._kinds), x, z, index)
                if event.kind not in indexed or index < len(indexed[event.kind]):
                    yield event


def _writes(thing: Any, changes: Any, *, first: bool = False) -> Iterator[_Write]:
    """Only the first sample may change a list's length, as views are built after it."""
    if not isinstance(changes, dict):
        return
    for name, (attribute, hint, holds, stored) in stored_fields(thing.__class__).items():
        if name not in changes:
            continue
        old, new = getattr(thing, attribute), changes[name]
        if holds == "value":
            with suppress(*_UNFIT):
                yield thing, attribute, convert(new, hint)
        elif holds == "part":
            yield from _writes(old, new, first=first)
        elif isinstance(new, dict):
            if first and stored.blank:
                del old[len(new) :]
                old += [stored.blank() for _ in range(len(old), min(len(new), MOST_PARTS))]
            for key, part in new.items():
                with suppress(ValueError, IndexError):
                    yield from _writes(old[int(key)], part, first=first)


def _bodies(thing: Any) -> Iterator[Body]:
    if isinstance(thing, Body):
        yield thing
    for field in stored_fields(thing.__class__).values():
        if field.holds != "value":
            held = getattr(thing, field.attribute)
            for part in held if field.holds == "parts" else [held]:
                yield from _bodies(part)
