"""A level file's text, and the problems found in it so far."""

from bisect import bisect_right
from dataclasses import replace
from functools import cached_property
from itertools import accumulate
from typing import NoReturn

from nightcat_maze.limits import MOST_BYTES
from nightcat_maze.problems import LevelError, Problem
from nightcat_maze.space import Cell
from nightcat_maze.text import with_fences, without_fences

_WORKBOOK_SIGNATURES = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")  # .xlsx and .ods; .xls
_MOST_REPORTS = 100


class Source:
    """The text with plain line endings. A place in it is an offset; None is the whole file."""

    most_bytes = MOST_BYTES
    # What a Tiled map words in its own way.
    too_long = "The file is over 1 MiB, the limit for a level. Is it the right one?"
    not_text = "This is not a text file. A level is a .toml, .txt, .csv or .tsv, or a Tiled map."
    setting_the_mode = (
        "set its mode: give --mode if the file names none. A bake needs a TOML level, with a line "
        'such as mode = "ghost-maze".'
    )
    naming_the_mode = 'Write mode = "{}" above the grid'
    counting_cells = " A stop is [column, row], counted from 0 at the top left."
    unused_entry = "The grid has no {}. Draw it there, or remove this entry."
    empty_grid = "The grid is empty. Draw it with # for walls, . for floor, one S and one G."

    def __init__(self, data: bytes | str, filename: str) -> None:
        self.filename = filename
        self.text = ""
        self.errors: list[Problem] = []
        self.warnings: list[Problem] = []
        if len(data) > self.most_bytes:
            self.refuse(None, self.too_long)
        if isinstance(data, bytes) and data.startswith(_WORKBOOK_SIGNATURES):
            self.refuse(None, "This is a workbook or an archive. Save the sheet as .csv or .tsv.")
        text = with_fences(data)
        if "\0" in text:
            self.refuse(None, self.not_text)
        self.fenced, self.text = text, without_fences(text)

    @cached_property
    def line_starts(self) -> list[int]:
        return list(accumulate((len(line) + 1 for line in self.text.split("\n")), initial=0))

    def problem(self, offset: int | None, message: str) -> Problem:
        if offset is None:
            return Problem(0, 0, message)
        line = bisect_right(self.line_starts, offset)
        start, end = self.line_starts[line - 1], self.line_starts[line] - 1
        return Problem(line, offset - start + 1, message, self.text[start:end])

    def place_name(self, offset: int) -> str:
        place = self.problem(offset, "")
        return f"line {place.line}, column {place.column}"

    def marker_name(self, marker: str, article: str = "") -> str:
        """What one is drawn with. A character takes no article."""
        return marker

    def cell_as_shown(self, cell: Cell, offset: int) -> Cell:
        """As the file's editor counts it."""
        return cell

    def explain_errors(self) -> None:
        """Adds to any errors whatever else may be their cause."""

    def error(self, offset: int | None, message: str) -> None:
        if len(self.errors) == _MOST_REPORTS:
            self.refuse(None, f"Checking stopped after {_MOST_REPORTS} errors. Fix those first.")
        self.errors.append(self.problem(offset, message))

    def warn(self, offset: int | None, message: str, *, misread: bool = False) -> None:
        if len(self.warnings) < _MOST_REPORTS:
            self.warnings.append(replace(self.problem(offset, message), misread=misread))

    def refuse(self, offset: int | None, message: str) -> NoReturn:
        """An error after which there is no sense in reading on."""
        raise LevelError(self.filename, [*self.errors, self.problem(offset, message)])
