"""Moves a game through a replay's samples, without its rules.

What this version no longer has, or keeps as another kind of value, is passed over.
"""

import contextlib
from enum import Enum
from typing import Any

from nightcat.session.replay.model import Replay, Sample
from nightcat.session.replay.sampling import classes_of
from nightcat.sim.core import Body, Event
from nightcat_maze.space import CELL_SIZE

_CONTAINERS = {"list": list, "tuple": tuple, "set": frozenset}
_UNREADABLE = (LookupError, TypeError, ValueError, RecursionError)


class SnapshotPlayer:
    def __init__(self, replay: Replay) -> None:
        self.game: Any = replay.new_game()
        self._classes = classes_of(type(self.game))
        self._objects: dict[str, Any] = {"0": self.game}
        self._samples = iter(replay.samples)
        self._apply(next(self._samples))
        self._next = next(self._samples, None)
        self._settle()

    def step(self) -> list[Event]:
        if (sample := self._next) is None:
            return []
        self._settle()
        tick = self.game.tick + 1
        if tick < sample.tick:
            self._glide(sample, 1 / (sample.tick - self.game.tick))
            self.game.tick = tick
            return []
        self._apply(sample)
        self._next = next(self._samples, None)
        if self._next is None:
            self._settle()
        events = []
        for written in sample.events:
            with contextlib.suppress(*_UNREADABLE):
                events.append(Event(*(self._read(part, None) for part in written)))
        return events

    def _settle(self) -> None:
        for thing in self._objects.values():
            if isinstance(thing, Body):
                thing.settle()

    def _glide(self, sample: Sample, share: float) -> None:
        for serial, changes in sample.changes.items():
            if isinstance(body := self._objects.get(serial), Body):
                x, z = changes.get("x", body.x), changes.get("z", body.z)
                if _alike(x, 0.0) and _alike(z, 0.0) and body.distance_to(x, z) < CELL_SIZE:
                    body.x += (x - body.x) * share
                    body.z += (z - body.z) * share

    def _apply(self, sample: Sample) -> None:
        for serial, changes in sample.changes.items():
            if (thing := self._objects.get(serial)) is None:
                continue
            state = vars(thing)
            for name, written in changes.items():
                if name.startswith("_") or callable(getattr(type(thing), name, None)):
                    continue
                with contextlib.suppress(*_UNREADABLE):
                    old = state.get(name)
                    new = self._read(written, None if sample.tick else old)
                    if old is None or new is None or _alike(old, new):
                        state[name] = new
            if isinstance(thing, Body) and _has_jumped(thing):
                thing.settle()
        self.game.tick = sample.tick

    def _read(self, written: Any, fresh: Any) -> Any:
        """`fresh` is what a new game has in the same place: a model for new objects."""
        if not isinstance(written, list):
            return written
        tag, *parts = written
        if tag in _CONTAINERS:
            olds = [*(fresh if isinstance(fresh, list | tuple) else ()), *[None] * len(parts)]
            return _CONTAINERS[tag](map(self._read, parts, olds))
        if tag == "dict":
            items = [self._read(part, None) for part in parts]
            return dict(zip(items[::2], items[1::2], strict=True))
        kind = self._classes[parts[0]]
        if issubclass(kind, Enum):
            return kind[parts[1]]
        if issubclass(kind, tuple):
            return kind(*(self._read(part, None) for part in parts[1:]))
        if parts[1] not in self._objects:
            self._objects[parts[1]] = self._made(kind, fresh)
        return self._objects[parts[1]]

    def _made(self, kind: type, fresh: Any) -> Any:
        """No constructor runs. Attributes that the replay lacks are borrowed from another."""
        thing: Any = object.__new__(kind)
        others = (other for other in (fresh, *self._objects.values()) if type(other) is kind)
        if (model := next(others, None)) is not None:
            vars(thing).update(vars(model))
        return thing


def _has_jumped(body: Body) -> bool:
    new = not hasattr(body, "previous_x")
    return new or body.distance_to(body.previous_x, body.previous_z) >= CELL_SIZE


def _alike(old: Any, new: Any) -> bool:
    families = ((int, float), (list, tuple, set, frozenset), (type(old),))
    return any(isinstance(old, family) and isinstance(new, family) for family in families)
