"""What Nine Lives adds to a legend: its cats, its things and its prompts."""

from dataclasses import replace
from enum import StrEnum
from typing import Any, NamedTuple

from nightcat_maze.level import WALL, LegendEntry, Level
from nightcat_maze.space import Cell


class CatKind(StrEnum):
    STALKER = "stalker"
    SLEEPER = "sleeper"
    AMBUSHER = "ambusher"
    NIGHT_CAT = "night-cat"


class Thing(StrEnum):
    BONES = "bones"
    YARN = "yarn"
    GRATE = "grate"
    FLAP = "flap"
    GOLDEN_FISH = "golden-fish"
    BEACON = "beacon"


STEALTH_KEYS = {"cat": CatKind, "patrol": tuple, "thing": Thing, "prompt": str}


class PlacedCat(NamedTuple):
    kind: CatKind
    home: Cell
    patrol: tuple[Cell, ...] | None
    """The cells that it walks to in turn, round and round. With None, it roams near its home."""
    turn: float | None
    """Degrees anticlockwise from facing south."""


def _with_key(level: Level, key: str) -> list[tuple[Cell, Any, LegendEntry]]:
    """In reading order."""
    found = [
        (cell, entry.extras[key], entry)
        for character, entry in level.legend.items()
        if key in entry.extras
        for cell in level.cells_of(character)
    ]
    return sorted(found, key=lambda each: each[0][::-1])


def cats_of(level: Level) -> list[PlacedCat]:
    """The legend's cats, and then a roaming stalker for each `C`."""
    cats = []
    for cell, kind, entry in _with_key(level, "cat"):
        stops: Any = entry.extras.get("patrol")
        patrol = None if stops is None else tuple((column, row) for column, row in stops)
        cats.append(PlacedCat(CatKind(kind), cell, patrol, entry.turn))
    return cats + [PlacedCat(CatKind.STALKER, cell, None, None) for cell in level.chasers]


def cells_with(level: Level, thing: Thing) -> list[Cell]:
    return [cell for cell, name, _ in _with_key(level, "thing") if name == thing]


def prompts_of(level: Level) -> list[tuple[Cell, str]]:
    return [(cell, text) for cell, text, _ in _with_key(level, "prompt")]


def for_ghost(level: Level) -> Level:
    """With a wall for each flap."""
    return _walled(level, cells_with(level, Thing.FLAP))


def for_cats(level: Level) -> Level:
    """With a wall for each grate."""
    return _walled(level, cells_with(level, Thing.GRATE))


def _walled(level: Level, cells: list[Cell]) -> Level:
    if not cells:
        return level
    rows = list(map(list, level.rows))
    for column, row in cells:
        rows[row][column] = WALL
    return replace(level, rows=tuple(map("".join, rows)))
