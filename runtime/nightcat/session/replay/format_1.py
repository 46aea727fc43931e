"""Migrates the samples of format 1, which held every attribute under its Python name of the time.

There the changes are listed by object. The game is "0", and the first sample gives the others:

    ["object", CLASS, SERIAL]      ["list", ITEM...]      ["enum", CLASS, NAME]

Each game's `format_1_names` lists what is carried over: under "" the game's own attributes, and
under each of its attributes that held objects, theirs. Format 2 stores them by those same names.
"""

from collections.abc import Iterator, Mapping
from typing import Any

from nightcat.session.replay.model import Changes, Sample

Names = Mapping[str, tuple[str, ...]]


def migrate(samples: list[Sample], names: Names) -> None:
    """In place, so that a long replay is never in memory twice."""
    first = samples[0].changes
    game = first.get("0", {})
    paths = {serial: path for serial, path in _paths(game, names) if serial in first}
    for place, (tick, objects, events) in enumerate(samples):
        changes: Changes = {key: {} for key in names if not tick and game.get(key) == ["list"]}
        for serial, old in objects.items():
            path = paths.get(serial, ())
            if path and (kept := [name for name in names.get(path[0], ()) if name in old]):
                part = changes
                for key in filter(None, path):
                    part = part.setdefault(key, {})
                part.update((name, _value(old[name])) for name in kept)
        samples[place] = Sample(tick, changes, [(_value(kind), *rest) for kind, *rest in events])


def _paths(game: Changes, names: Names) -> Iterator[tuple[str, tuple[str, ...]]]:
    """Each object's serial, and where format 2 keeps its changes."""
    yield "0", ("",)
    for name in filter(None, names):
        match game.get(name):
            case ["object", _, str(serial)]:
                yield serial, (name,)
            case ["list", *items]:
                for index, item in enumerate(items):
                    match item:
                        case ["object", _, str(serial)]:
                            yield serial, (name, str(index))


def _value(written: Any) -> Any:
    match written:
        case ["enum", _, str(name)]:
            return name.lower()  # Which was the value of every member of every enum.
        case ["list", *items]:
            return items
    return written
