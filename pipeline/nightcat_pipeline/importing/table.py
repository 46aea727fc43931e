"""What every kind of foreign file is read into, and the words for talking about it."""

import re
from collections import Counter
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from itertools import chain
from pathlib import Path

from nightcat_maze.limits import LONGEST_SIDE
from nightcat_maze.problems import printable, quoted
from nightcat_maze.reading.foreign_text import is_number
from nightcat_maze.space import Cell

WALL_NAME = re.compile(r"wall|colli|solid|obstacle|block", re.IGNORECASE)
"""Of a layer or a value that says what it is for."""
_MOST_LISTED = 12
MOST_CHOICES = 60
"""To list where the user must choose among them."""
_MOST_MEGABYTES = 100


class CannotImportError(Exception):
    """The cause and the cure. Whoever knows the file adds its name."""

    def __init__(self, message: str, line: int = 0) -> None:
        super().__init__(message)
        self.line = line


@dataclass
class Table:
    """A value for each cell, in rows of equal length. A blank cell's is empty."""

    rows: Sequence[Sequence[str]]
    notes: list[str] = field(default_factory=list)
    walls: Collection[str] | None = None
    """The values that are walls, if that is settled already."""
    empty: str | None = None
    """The value of a cell that was never painted, in a layer."""
    paints_only_walls: bool = False
    """Whether that layer's name says so."""
    names: Mapping[str, str] = field(default_factory=dict)
    """What a value is called where it was painted."""
    marks: Mapping[Cell, str] = field(default_factory=dict)
    """Markers that lie over the values."""
    numbering: str = ""
    """A sentence for whoever must give --wall."""

    @cached_property
    def counts(self) -> Counter[str]:
        return Counter(chain.from_iterable(self.rows))

    def shown(self, value: str) -> str:
        written = value if is_number(value) else quoted(value) if value else "blank"
        name = self.names.get(value, "empty" if value == self.empty else "")
        return f"{written} ({printable(name)})" if name else written

    def tally(self, values: Collection[str]) -> str:
        """The commonest first, each with its number of cells."""
        counts = ((value, count) for value, count in self.counts.most_common() if value in values)
        return listed((f"{self.shown(each)} in {cells(n)}" for each, n in counts), MOST_CHOICES)


def cells(count: int) -> str:
    return f"{count} cell{'s' * (count != 1)}"


def listed(items: Iterable[str], most: int = _MOST_LISTED) -> str:
    *first, last = each = list(items)
    if len(each) > most:
        first, last = each[:most], f"{len(each) - most} more"
    return f"{', '.join(first)} and {last}" if first else last


def left_out(what: str, names: Iterable[str]) -> list[str]:
    """A note, if there is anything to name."""
    shown = [quoted(name.strip()) for name in dict.fromkeys(names)]
    return [f"Left out {what}: {listed(shown)}."] if shown else []


def read_whole(path: Path) -> bytes:
    if path.stat().st_size > _MOST_MEGABYTES * 1e6:
        raise CannotImportError(
            f"{printable(path.name)} is over {_MOST_MEGABYTES} MB, far more than a maze of "
            f"{LONGEST_SIDE} x {LONGEST_SIDE} cells needs. Is it the right file?"
        )
    return path.read_bytes()


def refuse_if_too_large(width: int, height: int, what: str = "The maze") -> None:
    if max(width, height) > LONGEST_SIDE:
        raise CannotImportError(
            f"{what} is {width} x {height} cells, and a level is at most "
            f"{LONGEST_SIDE} x {LONGEST_SIDE}. Make it smaller."
        )


def pick(noun: str, names: Sequence[str], likely: Sequence[str], wanted: str | None) -> str:
    """The layer or sheet that --layer names, or else the only likely one."""
    choices = listed(map(quoted, names), MOST_CHOICES)
    if wanted is not None:
        same = [name for name in names if name.strip().casefold() == wanted.strip().casefold()]
        if not same:
            raise CannotImportError(f"There is no {noun} {quoted(wanted)}. It has {choices}.")
        return wanted if wanted in same else same[0]
    likely = likely or names
    named = [name for name in likely if WALL_NAME.search(name) or "maze" in name.lower()]
    if len(likely) > 1 and len(named) != 1:
        raise CannotImportError(
            f"The maze could be in more than one {noun}: {listed(map(quoted, likely))}. "
            "Choose one with --layer NAME."
        )
    return (named or likely)[0]
