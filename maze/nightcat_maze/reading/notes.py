"""Titles above a grid, notes below it, and labels along its edges: none is part of the maze."""

import re
from collections.abc import Callable, Iterator, Sequence
from itertools import count, takewhile
from operator import eq

from nightcat_maze.level import WALL
from nightcat_maze.limits import FIRST_KEYS
from nightcat_maze.problems import quoted
from nightcat_maze.reading.rows import SPELLINGS
from nightcat_maze.reading.source import Source

MOST_NOTE_LINES = 20
"""Above the grid, and again below it."""

_WORD = re.compile(r"\w\w+")
_SETTING = re.compile(
    rf"\[\w+\]$|(?!sep=)[a-z]\w++ *=|(?:{'|'.join(FIRST_KEYS)}) *[:,;\t]|[a-z]++_\w++ *[:,;\t]",
    re.IGNORECASE,
)
_RULED_LINE = re.compile(r"([-=_~])\1*")


def has_word(line: str) -> bool:
    """Whether it has a run of letters that is neither markers nor one character again and again."""
    words = (set(word[0]) for word in _WORD.finditer(line))
    return any(len(word) > 1 and not word <= SPELLINGS.keys() for word in words)


def without_notes(
    source: Source,
    lines: Sequence[str],
    place: Callable[[int], int],
    is_note: Callable[[int, bool], bool],
    width: int,
) -> list[int]:
    """The numbers of the grid's lines. `lines` is empty wherever the file has nothing.

    `place` gives a line's offset in the source, and `width` is the length of a row's line.
    `is_note` is also told whether the line touches its neighbour on the grid's side.
    """
    filled = [number for number, line in enumerate(lines) if line]

    def notes(numbers: list[int], inward: int) -> list[int]:
        def is_one(number: int) -> bool:
            return is_note(number, any(lines[number + inward : number + inward + 1]))

        return sorted(takewhile(is_one, numbers[:MOST_NOTE_LINES]))

    above = notes(filled, 1)
    rest = filled[len(above) :]
    below = notes(rest[::-1], -1)
    # What hangs from the grid and says nothing is a bottom row, however badly it is drawn.
    while below and lines[below[0] - 1] and not has_word(lines[below[0]]):
        del below[0]
    if len(rest) == len(below):
        return filled
    for number in (*above, *below):
        if complaint := _mistaken_for_a_note(lines[number], width):
            message = f"{quoted(lines[number].strip())} was ignored. {complaint}"
            source.warn(place(number), message, misread=True)
    return rest[: len(rest) - len(below)]


def _mistaken_for_a_note(line: str, width: int) -> str | None:
    text = line.strip()
    if _SETTING.match(text.replace('"', "")):
        return (
            "It looks like a setting, which only a TOML level can have. Put the rows between "
            'a line grid = """ and a line """, with settings above them and [rules] below.'
        )
    is_drawn = len(line) == width and text[0] == text[-1] == WALL
    if is_drawn or not (has_word(text) or _RULED_LINE.fullmatch(text) or text.startswith("sep=")):
        return "If it is a row, draw it with markers, as wide as the others and next to them."
    return None


def counts_up(labels: Sequence[str]) -> bool:
    """Whether these are the names of rows or columns: 0, 1, 2 or 1, 2, 3 or A, B, C."""
    series: list[Iterator[str]] = [map(str, count(0)), map(str, count(1)), map(_letters, count(1))]
    return len(labels) > 1 and any(all(map(eq, map(str.upper, labels), s)) for s in series)


def _letters(number: int) -> str:
    """As a spreadsheet names its columns: A is 1, and AA is 27."""
    more, last = divmod(number - 1, 26)
    return (_letters(more) if more else "") + chr(ord("A") + last)
