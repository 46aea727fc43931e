"""What is wrong with a level file, and where."""

import os
import shlex
from collections.abc import Iterable
from dataclasses import dataclass, field
from difflib import get_close_matches

from nightcat_maze.errors import UserError

_EXCERPT_WIDTH = 72
_LONGEST_QUOTE = 40


@dataclass(frozen=True, order=True)
class Problem:
    """Line and column count from 1, in the file. Both are 0 for the file as a whole."""

    line: int
    column: int
    message: str
    source: str = field(default="", compare=False, repr=False)
    """The text of that line."""
    misread: bool = field(default=False, compare=False, repr=False)
    """A warning that the level is probably not the one meant, which even a player should see."""
    where: str = field(default="", compare=False)
    """In a Tiled map, which has no lines: its place in words."""
    layer: str | None = field(default=None, compare=False, repr=False)
    cell: tuple[int, int] | None = field(default=None, compare=False, repr=False)

    @property
    def placed_message(self) -> str:
        return f"{self.where}: {self.message}" if self.where else self.message

    def as_json(self) -> dict[str, object]:
        in_map = {"layer": self.layer, "cell": self.cell} if self.where else {}
        return {"line": self.line, "column": self.column, "message": self.placed_message, **in_map}

    def describe(self, filename: str, label: str = "") -> str:
        """`file:line:column: message`, which editors can follow, then the line and a caret."""
        place = f"{filename}:{self.line}:{self.column}" if self.line else filename
        heading = printable(": ".join(part for part in (place, label, self.placed_message) if part))
        if not self.source.strip():
            return heading
        skipped = max(0, self.column - _EXCERPT_WIDTH * 3 // 4)
        excerpt = printable(self.source[skipped : skipped + _EXCERPT_WIDTH].replace("\t", " "))
        return f"{heading}\n    {excerpt.rstrip()}\n    {'^':>{self.column - skipped}}"


class LevelError(UserError):
    """A level that cannot be used, with everything that is wrong with it."""

    def __init__(self, filename: str, problems: Iterable[Problem]) -> None:
        self.filename = filename
        self.problems = tuple(sorted(problems))
        super().__init__("\n".join(problem.describe(filename) for problem in self.problems))


def printable(text: str) -> str:
    """The text, with whatever a terminal would obey or hide made a question mark."""
    return "".join(character if character.isprintable() else "?" for character in text)


def quoted(text: str) -> str:
    """A user's words, made safe and short enough to stand in a message."""
    cut = "..." if len(text) > _LONGEST_QUOTE else ""
    return f"'{printable(text[:_LONGEST_QUOTE])}{cut}'"


def as_argument(name: str) -> str:
    """Written so that a shell leaves it alone, and a command does not take it for an option."""
    if name.startswith("-"):
        name = f".{os.sep}{name}"
    written = shlex.quote(name)
    # The Windows command prompt knows no single quotes.
    return f'"{name}"' if os.name == "nt" and written != name else written


def suggestion(word: str, choices: Iterable[str]) -> str:
    """A sentence that names the choice which was probably meant, or else all of them."""
    known = list(choices)
    if close := get_close_matches(word.lower(), known, n=1):
        return f"Did you mean {quoted(close[0])}?"
    return f"Choose from: {', '.join(known)}."
