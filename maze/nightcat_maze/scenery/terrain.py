"""What covers each cell, in the maze and round it, and the chunks that the cells fall into."""

from collections.abc import Iterator
from enum import StrEnum

from nightcat_maze.level import Level
from nightcat_maze.space import Cell

CHUNK_CELLS = 5
APRON_CELLS = 5
"""How far the ground reaches beyond the grid."""
AROUND: tuple[Cell, ...] = ((0, 1), (1, 1), (1, 0), (1, -1), (0, -1), (-1, -1), (-1, 0), (-1, 1))
"""The eight neighbours, anticlockwise from the south."""

Chunk = tuple[int, int]
"""(column, row) in chunks. Chunk (0, 0) starts at the apron's north-west corner."""


class Cover(StrEnum):
    WALL = "#"
    FLOOR = "."
    GROUND = ","
    NOTHING = " "


def cover(level: Level, column: int, row: int) -> Cover:
    distance = cells_outside(level, column, row)
    if distance == 0:
        # A solid prop is a wall to the rules, but it stands on floor.
        entry = level.entry_at((column, row))
        is_wall = entry.wall if entry else level.is_wall(column, row)
        return Cover.WALL if is_wall else Cover.FLOOR
    # Outside the grid is solid, so an open border gets a wall to say so.
    if distance == 1 and any(_is_floor(level, column + x, row + z) for x, z in AROUND):
        return Cover.WALL
    return Cover.GROUND if distance <= APRON_CELLS else Cover.NOTHING


def _is_floor(level: Level, column: int, row: int) -> bool:
    return level.contains(column, row) and cover(level, column, row) == Cover.FLOOR


def cells_outside(level: Level, column: int, row: int) -> int:
    return max(0, -column, -row, column - level.width + 1, row - level.height + 1)


def chunks(level: Level) -> list[Chunk]:
    columns, rows = chunk_of((level.width + APRON_CELLS - 1, level.height + APRON_CELLS - 1))
    return [(column, row) for row in range(rows + 1) for column in range(columns + 1)]


def chunk_of(cell: Cell) -> Chunk:
    return (cell[0] + APRON_CELLS) // CHUNK_CELLS, (cell[1] + APRON_CELLS) // CHUNK_CELLS


def chunk_name(chunk: Chunk) -> str:
    return f"chunk_{chunk[0]}_{chunk[1]}"


def first_cell(chunk: Chunk) -> Cell:
    return chunk[0] * CHUNK_CELLS - APRON_CELLS, chunk[1] * CHUNK_CELLS - APRON_CELLS


def cells_of(chunk: Chunk, border: int = 0) -> Iterator[Cell]:
    """The chunk's cells, and `border` more on every side, in reading order."""
    west, north = first_cell(chunk)
    for row in range(north - border, north + CHUNK_CELLS + border):
        for column in range(west - border, west + CHUNK_CELLS + border):
            yield column, row
