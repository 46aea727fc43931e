"""Writes down the state that a game shows, whatever its mode, as plain JSON values.

None, booleans, numbers and strings stand for themselves. All else is a list that begins with a tag:

    ["list" | "tuple" | "set", ITEM...]      ["dict", KEY, VALUE, ...]
    ["enum", CLASS, NAME]                    ["named", CLASS, ITEM...]      a named tuple
    ["object", CLASS, SERIAL]                its attributes are listed under that serial
"""

import sys
from collections import deque
from collections.abc import Iterable
from enum import Enum
from functools import cache
from typing import Any

from nightcat.sim.core import Body, Causes, Event, Game, Outcome
from nightcat.sim.rules import Rules

DECIMALS = 2
DERIVED = ("previous_x", "previous_z")
"""Of a Body. Playback works them out."""


class _UnseenError(Exception):
    """A value that is no part of what a game shows, such as its grid or its dice."""


@cache
def classes_of(game_type: type) -> dict[str, type]:
    """The only classes that a replay can name: the game's own plain ones."""
    package = game_type.__module__.rpartition(".")[0] + "."
    modules = [module for name, module in list(sys.modules.items()) if name.startswith(package)]
    own = [
        kind
        for module in modules
        for kind in vars(module).values()
        if isinstance(kind, type) and kind.__module__ == module.__name__
    ]
    return {kind.__name__: kind for kind in (Body, Outcome, *own) if not issubclass(kind, Rules)}


class Sampler:
    """The game is object 0. Others get their serials in the order that they are first seen."""

    def __init__(self, game: Game) -> None:
        self._game = game
        self._classes = frozenset(classes_of(type(game)).values())
        # Each object is held, so that no later one can be given its id.
        self._serials: dict[int, tuple[str, object]] = {id(game): ("0", game)}
        self._last: dict[str, dict[str, Any]] = {}
        self._met: dict[str, object] = {}

    def changes(self, events: Iterable[Event] = ()) -> dict[str, dict[str, Any]]:
        """Since the last call, as the events are. An object comes after one that refers to it."""
        changes, done = {}, 0
        kinds = {event.kind for event in events}
        self._met = {"0": self._game}
        while done < len(self._met):
            waiting = list(self._met.items())[done:]
            done = len(self._met)
            for serial, thing in waiting:
                last = self._last.setdefault(serial, {})
                causes: Causes = getattr(thing, "CHANGED_ONLY_BY", {})
                still = [name for name in causes if name in last and kinds.isdisjoint(causes[name])]
                now = self._attributes(thing, (*DERIVED, *still))
                if changed := {k: v for k, v in now.items() if last.get(k, ...) != v}:
                    last.update(changed)
                    changes[serial] = changed
        return changes

    def written(self, value: Any) -> Any:
        kind = type(value)
        if kind is float:
            return round(value, DECIMALS)
        if value is None or kind in (int, bool, str):
            return value
        if kind in (list, deque, tuple):
            return ["tuple" if kind is tuple else "list", *map(self.written, value)]
        if kind in (set, frozenset):
            return ["set", *sorted(map(self.written, value), key=str)]
        if kind is dict:
            return ["dict", *(self.written(part) for pair in value.items() for part in pair)]
        if kind not in self._classes:
            raise _UnseenError
        if isinstance(value, Enum):
            return ["enum", kind.__name__, value.name]
        if isinstance(value, tuple):
            return ["named", kind.__name__, *map(self.written, value)]
        serial, _ = self._serials.setdefault(id(value), (str(len(self._serials)), value))
        self._met[serial] = value
        return ["object", kind.__name__, serial]

    def _attributes(self, thing: object, skipped: tuple[str, ...]) -> dict[str, Any]:
        found = {}
        for name, value in vars(thing).items():
            if name[0] != "_" and name not in skipped:
                try:
                    found[name] = self.written(value)
                except _UnseenError:
                    continue
        return found
