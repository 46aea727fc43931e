"""Signs. What they say is worked out from the maze, so an edit cannot make one lie."""

from dataclasses import dataclass

from nightcat_maze.level import SIGN, Level
from nightcat_maze.routes import distances
from nightcat_maze.space import NEIGHBOURS, cell_centre

TYPING_SECONDS = 1.0
"""How long a sign takes to type out its words, on screen and in sound alike."""


@dataclass(frozen=True)
class Sign:
    x: float
    z: float
    east: int
    south: int
    """With `east`, the first step of a shortest route to the exit."""
    steps: int
    """The length of that route, in cells."""


def signs_of(level: Level) -> list[Sign]:
    """A sign that is walled off has no way to point, and nobody to read it: it is left out."""
    to_exit = distances(level, level.gate)
    signs = []
    for column, row in level.find(SIGN):
        if steps := to_exit.get((column, row)):
            east, south = next(
                (east, south)
                for east, south in NEIGHBOURS
                if to_exit.get((column + east, row + south)) == steps - 1
            )
            signs.append(Sign(*cell_centre((column, row)), east, south, steps))
    return signs
