"""A grid typed one character a cell: a bare .txt file, or the `grid` of a TOML one."""

import re
from collections import Counter
from collections.abc import Mapping, Sequence
from itertools import accumulate
from math import gcd
from os.path import commonprefix

from nightcat_maze.level import FLOOR, MARKERS, WALL
from nightcat_maze.reading.notes import counts_up, has_word, without_notes
from nightcat_maze.reading.rows import SPELLINGS, Row, refuse_if_too_tall
from nightcat_maze.reading.source import Source

_ROW_NUMBER = re.compile(r"\s*+(\d{1,3})[:|]?|")
_MARKER_NAME = "|".join(marker.name for marker in MARKERS.values())
_LEGEND_LINE = re.compile(rf"\s*+\S[ =:-]++(?:{_MARKER_NAME})", re.IGNORECASE)
_INK = re.compile(r"[^ ]")


def read_rows(
    source: Source, text: str, offsets: Sequence[int], own: Mapping[str, str] | None = None
) -> list[Row]:
    """The rows, less notes, row numbers, blank lines round them and the blanks that they share.

    `offsets` says where each character of the text, and then its end, is in the source.
    `own` has the marker that each character of the legend is to the rules.
    """
    # A row of the legend's letters or digits must not pass for a title, or for row numbers.
    raw_lines = text.translate(str.maketrans(dict(own or {}))).split("\n")
    starts = list(accumulate((len(line) + 1 for line in raw_lines), initial=0))
    lines = [line.rstrip() for line in raw_lines]
    if not any(lines):
        return []
    [(usual_length, _)] = Counter(len(line) for line in lines if line).most_common(1)

    def is_note(number: int, touches: bool) -> bool:
        return _is_note(lines[number], fits_grid=touches and len(lines[number]) == usual_length)

    written = [line.rstrip() for line in text.split("\n")]
    filled = without_notes(source, written, lambda n: offsets[starts[n]], is_note, usual_length)
    refuse_if_too_tall(source, filled[-1] - filled[0] + 1, offsets[starts[filled[0]]])
    lines, starts = lines[filled[0] : filled[-1] + 1], starts[filled[0] :]
    lines = _without_row_numbers(lines)
    shared = commonprefix([line for line in lines if line])  # noqa: RUF071 (not paths)
    indent = len(shared) - len(shared.lstrip())
    step = _spacing([line[indent:] for line in lines])
    rows = []
    for line, start in zip(lines, starts, strict=False):
        places = offsets[start : start + len(line) + 1]
        cells = line[indent::step]
        if own:
            pairs = zip(text[start + indent : start + len(line) : step], cells, strict=True)
            cells = "".join(each if each in own else cell for each, cell in pairs)
        rows.append(Row(cells, [*places[indent:-1:step], places[-1]]))
    return rows


def _is_note(line: str, *, fits_grid: bool) -> bool:
    """Whether a line is words. An outer row with a typo in it must not pass for that."""
    if _LEGEND_LINE.match(line):
        return True
    ink = "".join(line.split())
    foreign = sum(character not in SPELLINGS for character in ink)
    mostly_foreign = 2 * foreign > len(ink)
    drawn = WALL in ink or FLOOR in ink
    if fits_grid:
        return has_word(line) and foreign > 1 and (mostly_foreign or not drawn)
    spaced = " " in line.strip()  # such as "##### Crypt #####"
    return mostly_foreign or (has_word(line) and (spaced or not drawn))


def _without_row_numbers(lines: list[str]) -> list[str]:
    labels = [label for line in lines if (label := _ROW_NUMBER.match(line))]
    has_cells = any(label.string[label.end() :] for label in labels)
    if not has_cells or not counts_up([label[1] or "" for label in labels]):
        return lines
    return [label.string[label.end() :].rjust(len(label.string)) for label in labels]


def _spacing(lines: list[str]) -> int:
    """How far apart the cells are. People put a space between them, to make the grid look square.

    Spaces are not floor if they are in every other column, between walls or beside dots.
    """
    step = gcd(*{ink.start() for line in lines for ink in _INK.finditer(line)})
    if step < 2 or len(lines) < 2:
        return 1
    return step if any(WALL.ljust(step) + WALL in line or FLOOR in line for line in lines) else 1
