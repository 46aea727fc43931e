"""Finds the grid in a text that another tool wrote, among its titles, brackets and labels."""

import csv
import re
import textwrap
import unicodedata
from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import chain, groupby

from nightcat_maze.level import WALL
from nightcat_maze.reading.notes import counts_up
from nightcat_maze.reading.rows import SPELLINGS

BLOCKS = frozenset("█▓▒░▀▄■▇▉◼⬛⬜")
BOX_DRAWING = frozenset(map(chr, range(0x2500, 0x2580)))
STROKES = BOX_DRAWING | frozenset("+-|_")
SMALLEST_SIDE = 3

_NUMBER = re.compile(r"[-+]?\d{1,12}(?:\.\d*+)?(?:e[-+]?\d{1,2})?", re.IGNORECASE)
_WORD = re.compile(r"[^\W\d_]{2}")
_BRACKETED = re.compile(r"[\[{(]([^\[\]{}()]++)[\]})]")
_QUOTED_ROW = re.compile(r"""(["'])((?:(?!\1).){3,}+)\1""")
_INVISIBLE = dict.fromkeys(map(ord, "\ufe0e\ufe0f\u200b"))
_DELIMITERS = ",;\t"
_PARAGRAPHS_TRIED = 3
_OPEN_SHARE = 0.6
"""Of a side. More than the gaps in an outer wall, or the spaces between its cells."""
_FEW_VALUES, _FEW_VALUES_SHARE = 4, 0.8
"""A few characters make up most of a maze, and not of prose."""

Numbered = tuple[int, Sequence[str]]
"""A line's number in its file, and its cells."""


@dataclass(frozen=True)
class TextGrid:
    """Its rows may differ in length. A blank cell is a space if typed, and else empty."""

    lines: Sequence[Numbered]
    typed: bool
    """Whether a cell is a character, with nothing between."""
    ignored: Sequence[str] = ()
    """What else the file says."""
    stray_row: int = 0
    """The number of a line that is drawn as a row is, but lies beyond a blank one."""
    has_margin: bool = False
    """Whether empty cells round it were left out."""

    @cached_property
    def rows(self) -> list[Sequence[str]]:
        return [cells for _, cells in self.lines]

    @cached_property
    def counts(self) -> Counter[str]:
        return Counter(chain.from_iterable(self.rows))

    @cached_property
    def is_numeric(self) -> bool:
        return self._most_ink(is_number)

    @cached_property
    def is_line_art(self) -> bool:
        has_both_ways = "|" in self.counts and not self.counts.keys().isdisjoint("-_")
        is_drawn = has_both_ways or len(BOX_DRAWING & self.counts.keys()) > 1
        return self.typed and is_drawn and self._most_ink(STROKES.__contains__)

    @cached_property
    def is_open(self) -> bool:
        """Whether blanks are much of a side, so that a row of them beyond it would be floor too."""
        width = max(map(len, self.rows))
        full = [[*row, *[""] * (width - len(row))] for row in self.rows]
        sides = (full[0], full[-1], [row[0] for row in full], [row[-1] for row in full])
        blanks = ((sum(not cell.strip() for cell in side), len(side)) for side in sides)
        return any(count > 1 and count > _OPEN_SHARE * length for count, length in blanks)

    def border_value(self) -> str | None:
        """The one that most of the border has."""
        top, *middle, bottom = self.rows
        sides = (cell for row in middle for cell in (*row[:1], *row[-1:]))
        border = Counter(chain(top, bottom, sides))
        [(value, count)] = border.most_common(1)
        return value if 2 * count > border.total() else None

    def _most_ink(self, test: Callable[[str], bool]) -> bool:
        ink = {cell: count for cell, count in self.counts.items() if cell.strip(" .")}
        return 2 * sum(count for cell, count in ink.items() if test(cell)) > sum(ink.values())


def is_number(cell: str) -> bool:
    return _NUMBER.fullmatch(cell) is not None


def plain_value(cell: str) -> str:
    """So that 1, 1.0 and "1" are one value."""
    cell = cell.strip().strip("\"'").strip()
    if is_number(cell) and float(cell).is_integer():
        return str(int(float(cell)))
    return {"true": "1", "false": "0"}.get(cell.lower(), cell)


def find_grid(text: str) -> TextGrid | None:
    """The largest thing in it that looks like a maze."""
    text = text.translate(_INVISIBLE)
    grid = _largest_grid(text)
    if grid and (not grid.typed or grid.is_line_art or not grid.is_open):
        return grid
    # With no outer wall, only the spaces that fill out each line show where the grid ends.
    lines = [(n, line) for n, line in enumerate(text.split("\n"), 1) if line]
    padded = TextGrid(lines, typed=True)
    is_oblong = len(set(map(len, padded.rows))) == 1 and lines[-1][0] - lines[0][0] < len(lines)
    is_whole = is_oblong and len(padded.counts) > 1 and looks_like_a_maze(padded)
    return padded if is_whole and any(line.endswith(" ") for _, line in lines) else grid


def _largest_grid(text: str) -> TextGrid | None:
    lines = list(enumerate((line.rstrip(" ") for line in text.split("\n")), 1))
    paragraphs = [list(run) for filled, run in groupby(lines, lambda n: bool(n[1])) if filled]
    if paragraphs and max(map(len, paragraphs)) < SMALLEST_SIDE:  # Double-spaced.
        paragraphs = [list(chain.from_iterable(paragraphs))]
    paragraphs.sort(key=lambda paragraph: -sum(len(line) for _, line in paragraph))
    for paragraph in paragraphs[:_PARAGRAPHS_TRIED]:
        grid = _in_brackets(paragraph) or _delimited(paragraph) or _typed(paragraph)
        if grid and looks_like_a_maze(grid):
            others = sorted(line for each in paragraphs if each is not paragraph for line in each)
            ignored = [*grid.ignored, *(line for _, line in others)]
            return replace(grid, ignored=ignored, stray_row=_stray_row(grid, paragraph, others))
    return None


def _stray_row(grid: TextGrid, own: list[tuple[int, str]], others: list[tuple[int, str]]) -> int:
    numbers = {number for number, _ in grid.lines}
    drawn = [line for number, line in own if number in numbers]
    characters, shortest = {*"".join(drawn), *SPELLINGS}, min(map(len, drawn))
    alike = (n for n, line in others if 2 * len(line) > shortest and characters >= set(line))
    return next(alike, 0)


def table_of(lines: Sequence[Numbered]) -> TextGrid:
    """A sheet's cells, less the titles, legends, headings and empty cells round its grid."""
    cleaned = {cell: plain_value(cell) for cell in {cell for _, row in lines for cell in row}}
    rows = [[cleaned[cell] for cell in row] for _, row in lines]
    usual = _usual_values(rows)

    def is_note(cells: Sequence[str]) -> bool:
        ink = [cell for cell in cells if cell]
        words = sum(cell not in usual and bool(_WORD.search(cell)) for cell in ink)
        labels = len(ink) >= SMALLEST_SIDE and (counts_up(ink) or counts_up(ink[1:] or ink))
        return 2 * words >= len(ink) or (labels and not usual.issuperset(ink[-2:]))

    width = max(map(len, rows), default=0)
    columns = [[row[n] if n < len(row) else "" for row in rows] for n in range(width)]
    across = _beside_legends(columns, usual)
    down = _between_notes([row[across] for row in rows], is_note)
    inner = _between_notes([column[down] for column in columns[across]], is_note)
    across = slice(across.start + inner.start, across.start + inner.stop)
    beside = (row[: across.start] + row[across.stop :] for row in rows[down])
    outside = chain(rows[: down.start], beside, rows[down.stop :])
    kept = [(number, row[across]) for (number, _), row in zip(lines[down], rows[down], strict=True)]
    ignored = [" ".join(filter(None, row)) for row in outside if any(row)]
    grid = TextGrid(kept, typed=False, ignored=ignored)
    if ignored or not kept or (len(kept), len(kept[0][1])) == (len(rows), width):
        return _without_size_line(grid)
    whole = replace(grid, lines=[(n, row) for (n, _), row in zip(lines, rows, strict=True)])
    if grid.is_open and len(set(map(len, rows))) == 1:
        return whole
    # Many tools write a comma after a row's last cell.
    has_margin = len(kept) < len(rows) or across.start > 0 or across.stop < width - 1
    return _without_size_line(replace(grid, has_margin=has_margin))


def _usual_values(rows: Sequence[Iterable[str]]) -> set[str]:
    """Those of which the grid is made, since they are in most rows."""
    seen = Counter(chain.from_iterable(map(set, rows)))
    return {value for value, count in seen.items() if 2 * count >= len(rows) and count > 1}


def _between_notes(
    lines: Sequence[Sequence[str]], is_note: Callable[[Sequence[str]], bool]
) -> slice:
    first, end = 0, len(lines)
    while first < end and is_note(lines[first]):
        first += 1
    while first < end and is_note(lines[end - 1]):
        end -= 1
    return slice(first, end)


def _beside_legends(columns: list[list[str]], usual: set[str]) -> slice:
    """A legend has words, and an empty column between itself and the grid."""
    runs = [
        list(run)
        for filled, run in groupby(range(len(columns)), lambda n: any(columns[n]))
        if filled
    ]
    cells = [[cell for number in run for cell in columns[number] if cell] for run in runs]
    kept = [
        run
        for run, ink in zip(runs, cells, strict=True)
        if len(ink) == max(map(len, cells)) or not any(map(_WORD.search, set(ink) - usual))
    ]
    return slice(kept[0][0], kept[-1][-1] + 1) if kept else slice(0, 0)


def _without_size_line(grid: TextGrid) -> TextGrid:
    """Puzzles often begin with a line such as "5 7"."""
    if len(grid.rows) <= SMALLEST_SIDE:
        return grid
    first, second, *rest = grid.rows
    said = ("" if grid.typed else " ").join(first).split()
    sizes = {str(len(rest) + 1), str(len(second))}
    if len(said) <= 2 and len("".join(said)) != len(second) and said and sizes.issuperset(said):
        return replace(grid, lines=grid.lines[1:], ignored=[*grid.ignored, " ".join(said)])
    return grid


def _in_brackets(lines: list[tuple[int, str]]) -> TextGrid | None:
    """A list of lists, or of strings, as a program holds it."""
    text, first = "\n".join(line for _, line in lines), lines[0][0]

    def numbered(matches: list[re.Match[str]]) -> Iterable[tuple[int, re.Match[str]]]:
        number, counted = first, 0
        for match in matches:
            number, counted = number + text.count("\n", counted, match.start()), match.start()
            yield number, match

    lists = [
        (number, cells)
        for number, match in numbered(list(_BRACKETED.finditer(text)))
        if len(cells := _items(match[1])) >= SMALLEST_SIDE
    ]
    if len(lists) >= SMALLEST_SIDE:
        return table_of(lists)
    strings = [(number, match[2]) for number, match in numbered(list(_QUOTED_ROW.finditer(text)))]
    quoted_share = sum(len(row) for _, row in strings) / max(1, len("".join(text.split())))
    return _typed(strings) if len(strings) >= SMALLEST_SIDE and 3 * quoted_share > 1 else None


def _items(text: str) -> list[str]:
    items = text.strip().rstrip(",").split(",") if "," in text else text.split()
    return items if "," in text or 2 * sum(map(is_number, items)) > len(items) else []


def _delimited(lines: list[tuple[int, str]]) -> TextGrid | None:
    def lines_with(delimiter: str) -> int:
        return sum(line.strip(" ").count(delimiter) > 1 for _, line in lines)

    delimiter = max(_DELIMITERS, key=lines_with)
    if 2 * lines_with(delimiter) > len(lines):
        try:
            return table_of(
                [(n, next(csv.reader([line], delimiter=delimiter))) for n, line in lines]
            )
        except csv.Error:
            return None
    words = [(number, line.split()) for number, line in lines]
    # Spaces part the cells only if they cannot be the floor between walls drawn with a digit.
    numbers = {word for _, row in words for word in row if is_number(word)}
    [(length, count)] = Counter(len(row) for _, row in words).most_common(1) or [(0, 0)]
    if len(set("".join(numbers))) > 1 and length >= SMALLEST_SIDE and 2 * count > len(lines):
        grid = table_of(words)
        return grid if grid.is_numeric else None
    return None


def _typed(lines: list[tuple[int, str]]) -> TextGrid:
    drawn = _usual_values([line for _, line in lines]) | STROKES | BLOCKS | {WALL, "."}

    def is_note(line: Sequence[str]) -> bool:
        ink = "".join("".join(line).split())
        strange = "".join(" " if each in drawn else each for each in line)
        has_word = any(len(set(word)) > 2 for word in strange.split())
        return has_word or 2 * len(strange.replace(" ", "")) > len(ink)

    span = _between_notes([line for _, line in lines], is_note)
    rows = textwrap.dedent("\n".join(line for _, line in lines[span])).split("\n")
    rows = min(rows, list(map(_in_columns, rows)), key=lambda each: len(set(map(len, each))))
    kept = [(number, row) for (number, _), row in zip(lines[span], rows, strict=False)]
    ignored = [line for _, line in (*lines[: span.start], *lines[span.stop :])]
    return _without_size_line(TextGrid(kept, typed=True, ignored=ignored))


def _in_columns(line: str) -> str:
    """An emoji is as wide as two spaces."""
    wide = (each for each in set(line) if unicodedata.east_asian_width(each) in ("W", "F"))
    return line.translate({ord(each): each * 2 for each in wide})


def looks_like_a_maze(grid: TextGrid) -> bool:
    lengths = sorted(map(len, grid.rows))
    if len(lengths) < SMALLEST_SIDE or (usual := lengths[len(lengths) // 2]) < SMALLEST_SIDE:
        return False
    commonest = sum(count for _, count in grid.counts.most_common(_FEW_VALUES))
    has_few_values = commonest >= _FEW_VALUES_SHARE * grid.counts.total()
    is_oblong = 2 * sum(abs(length - usual) <= 1 for length in lengths) > len(lengths)
    return grid.is_line_art or (is_oblong and (has_few_values or grid.is_numeric))
