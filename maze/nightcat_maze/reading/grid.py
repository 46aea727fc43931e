"""Checks a grid's rows, and reports every fault at the place where it was written."""

import unicodedata
from collections import Counter
from collections.abc import Collection
from dataclasses import replace

from nightcat_maze.level import FLOOR, LEGEND, MARKERS, Level
from nightcat_maze.limits import LONGEST_SIDE
from nightcat_maze.modes import roles_of
from nightcat_maze.problems import quoted
from nightcat_maze.reading.markers import Locate, check_markers
from nightcat_maze.reading.rows import SPELLINGS, Row
from nightcat_maze.reading.source import Source
from nightcat_maze.reading.stealth_grid import check_stealth
from nightcat_maze.space import Cell
from nightcat_maze.toml_text import Places

# A maze drawn with the wrong wall character is one mistake, not hundreds.
_MOST_REPORTS_OF_A_CHARACTER = 5


def checked_grid(source: Source, rows: list[Row], settings: Level, places: Places) -> Level:
    """The level of these rows and settings. It is valid only if no error was reported."""
    widest = max(rows, key=lambda row: len(row.cells))
    width = len(widest.cells)
    if width > LONGEST_SIDE:
        source.refuse(
            widest.offsets[LONGEST_SIDE],
            f"This row has {width} cells. Cut the grid to {LONGEST_SIDE} columns or fewer.",
        )

    def locate(cell: Cell) -> int:
        offsets = rows[cell[1]].offsets
        return offsets[min(cell[0], len(offsets) - 1)]

    # Whatever is missing or unreadable counts as floor, so that it cuts nothing off.
    spellings = SPELLINGS | {character: character for character in settings.legend}
    drawn = ("".join(spellings.get(cell, FLOOR) for cell in row.cells) for row in rows)
    level = replace(settings, rows=tuple(row.ljust(width, FLOOR) for row in drawn)).settled()
    _check_counts(source, level, locate)
    _check_spelling(source, rows, level.legend)
    _check_widths(source, rows)
    check_markers(source, level, locate)
    if roles_of(level).stealthy:
        check_stealth(source, places, level, locate)
    return level


def _check_counts(source: Source, level: Level, locate: Locate) -> None:
    for character, marker in MARKERS.items():
        cells = level.find(character) if marker.exactly_one or marker.most else ()
        if marker.most and len(cells) > marker.most:
            message = f"The grid has {len(cells)} {marker.plural}. Keep {marker.most} or fewer."
            source.error(locate(cells[marker.most]), message)
        elif marker.exactly_one and not cells:
            missing = source.marker_name(character, "a")
            message = f"The grid has no {marker.name}. Put {missing} on one floor cell."
            source.error(locate((0, 0)), message)
        elif marker.exactly_one:
            first = source.place_name(locate(cells[0]))
            for cell in cells[1:]:
                source.error(
                    locate(cell),
                    f"There is already a {marker.name}, at {first}. "
                    f"Keep only one {source.marker_name(character)}.",
                )


def _check_spelling(source: Source, rows: list[Row], legend: Collection[str]) -> None:
    strays: dict[str, list[int]] = {}
    for row in rows:
        for cell, offset in zip(row.cells, row.offsets, strict=False):
            if cell not in SPELLINGS and cell not in legend:
                strays.setdefault(cell, []).append(offset)
    for cell, offsets in strays.items():
        *each, last = offsets[:_MOST_REPORTS_OF_A_CHARACTER]
        for offset in each:
            source.error(offset, _misspelling(cell, legend))
        more = len(offsets) - _MOST_REPORTS_OF_A_CHARACTER
        source.error(
            last, _misspelling(cell, legend, f" (here and {more} more)" if more > 0 else "")
        )


def _misspelling(cell: str, legend: Collection[str], repeats: str = "") -> str:
    if cell == "\t":
        fault = f"A tab{repeats} could be any number of cells."
    elif len(cell) > 1:
        fault = f"{quoted(cell)}{repeats} is not one marker."
    elif cell.isascii() and cell.isprintable():
        fault = f"Unknown character {quoted(cell)}{repeats}."
    else:  # it may be invisible, or look just like a marker
        name = f"U+{ord(cell):04X} {unicodedata.name(cell, '')}".strip()
        shown = f"{quoted(cell)}, " if cell.isprintable() else ""
        fault = f"Unknown character {shown}{name}{repeats}."
    if cell.swapcase() in legend:
        other = quoted(cell.swapcase())
        return f"{fault} The [legend] has {other}, and case matters there. Use that, or add this."
    if len(cell) > 1 or not cell.isprintable():
        return f"{fault} Use: {LEGEND}."
    if legend:
        return f"{fault} Add it to the [legend], which has {' '.join(legend)}. Or use: {LEGEND}."
    return f"{fault} Use: {LEGEND}. A TOML level may add characters of its own under [legend]."


def _check_widths(source: Source, rows: list[Row]) -> None:
    widths = Counter(len(row.cells) for row in rows if row.cells)
    [(usual, _)] = widths.most_common(1)
    for row in rows:
        width = len(row.cells)
        if width == usual or any(cell == "\t" or len(cell) > 1 for cell in row.cells):
            continue  # a row with a cell of unknown width has been reported already
        if not width:
            message = "A blank line splits the grid. Remove it, or write . for each floor cell."
        else:
            message = f"This row is {width} wide, but the grid is {usual}. "
            if width < usual:
                message += "Fill it out with # or . (blanks at a row's end are never floor)."
            elif all(cell == " " for cell in row.cells[: width - usual]):
                message += "Indent every row alike."
            else:
                message += "Make every row the same length."
        source.error(row.offsets[min(width, usual)], message)
