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

    @property
    def noun(self) -> str:
        return "Night Cat" if self is CatKind.NIGHT_CAT else self.value


class Thing(StrEnum):
    BONES = "bones"
    YARN = "yarn"
    GRATE = "grate"
    FLAP = "flap"
    GOLDEN_FISH = "golden-fish"
    BEACON = "beacon"

    @property
    def noun(self) -> str:
        return self.replace("-", " ")

    @property
    def plural(self) -> str:
        return self.noun + "s" * (self in (*DOORS, Thing.BEACON))


DOORS = (Thing.GRATE, Thing.FLAP)
MOST_THINGS = dict.fromkeys(Thing, 1000) | {Thing.YARN: 32, Thing.GOLDEN_FISH: 9, Thing.BEACON: 9}


STEALTH_KEYS = {"cat": CatKind, "patrol": tuple, "thing": Thing, "prompt": str}
PROMPT_BUTTONS = ("shade", "flare")
"""In braces in a prompt, each stands for the player's own key or button."""
BEACON_CELLS = 2.5
"""The radius of a beacon's ring, unless the level's rules give another."""


class PlacedCat(NamedTuple):
    kind: CatKind
    home: Cell
    patrol: tuple[Cell, ...] | None
    """The cells that it walks to in turn, round and round. With None, it roams near its home."""
    turn: float | None
    """Degrees anticlockwise from facing south."""


def _with_key(level: Level, key: str) -> list[tuple[Cell, Any, LegendEntry]]:
    """In reading order."""
    entries = {character: each for character, each in level.legend.items() if key in each.extras}
    found = [
        (cell, entries[character].extras[key], entries[character])
        for cell, character in (level.placed.items() if entries else ())
        if character in entries and level.entry_at(cell)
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


def has_thing(level: Level, cell: Cell) -> bool:
    return (entry := level.entry_at(cell)) is not None and "thing" in entry.extras


def turn_across(level: Level, cell: Cell) -> float | None:
    """The degrees by which a grate or a flap turns to span its gap. None if it is in no gap.

    Several side by side may span a wider one.
    """

    def meets_wall(east: int, south: int) -> bool:
        beyond = cell
        while (entry := level.entry_at(beyond)) and entry.extras.get("thing") in DOORS:
            beyond = beyond[0] + east, beyond[1] + south
        return level.is_wall(*beyond)

    if meets_wall(-1, 0) and meets_wall(1, 0):
        return 0.0
    return 90.0 if meets_wall(0, -1) and meets_wall(0, 1) else None


def challenge_of(level: Level) -> list[object]:
    """All in its legend that makes a run harder or easier. A lamp shows the ghost up."""
    cats = [
        cat._replace(turn=cat.turn if cat.turn is None else cat.turn % 360.0)
        for cat in cats_of(level)
    ]
    things = [(cell, name) for cell, name, _ in _with_key(level, "thing")]
    lamps = [cell for cell in level.placed if (entry := level.entry_at(cell)) and entry.lamp]
    return [cats, things, sorted(lamps)]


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
