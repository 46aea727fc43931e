"""What lies in the maze, and changes during a run."""

from dataclasses import dataclass
from typing import Annotated

from nightcat.sim.core import Body, Point
from nightcat.sim.stored import Stored


@dataclass
class Fish:
    x: float
    z: float
    taken: Annotated[bool, Stored("taken")] = False


@dataclass
class Shrine:
    x: float
    z: float
    ready: Annotated[bool, Stored("ready")] = True
    """Whether it has a drop of oil to give."""


@dataclass
class Beacon:
    x: float
    z: float
    lit: Annotated[bool, Stored("lit")] = False


class Yarn(Body):
    def __init__(self, x: float, z: float) -> None:
        super().__init__(x, z)
        # The rest is for the rules alone.
        self.way = (0, 0)
        self.stop: Point = (x, z)
        self.lively_ticks = 0
        """For how much longer it catches a cat's eye."""
        self.rolls = 0
