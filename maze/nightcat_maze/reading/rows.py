"""What every kind of level file is turned into before it is checked."""

from collections.abc import Sequence
from dataclasses import dataclass

from nightcat_maze.level import FLOOR, MARKERS
from nightcat_maze.limits import LONGEST_SIDE
from nightcat_maze.reading.source import Source

SPELLINGS = {"": FLOOR, " ": FLOOR} | {
    spelling: marker for marker in MARKERS for spelling in (marker, marker.lower())
}
"""Each way to write a cell, and the marker that it means."""


@dataclass(frozen=True)
class Row:
    """One row of a grid, as it was written."""

    cells: Sequence[str]
    offsets: Sequence[int]
    """Where each cell is in the source, and then where the row ends."""

    def between(self, first: int, end: int) -> "Row":
        first = min(first, len(self.cells))
        return Row(self.cells[first:end], self.offsets[first : end + 1])


def refuse_if_too_tall(source: Source, height: int, offset: int) -> None:
    """Checked before any row is taken apart, so that a huge file is refused quickly."""
    if height > LONGEST_SIDE:
        source.refuse(offset, f"The grid has {height} rows. Cut it to {LONGEST_SIDE} or fewer.")
