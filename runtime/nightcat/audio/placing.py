"""How a place in the maze sounds from where the player stands. East is to the right."""

import math
from typing import NamedTuple

NEAR = 2.0
"""Within this distance a sound is at full volume."""
PAN_SOFTENING = 2.0
"""A sound this far to one side is well over; nearer, it slides through the middle."""


class Heard(NamedTuple):
    volume: float
    pan: float
    """From -1 (left) to 1 (right)."""


def nearness(distance: float, near: float, far: float) -> float:
    """1 at `near` or closer, falling evenly to 0 at `far`."""
    return min(max((far - distance) / (far - near), 0.0), 1.0)


def heard(east: float, south: float, reach: float) -> Heard:
    """A sound at this offset from the listener, which carries for `reach` units.

    OpenAL's own fall-off never reaches silence, and would hide the volume from the mixer.
    """
    distance = math.hypot(east, south)
    return Heard(nearness(distance, NEAR, reach) ** 1.5, east / math.hypot(distance, PAN_SOFTENING))
