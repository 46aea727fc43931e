"""A grid typed one character a cell: a bare .txt file, or the `grid` of a TOML one."""

import re
from collections import Counter
from collections.abc import Sequence
from itertools import accumulate, takewhile
from os.path import commonprefix

from nightcat_maze.level import FLOOR, WALL
from nightcat_maze.reading.rows import MOST_TITLE_LINES, SPELLINGS, Row, refuse_if_too_tall
from nightcat_maze.reading.source import Source

_WORD = re.compile(r"\w\w+")


def read_rows(source: Source, text: str, offsets: Sequence[int]) -> list[Row]:
    """The rows, less titles, blank lines round them, shared indentation and trailing blanks.

    `offsets` says where each character of the text, and then its end, is in the source.
    """
    raw_lines = text.split("\n")
    starts = list(accumulate((len(line) + 1 for line in raw_lines), initial=0))
    lines = [line.rstrip() for line in raw_lines]
    filled = [number for number, line in enumerate(lines) if line]
    if not filled:
        return []
    [(usual_length, _)] = Counter(len(lines[number]) for number in filled).most_common(1)

    def is_title(number: int) -> bool:
        touches_next = any(lines[number + 1 : number + 2])
        fits_grid = touches_next and len(lines[number]) == usual_length
        return _is_title(lines[number], fits_grid=fits_grid)

    titles = list(takewhile(is_title, filled[:MOST_TITLE_LINES]))
    filled = filled[len(titles) :] or filled
    refuse_if_too_tall(source, filled[-1] - filled[0] + 1, offsets[starts[filled[0]]])

    shared = commonprefix([lines[number] for number in filled])  # noqa: RUF071 (not paths)
    indent = len(shared) - len(shared.lstrip())
    rows = []
    for number in range(filled[0], filled[-1] + 1):
        line, start = lines[number], starts[number]
        rows.append(Row(line, offsets[start : start + len(line) + 1]).between(indent, len(line)))
    return rows


def _is_title(line: str, *, fits_grid: bool) -> bool:
    """Whether a line above the grid is words. A top row with a typo in it must not pass for one."""
    ink = "".join(line.split())
    foreign = sum(character not in SPELLINGS for character in ink)
    mostly_foreign = 2 * foreign > len(ink)
    drawn = WALL in ink or FLOOR in ink
    has_word = any(
        len(set(word)) > 1 and not set(word) <= SPELLINGS.keys() for word in _WORD.findall(line)
    )
    if fits_grid:
        return has_word and foreign > 1 and (mostly_foreign or not drawn)
    spaced = " " in line.strip()  # such as "##### Crypt #####"
    return mostly_foreign or (has_word and (spaced or not drawn))
