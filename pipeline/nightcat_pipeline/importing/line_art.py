"""Text mazes whose walls are lines between the cells: +--+, box drawing, and _|."""

import re
import unicodedata
from collections.abc import Iterable
from itertools import pairwise
from math import gcd

from nightcat_maze.level import FLOOR, MARKERS, WALL
from nightcat_maze.reading.foreign import END
from nightcat_maze.reading.foreign_text import BOX_DRAWING, STROKES
from nightcat_maze.space import NEIGHBOURS

_WAYS = {"UP": "u", "DOWN": "d", "LEFT": "l", "RIGHT": "r", "VERTICAL": "ud", "HORIZONTAL": "lr"}
_ARMS = {"|": "ud", "-": "lr", "+": "udlr"} | {
    character: "".join(_WAYS.get(word, "") for word in unicodedata.name(character).split())
    for character in BOX_DRAWING
}
"""The ways in which each character's line leaves it."""
_POSTS = "o.:*#'"
"""What else people draw where lines meet."""
_WHOLE_LINE = re.compile(r"( *)[^ .]+\1")
_MARKERS = {*MARKERS, END} - {FLOOR, WALL}

Span = tuple[int, int]
"""Of columns or rows of the text. One between two lines that touch is empty."""


def cells_between_lines(lines: list[str]) -> list[str] | None:
    """A cell for each post, line and room. None if every character is a cell already."""
    width = max(map(len, lines))
    lines = [line.ljust(width) for line in lines]
    text = "".join(lines)
    if text.count("_") > text.count("-"):
        lines = _with_rows_for_underscores(lines)
    upright = (x for line in lines for x, each in enumerate(line) if _has_arm(each, "ud"))
    columns = _evenly(upright, width)
    rows = _evenly((y for y, line in enumerate(lines) if _is_level(line)), len(lines))
    has_stubs = any(len(_ARMS.get(each, "")) == 1 for each in set(text))
    is_compact = not BOX_DRAWING.isdisjoint(text) and (has_stubs or columns.step > 1)
    if min(len(columns), len(rows)) < 2 or (1 in (columns.step, rows.step) and not is_compact):
        return None
    across, down = _spans(columns), _spans(rows)
    cells = [
        [_cell(lines, x, y, on_column=not i % 2, on_row=not j % 2) for i, x in enumerate(across)]
        for j, y in enumerate(down)
    ]
    if not all(map(all, cells)):
        return None
    for j in range(0, len(down), 2):
        for i in range(0, len(across), 2):
            beside = [(i + x, j + y) for x, y in NEIGHBOURS]
            if any(min(x, y) >= 0 and _at(cells, x, y) == WALL for x, y in beside):
                cells[j][i] = WALL
    return list(map("".join, cells))


def _at(cells: list[list[str]], x: int, y: int) -> str:
    return cells[y][x] if y < len(cells) and x < len(cells[y]) else ""


def _has_arm(character: str, ways: str) -> bool:
    return any(way in _ARMS.get(character, "") for way in ways)


def _is_level(line: str) -> bool:
    return any(_has_arm(each, "lr") for each in set(line))


def _with_rows_for_underscores(lines: list[str]) -> list[str]:
    """An underscore is the floor of a room and the wall below it, so each gets a row."""
    rooms = [line.replace("_", " ").replace(FLOOR, " ") for line in lines]
    walls = ["".join("-" if each == "_" else " " for each in line) for line in lines]
    return [row for pair in zip(rooms, walls, strict=True) for row in pair][1:]


def _evenly(places: Iterable[int], size: int) -> range:
    """Where lines may be, given where some are. One that is wholly open has no character."""
    found = sorted(set(places)) or [0]
    step = gcd(*(place - found[0] for place in found)) or size
    return range(found[0] % step, size, step)


def _spans(places: range) -> list[Span]:
    """Each line, and what is between it and the next."""
    return list(pairwise(edge for place in places for edge in (place, place + 1)))


def _cell(lines: list[str], across: Span, down: Span, *, on_column: bool, on_row: bool) -> str:
    """Empty if one cell cannot say all that is drawn there."""
    (left, right), (top, bottom) = across, down
    if left == right and on_row:
        joined = _has_arm(lines[top][left - 1], "r") and _has_arm(lines[top][right], "l")
        return WALL if joined else " "
    if top == bottom and on_column:
        joined = _has_arm(lines[top - 1][left], "d") and _has_arm(lines[bottom][left], "u")
        return WALL if joined else " "
    drawn = "".join(line[left:right] for line in lines[top:bottom])
    ink = drawn.replace(" ", "")
    if on_column and on_row and ink and ink in _POSTS:
        return WALL
    if not STROKES.isdisjoint(ink):
        return WALL if _WHOLE_LINE.fullmatch(drawn) else ""
    if len(markers := _MARKERS.intersection(ink.upper())) > 1:
        return ""
    return min(markers or ink, default=" ")
