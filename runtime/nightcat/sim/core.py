"""The vocabulary that every mode shares: commands go in, events come out."""

import hashlib
import math
from collections.abc import Iterable
from dataclasses import dataclass
from enum import StrEnum
from typing import Annotated, NamedTuple, Protocol

from nightcat.sim.stored import Coordinate, Stored
from nightcat_maze.level import Level

TICKS_PER_SECOND = 60
DIFFICULTIES = ("easy", "normal", "hard")
DEFAULT_SEED = 1
COMMAND_STEPS = 127
"""Each axis of a command is rounded to what a signed byte can hold."""

Point = tuple[float, float]
"""(x, z), in world units."""


def ticks_in(seconds: float) -> int:
    return round(seconds * TICKS_PER_SECOND)


def length(x: float, z: float) -> float:
    """Unlike the library's version, this gives the same last bit on every Python."""
    return math.sqrt(x * x + z * z)


class Command(NamedTuple):
    """Where a player wants to go, in world axes. A length of 1 or more is full speed."""

    x: float
    z: float
    buttons: int = 0
    """Bit n is set while the nth of its mode's buttons is down."""

    @property
    def moves(self) -> bool:
        return bool(self.x or self.z)

    def packed(self) -> tuple[int, int]:
        """Two signed bytes: all that a game sees of a direction, so all that a replay needs."""
        x, z, _ = self
        if -1 <= x <= 1 and -1 <= z <= 1:
            return round(x * COMMAND_STEPS), round(z * COMMAND_STEPS)
        if not (math.isfinite(x) and math.isfinite(z)):
            return 0, 0
        scale = COMMAND_STEPS / max(abs(x), abs(z))
        return round(x * scale), round(z * scale)

    @classmethod
    def unpacked(cls, x: int, z: int, buttons: int = 0) -> "Command":
        return cls(x / COMMAND_STEPS, z / COMMAND_STEPS, buttons)


STAND = Command(0.0, 0.0)


class Event(NamedTuple):
    """Something that happened during a step, and where. Each mode lists its own kinds."""

    kind: str
    x: float
    z: float
    index: int = 0  # type: ignore[assignment]  # Hides tuple.index, which no event needs.


class Body:
    """Something that moves. The view interpolates from its previous position."""

    x: Annotated[Coordinate, Stored("x")]
    z: Annotated[Coordinate, Stored("z")]

    def __init__(self, x: float, z: float) -> None:
        self.x = self.previous_x = x
        self.z = self.previous_z = z

    def settle(self) -> None:
        """Begins a step: where the body is becomes where it was."""
        self.previous_x = self.x
        self.previous_z = self.z

    def distance_to(self, x: float, z: float) -> float:
        # `length`, written out: nothing in a step is called more often.
        east, south = x - self.x, z - self.z
        return math.sqrt(east * east + south * south)


class Outcome(StrEnum):
    WON = "won"
    LOST = "lost"


@dataclass(frozen=True)
class Setup:
    """With the commands, everything that decides a run."""

    level: Level
    seed: int = DEFAULT_SEED
    difficulty: str = "normal"
    players: int = 1
    ai: int = 0
    options: frozenset[str] = frozenset()
    """The switches that are on, of those that the mode offers."""


class Bot(Protocol):
    def command(self) -> Command:
        """Call once before each step."""


def digest_of(values: Iterable[float | str | None]) -> str:
    """Floats are written in their shortest exact form, so every bit of them counts."""
    return hashlib.sha256(" ".join(map(str, values)).encode()).hexdigest()
