"""Reads grids of numbers, text mazes and Moving AI maps."""

import re
from collections import Counter
from collections.abc import Sequence

from nightcat_maze.level import FLOOR, WALL
from nightcat_maze.reading.foreign_text import SMALLEST_SIDE, STROKES, TextGrid, is_number
from nightcat_pipeline.importing.line_art import cells_between_lines
from nightcat_pipeline.importing.table import (
    CannotImportError,
    Table,
    left_out,
    listed,
    refuse_if_too_large,
)

_MOVING_AI_HEADER = re.compile(r"(.*?)\bmap\b[^\n]*\n", re.DOTALL)
_MOVING_AI_WALLS = "@OTW"
_MOVING_AI_GROUND = {"G": "ground", "S": "swamp"}
"""Letters that are no markers there."""
_HALF_BLOCKS = {"▀": "█ ", "▄": " █"}
_CELL_WIDTHS = (4, 3, 2)
_TILE_NUMBERS = 2**28
"""Tiled keeps a tile's flips in the bits above these."""


def text_table(grid: TextGrid, *, as_lines: bool) -> Table:
    notes = left_out("what is round the grid", grid.ignored)
    if grid.stray_row:
        message = "A blank line parts this row from the grid. Remove it, and keep one maze a file."
        raise CannotImportError(message, grid.stray_row)
    if grid.has_margin:
        notes.append("Left out the empty rows and columns round it.")
    if not grid.typed:
        _refuse_if_ragged(grid)
        return Table(_unflipped(grid), notes)
    lines = ["".join(row) for row in grid.rows]
    if tabbed := [number for number, row in grid.lines if "\t" in row]:
        raise CannotImportError("A tab could be any number of cells. Use spaces.", tabbed[0])
    if as_lines and (between := cells_between_lines(lines)):
        notes.append("Each line became a wall one cell thick, and each space between them a cell.")
        return Table(_blanked(between), notes, walls={WALL})
    if " " not in grid.counts:
        _refuse_if_ragged(grid)
    width = max(map(len, lines))
    lines = [line.ljust(width) for line in lines]
    if grid.counts.keys() & _HALF_BLOCKS:
        lines = [_half(line, lower) for line in lines for lower in (0, 1)]
        lines = lines if lines[-1].strip() else lines[:-1]
        notes.append("Each line of half blocks became two rows.")
    lines, cell_width = _narrowed(lines)
    if cell_width > 1:
        notes.append(f"Read {cell_width} columns of text as one cell.")
    if short := [str(number) for number, row in grid.lines if len(row) + cell_width < width]:
        notes.append(f"Took the missing end of line {listed(short)} for floor.")
    if as_lines:
        notes.append("Each character of a line became a wall.")
    return Table(_blanked(lines), notes, walls=STROKES if as_lines else None)


def moving_ai_table(text: str, *, has_usual_walls: bool) -> Table:
    header = _MOVING_AI_HEADER.match(f"{text}\n")
    assert header  # The form was told by it.
    sizes = dict(re.findall(r"(height|width)\s+(\d{1,9})", header[1]))
    width, height = int(sizes.get("width", 0)), int(sizes.get("height", 0))
    refuse_if_too_large(width, height)
    rows = text[header.end() :].split()
    if not rows or list(map(len, rows)) != [width] * height:
        raise CannotImportError(
            f"Its header says {width} x {height} cells, but its rows do not match that. "
            "Is the file whole?"
        )
    cells = [[_MOVING_AI_GROUND.get(cell, cell) for cell in row] for row in rows]
    table = Table(cells, walls=set(_MOVING_AI_WALLS) if has_usual_walls else None)
    if walls := table.counts.keys() & (table.walls or ()):
        table.notes.append(f"Made walls of {table.tally(walls)}, which cannot be walked on.")
    return table


def _refuse_if_ragged(grid: TextGrid) -> None:
    # Where no cell is blank, an empty one at a row's end is only a comma after the last.
    is_full = not any("" in row[:-2] for row in grid.rows) and "0" in grid.counts
    lengths = [sum(map(bool, row)) if is_full else len(row) for row in grid.rows]
    [(usual, _)] = Counter(lengths).most_common(1)
    for (number, _), length in zip(grid.lines, lengths, strict=True):
        if length != usual:
            message = f"This row has {length} cells, but most have {usual}. Make them all alike."
            raise CannotImportError(message, number)


def _unflipped(grid: TextGrid) -> list[list[str]]:
    tiles = {
        value: str(int(float(value)) % _TILE_NUMBERS)
        for value in grid.counts
        if is_number(value) and abs(float(value)) >= _TILE_NUMBERS
    }
    return [[tiles.get(cell, cell) for cell in row] for row in grid.rows]


def _blanked(lines: Sequence[str]) -> list[list[str]]:
    return [[cell.strip() for cell in line] for line in lines]


def _half(line: str, lower: int) -> str:
    """A marker goes in the lower half, where a maze with a border has its corridors."""
    return "".join(
        _HALF_BLOCKS.get(each, each * 2 if each == "█" else f" {each}")[lower] for each in line
    )


def _narrowed(lines: list[str]) -> tuple[list[str], int]:
    """People draw a cell several characters wide, or with a space after it, to make it square."""
    ink = Counter("".join(lines).replace(" ", "").replace(FLOOR, ""))
    commonest = next((character for character, _ in ink.most_common(1)), None)
    for width in _CELL_WIDTHS:
        padded = (line + " " * (-len(line) % width) for line in lines)
        chunks = [[line[n : n + width] for n in range(0, len(line), width)] for line in padded]
        kinds = {chunk for row in chunks for chunk in row}
        is_even = sum(commonest in set(chunk) for chunk in kinds) == 1
        is_tall = lines == [line for line in lines[::width] for _ in range(width)]
        if is_even and not is_tall and len(chunks[0]) >= SMALLEST_SIDE:
            return ["".join(map(_one_character, row)) for row in chunks], width
    return lines, 1


def _one_character(chunk: str) -> str:
    return (chunk.strip(f" {FLOOR}") or chunk.strip() or " ")[0]
