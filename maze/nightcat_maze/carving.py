"""Carves bare mazes, only walls and floor, for any game to furnish."""

from nightcat_maze.errors import UserError
from nightcat_maze.level import FLOOR, WALL, Level
from nightcat_maze.limits import LONGEST_SIDE
from nightcat_maze.rng import Rng
from nightcat_maze.space import NEIGHBOURS, Cell

SHORTEST_SIDE = 5
"""Two corridors, with a wall between them and round them."""

# How often carving goes back to an old room instead of pressing on. More gives more forks.
_BRANCHING = 0.25

_Doors = dict[Cell, list[Cell]]
"""For each room of the lattice, the rooms that it opens into."""


def carve(rng: Rng, width: int, height: int, loops: float) -> Level:
    """A walled maze of exactly this size, in which all the floor is joined.

    `loops` is the share of dead ends that are opened: at 0 there is one way between any two
    cells, and at 1 there is no dead end.
    """
    if not all(SHORTEST_SIDE <= side <= LONGEST_SIDE for side in (width, height)):
        raise UserError(
            f"A random maze cannot be {width}x{height}. "
            f"Each side must be from {SHORTEST_SIDE} to {LONGEST_SIDE} cells."
        )
    if not 0 <= loops <= 1:
        raise UserError(f"Loops cannot be {loops}. Give a number from 0 (none) to 1 (no dead end).")
    columns, rows = _corridor_lines(rng, width), _corridor_lines(rng, height)
    doors: _Doors = {(i, j): [] for j in range(len(rows)) for i in range(len(columns))}
    _grow_tree(rng, doors)
    _open_dead_ends(rng, doors, loops)

    grid = [[WALL] * width for _ in range(height)]
    for (i, j), others in doors.items():
        for other_i, other_j in others:  # a door is drawn from its west or north side
            for row in range(rows[j], rows[other_j] + 1):
                for column in range(columns[i], columns[other_i] + 1):
                    grid[row][column] = FLOOR
    return Level(tuple("".join(row) for row in grid))


def _corridor_lines(rng: Rng, side: int) -> list[int]:
    """Every other cell. An even side has one to spare, which makes one inner wall thick."""
    count = (side - 1) // 2
    thick = 1 + rng.below(count - 1) if side % 2 == 0 else count
    return [1 + 2 * index + (index >= thick) for index in range(count)]


def _grow_tree(rng: Rng, doors: _Doors) -> None:
    growing = [rng.pick(list(doors))]
    while growing:
        index = rng.below(len(growing)) if rng.fraction() < _BRANCHING else -1
        room = growing[index]
        if fresh := [other for other in _beside(room, doors) if not doors[other]]:
            growing.append(rng.pick(fresh))
            _join(doors, room, growing[-1])
        else:
            del growing[index]


def _open_dead_ends(rng: Rng, doors: _Doors, share: float) -> None:
    dead_ends = rng.shuffled(room for room in doors if len(doors[room]) == 1)
    for room in dead_ends[: round(share * len(dead_ends))]:
        if len(doors[room]) == 1:
            shut = [other for other in _beside(room, doors) if other not in doors[room]]
            _join(doors, room, rng.pick(shut))


def _beside(room: Cell, doors: _Doors) -> list[Cell]:
    around = ((room[0] + east, room[1] + south) for east, south in NEIGHBOURS)
    return [other for other in around if other in doors]


def _join(doors: _Doors, room: Cell, other: Cell) -> None:
    doors[room].append(other)
    doors[other].append(room)
