"""Parts that every mode's bots are made of."""

from collections import deque
from typing import Generic, TypeVar

from nightcat.sim.core import STAND, Body, Command, Point, length, ticks_in

REACTION_SECONDS = 0.25

Sight = TypeVar("Sight")


class IdleBot:
    def command(self) -> Command:
        return STAND


class Reaction(Generic[Sight]):
    """What a bot sees reaches it only after its reaction time."""

    def __init__(self, seconds: float = REACTION_SECONDS) -> None:
        self._sights: deque[Sight] = deque(maxlen=ticks_in(seconds) + 1)

    def noticed(self, sight: Sight) -> Sight:
        """Call once a tick with what is there now; gives what was there a reaction time ago."""
        self._sights.append(sight)
        return self._sights[0]


def steer(body: Body, target: Point) -> Command:
    """Full speed toward the target, easing off over the last stride."""
    x, z = target[0] - body.x, target[1] - body.z
    gap = max(length(x, z), 0.25)
    return Command(x / gap, z / gap)
