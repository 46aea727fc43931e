"""Decides which of a table's values are walls."""

import re
from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from nightcat_maze.level import FLOOR, MARKERS, WALL
from nightcat_maze.problems import quoted
from nightcat_maze.reading.foreign import END
from nightcat_maze.reading.foreign_text import is_number, plain_value
from nightcat_pipeline.importing.regions import Mask, box_round, is_edged, outline_of
from nightcat_pipeline.importing.table import WALL_NAME, CannotImportError, Table, listed

BLANKS = ("", FLOOR)
_USUAL_WALLS = "█⬛🧱▓■◼▒Xx@%W1"
"""Between two values, the one that comes first here is the more likely wall."""
_BLANK_NAMES = ("blank", "empty", "space")
_RANGE = re.compile(r"(\d{1,12})-(\d{1,12})")
_ODD_CELLS = 2
"""As many as a start and a goal. Their values do not put the others in doubt."""
_ODD_LETTERS_SHARE = 0.05
_JOINED = 0.8
"""The share of a maze's floor that is in one piece, at least."""
_LEAST_FLOOR = 0.25
_LARGE_SIDE = 9


def wall_values(table: Table, given: Sequence[str]) -> set[str]:
    """Those of --wall, or else the obvious ones, with a note."""
    if table.walls is not None:
        return set(table.walls)
    if given:
        return {value for each in given for value in _named(table, each)}
    values = _obvious(table)
    if not values:
        raise CannotImportError(
            f"It is not plain which values are walls. It has {table.tally(table.counts)}. "
            f"Name each that is a wall with --wall VALUE. {table.numbering}".strip()
        )
    if values != {WALL}:
        shown = listed(table.shown(value) for value in table.counts if value in values)
        note = f"Took {shown} for walls. If that is wrong, give --wall VALUE. {table.numbering}"
        table.notes.append(note.strip())
    return values


def mask_of(table: Table, values: set[str]) -> Mask:
    return np.array([[cell in values for cell in row] for row in table.rows], dtype=bool)


def usual_is_wall(usual: Mask, *, has_wide_rim: bool | None = None) -> bool:
    """Of two values, whether the walls are the one that usually is, and not the other.

    What runs round the border is the outer wall, unless it is a margin round one.
    """
    if is_edged(usual):
        return not _is_margin(~usual, has_wide_rim, is_usual=False)
    if not is_edged(~usual) or _is_margin(usual, has_wide_rim, is_usual=True):
        return True
    # Obstacles in an open field would make a floor in many pieces.
    return outline_of(~usual).joined_share < _JOINED <= outline_of(usual).joined_share


def _is_margin(inner: Mask, has_wide_rim: bool | None, *, is_usual: bool) -> bool:
    """Whether `inner` is the walls of a whole maze, and not a corridor just within the border."""
    box = box_round(inner)
    if inner[box].shape == inner.shape or not is_edged(inner[box]):
        return False
    maze = outline_of(inner)
    if maze.joined_share < _JOINED or len(maze.regions[0]) < _LEAST_FLOOR * inner[box].size:
        return False
    if has_wide_rim is None:
        has_wide_rim = inner[box].shape != inner[1:-1, 1:-1].shape
    # A corridor that was cut in two places by one wall would be in two pieces.
    gaps = len(maze.gaps_into(maze.regions[0]))
    is_closed = gaps == 0 and (is_usual or min(inner[box].shape) >= _LARGE_SIDE)
    return gaps > 1 or is_closed or (has_wide_rim and is_usual)


def _named(table: Table, given: str) -> set[str]:
    """The values that one --wall stands for: itself, a name, a range, or a list of those."""
    if (value := given if given in table.counts else plain_value(given)) in table.counts:
        return {value}
    names = {name.casefold(): value for value, name in table.names.items()}
    names |= dict.fromkeys(_BLANK_NAMES, table.empty or "")
    if names.get(value.casefold()) in table.counts:
        return {names[value.casefold()]}
    if len(parts := [part for part in given.split(",") if part]) > 1:
        return {value for part in parts for value in _named(table, part)}
    if ends := _RANGE.fullmatch(value):
        numbers = filter(is_number, table.counts)
        if within := {each for each in numbers if int(ends[1]) <= float(each) <= int(ends[2])}:
            return within
    raise CannotImportError(
        f"No cell has the value {quoted(given)}, which --wall names. "
        f"It has {table.tally(table.counts)}. {table.numbering}".strip()
    )


def _obvious(table: Table) -> set[str]:
    if WALL in table.counts:
        return {WALL}
    if named := {
        value for value in table.counts if WALL_NAME.search(table.names.get(value, value))
    }:
        return named
    if painted := _painted_part(table):
        return _obvious(painted)
    values = [value for value, _ in table.counts.most_common() if not _is_marker(table, value)]
    inked = [value for value in values if value not in BLANKS]
    if not inked:
        raise CannotImportError(f"It has no walls: only {table.tally(table.counts)}.")
    # Blanks are the floor, and then only the wall is left to find.
    main = 2 if len(inked) == len(values) else 1
    odd = sum(table.counts[value] for value in inked[main:])
    may_be_many = main == 1 and not all(map(is_number, inked))
    if table.paints_only_walls:
        return set(inked) - {table.empty}
    if odd > max(_ODD_CELLS, may_be_many * _ODD_LETTERS_SHARE * table.counts.total()):
        return set()
    return _one_of_two(table, *inked[:2]) if main == 2 <= len(inked) else {inked[0]}


def _painted_part(table: Table) -> Table | None:
    """Of a layer that has tiles for its floor too, and empty cells only round the maze."""
    if table.empty is None or not table.counts[table.empty] or len(table.counts) <= 2:
        return None
    painted = ~mask_of(table, {table.empty})
    down, across = box_round(painted)
    if not painted[down, across].all():
        return None
    return replace(table, rows=[row[across] for row in table.rows[down]], paints_only_walls=False)


def _is_marker(table: Table, value: str) -> bool:
    """A marker that the border is drawn with is a wall."""
    is_letter = value != FLOOR and value.upper() in (*MARKERS, END)
    return is_letter and not is_edged(mask_of(table, {value}))


def _one_of_two(table: Table, first: str, second: str) -> set[str]:
    def likelihood(value: str) -> int:
        if value in (table.empty, "-1"):
            return -2
        if value == "0":
            return -1
        is_known = len(value) == 1 and value in _USUAL_WALLS and table.empty is None
        return len(_USUAL_WALLS) - _USUAL_WALLS.index(value) if is_known else 0

    other, usual = sorted((first, second), key=likelihood)
    masks = {value: mask_of(table, {value}) for value in (usual, other)}
    if likelihood(usual) == likelihood(other) and not any(map(is_edged, masks.values())):
        return set()
    wall, floor = (usual, other) if usual_is_wall(masks[usual]) else (other, usual)
    if table.counts.total() - table.counts[wall] < _ODD_CELLS:
        table.notes.append(
            f"With {table.shown(wall)} as the walls, no room is left for a start and a gate."
        )
        return {floor}
    return {wall}
