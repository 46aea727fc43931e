"""Steps that put markers into a carved maze. Each gives a new level, so games can chain them."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from nightcat_maze.level import FLOOR, GATE, START, Level
from nightcat_maze.placement import spread
from nightcat_maze.rng import Rng
from nightcat_maze.routes import distances
from nightcat_maze.space import Cell

# The gate is at least this share of the way to the farthest cell.
_GATE_DISTANCE = 0.9
# How far short of the widest spacing a thing may fall. With none, mazes would look alike.
_SLACK = 0.3


def marked(level: Level, marker: str, cells: Iterable[Cell]) -> Level:
    grid = [list(row) for row in level.rows]
    for column, row in cells:
        grid[row][column] = marker
    return replace(level, rows=tuple("".join(row) for row in grid))


def with_start_and_gate(level: Level, rng: Rng) -> Level:
    """The start in one of the corners, and the gate far from it."""
    corner = rng.pick((1, level.width - 2)), rng.pick((1, level.height - 2))
    level = marked(level, START, [corner])
    return marked(level, GATE, [rng.pick(free_cells(level, beyond=_GATE_DISTANCE))])


def free_cells(level: Level, beyond: float = 0.0) -> list[Cell]:
    """Bare floor that is at least this share of the way from the start to the farthest cell."""
    steps = distances(level, level.start)
    nearest = beyond * max(steps.values())
    return [cell for cell in level.find(FLOOR) if steps.get(cell, -1) >= nearest]


def scattered(level: Level, rng: Rng, marker: str, count: int, choices: Sequence[Cell]) -> Level:
    """`count` of the marker, or as many as fit, well apart and away from the start and gate."""
    ends = (level.start, level.gate)
    cells = spread(level, choices, count, away_from=ends, rng=rng, slack=_SLACK)
    return marked(level, marker, cells)
