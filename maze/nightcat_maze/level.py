"""A maze, as both stages see it."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property

from nightcat_maze.space import Cell

WALL = "#"
FLOOR = "."
START = "S"
GATE = "G"
FISH = "F"
CHASER = "C"
CANDLE = "*"
SPIKES = "^"
SIGN = "?"
LANDMARK = "L"


@dataclass(frozen=True)
class Level:
    """A grid of markers, in rows of equal length, and the settings that go with it."""

    rows: tuple[str, ...]
    name: str = "Untitled"
    mode: str = "night-cat"
    seed: int = 1
    rules: Mapping[str, float] = field(default_factory=dict, hash=False)

    @cached_property
    def width(self) -> int:
        return len(self.rows[0])

    @cached_property
    def height(self) -> int:
        return len(self.rows)

    def contains(self, column: int, row: int) -> bool:
        return 0 <= column < self.width and 0 <= row < self.height

    def is_wall(self, column: int, row: int) -> bool:
        """Outside the grid is solid."""
        return not self.contains(column, row) or self.rows[row][column] == WALL

    def find(self, marker: str) -> tuple[Cell, ...]:
        """Every cell that holds the marker, in reading order."""
        return tuple(
            (column, row)
            for row, line in enumerate(self.rows)
            if marker in line
            for column, found in enumerate(line)
            if found == marker
        )

    @cached_property
    def start(self) -> Cell:
        return self.find(START)[0]

    @cached_property
    def gate(self) -> Cell:
        return self.find(GATE)[0]

    @cached_property
    def fish(self) -> tuple[Cell, ...]:
        return self.find(FISH)

    @cached_property
    def chasers(self) -> tuple[Cell, ...]:
        return self.find(CHASER)

    @cached_property
    def candles(self) -> tuple[Cell, ...]:
        return self.find(CANDLE)
