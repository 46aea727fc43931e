"""Turns frames of any length into whole steps of the simulation."""

import math

from nightcat.sim.core import TICKS_PER_SECOND

LONGEST_FRAME = 0.25
"""Seconds. After a longer stall the game loses time, so the cat never leaps at a frozen player."""
_ROUNDING = 1e-6


class FixedStep:
    """Keeps the simulation less than one step ahead of the picture."""

    def __init__(self) -> None:
        self._ahead = 0.0

    def steps_due(self, dt: float) -> int:
        self._ahead -= min(dt, LONGEST_FRAME) * TICKS_PER_SECOND
        steps = max(0, math.ceil(-self._ahead - _ROUNDING))
        self._ahead += steps
        return steps

    @property
    def blend(self) -> float:
        """Where the picture is, from the previous step (0) to the latest (1)."""
        return min(1.0, 1 - self._ahead)
