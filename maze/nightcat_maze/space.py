"""Cells and world units. x grows with the column (east), z with the row (south)."""

Cell = tuple[int, int]
"""(column, row), from 0."""

CELL_SIZE = 3.0
WALL_HEIGHT = 2.25
NEIGHBOURS: tuple[Cell, ...] = ((0, 1), (1, 0), (0, -1), (-1, 0))
"""South, east, north, west: each a quarter turn anticlockwise, seen from above."""


def cell_centre(cell: Cell) -> tuple[float, float]:
    return (cell[0] + 0.5) * CELL_SIZE, (cell[1] + 0.5) * CELL_SIZE


def cell_at(x: float, z: float) -> Cell:
    return int(x // CELL_SIZE), int(z // CELL_SIZE)


def to_z_up(x: float, z: float, height: float = 0.0) -> tuple[float, float, float]:
    """A maze position in Blender's and Panda3D's axes, where +Y is north and +Z is up."""
    return x, -z, height
