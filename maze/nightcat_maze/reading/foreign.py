"""Recognises a maze that another tool made, which only `import` reads.

Tiled maps are told apart by `nightcat_maze.tiled`, since some are levels.
"""

import re
from enum import Enum
from pathlib import Path

from nightcat_maze.level import FLOOR, GATE, START, WALL
from nightcat_maze.problems import LevelError, Problem, as_argument
from nightcat_maze.reading.foreign_text import BLOCKS, TextGrid, find_grid
from nightcat_maze.reading.rows import SPELLINGS
from nightcat_maze.text import to_text

END = "E"
"""What many mazes have in place of a gate."""


class Form(Enum):
    PICTURE = "a picture"
    WORKBOOK = "a workbook"
    LDTK = "an LDtk file"
    MOVING_AI = "a Moving AI map"
    PELITA = "a Pelita layout"
    NUMBERS = "a grid of numbers"
    LINES = "a text maze drawn with lines, such as +--+"
    BLOCKS = "a text maze drawn with block characters"
    LETTERS = "a text maze drawn with other characters than the game's markers"
    START_AND_END = "a text maze with E for its exit"
    UNMARKED = "a text maze with no start (S) or gate (G)"


_SIGNATURES = {
    Form.PICTURE: re.compile(
        rb"\x89PNG|GIF8[79]a|\xff\xd8\xff|BM....\0{4}|RIFF....WEBP|II\*\0|MM\0\*|P[1-6]\s+[#\d]",
        re.DOTALL,
    ),
    Form.WORKBOOK: re.compile(
        rb"\xd0\xcf\x11\xe0|PK\x03\x04.*?(?:xl/work|opendocument\.spreadsheet)", re.DOTALL
    ),
}
_OPENINGS = {
    Form.LDTK: re.compile(r'\s*+\{.*?"(?:jsonVersion|layerInstances)"', re.DOTALL),
    Form.MOVING_AI: re.compile(r"\s*+type\s+\w+\s+(?:(?:height|width)\s+\d+\s+){2}map\b"),
}
_OUR_GRID = re.compile(r"""^[ \t]*+grid[ \t]*+=[ \t]*+["'\u201c]""", re.MULTILINE)
_PELITA_BOTS = ({*"abxy"}, {*"0123"})
_FOREIGN_SHARE = 0.2
"""Of a grid's cells. Fewer unknown ones than this are slips of the keys."""


def refuse_if_foreign(data: bytes, error: LevelError) -> None:
    """For a file that is no level: one message that names its form, in place of `error`."""
    if form := form_of(data, Path(error.filename).suffix):
        message = f"This is {form.value}, so it is not a level yet. {import_advice(error.filename)}"
        raise LevelError(error.filename, [Problem(0, 0, message)]) from error


def import_advice(filename: str) -> str:
    files = map(as_argument, (filename, f"{Path(filename).stem}.toml"))
    return "Convert it: `nightcat-assets import {} --out {}`.".format(*files)


def form_of(data: bytes, suffix: str) -> Form | None:
    """None for a level of ours, however mistyped, and for what is no maze at all."""
    for form, signature in _SIGNATURES.items():
        if signature.match(data):
            return form
    text = to_text(data)
    if not may_be_foreign(text, suffix):
        return None
    for form, opening in _OPENINGS.items():
        if opening.match(text):
            return form
    grid = find_grid(text)
    return _form_of_grid(grid) if grid else None


def may_be_foreign(text: str, suffix: str) -> bool:
    is_toml = _OUR_GRID.search(text) or (suffix.lower() == ".toml" and "=" in text)
    return not is_toml and "\0" not in text


def _form_of_grid(grid: TextGrid) -> Form | None:
    unknown = {cell: count for cell, count in grid.counts.items() if cell not in SPELLINGS}
    present = {cell.upper() for cell in grid.counts}
    border = grid.border_value()
    rows_with_unknown = sum(not unknown.keys().isdisjoint(row) for row in grid.rows)
    is_widespread = sum(
        unknown.values()
    ) >= _FOREIGN_SHARE * grid.counts.total() and 2 * rows_with_unknown > len(grid.rows)
    if grid.is_line_art:
        return Form.LINES
    if is_widespread or (border and border != WALL and SPELLINGS.get(border) != FLOOR):
        if grid.is_numeric:
            return Form.NUMBERS
        return Form.LETTERS if BLOCKS.isdisjoint(unknown) else Form.BLOCKS
    if grid.stray_row:
        return None  # A blank line has split a level of ours.
    if START not in present and GATE not in present and WALL in present:
        return Form.PELITA if set(unknown) in _PELITA_BOTS else Form.UNMARKED
    return Form.START_AND_END if END in present and GATE not in present else None
