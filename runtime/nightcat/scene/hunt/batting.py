"""Where a ghost that a cat has hit is drawn. The rules leave it inside the cat."""

from collections.abc import Sequence
from math import cos, dist, inf, sin, tau

from nightcat.scene.figures.room import clear_of_walls, slid
from nightcat.scene.vectors import ease
from nightcat.sim.core import Point
from nightcat.sim.grid import Grid

CLEAR = 2.7
"""From the middle of a cat, this is out of reach of its head and paws."""
HIDES = 1.8
"""The camera looks north, so a cat also covers this much of the floor beyond it."""
DIRECTIONS = 16
KNOCKS, LAST_KNOCKS = (0.8, 1.6), (0.8, 1.6, 2.4, 3.4, 4.4)
"""How far it may fly. With the run over, it can be tossed over the cat and out of a dead end."""
THRIFT = 0.1
"""How much a short flight is preferred to a clear landing."""
HOLD_SECONDS = 0.6
FLIGHT_RATE, RETURN_RATE, HOP_RATE = 14.0, 3.0, 16.0
HOP = 2.5
"""While it is still over a cat it floats this high."""
HOP_WITHIN, HOP_SLOPE = 2.3, 1.6
SETTLED = 0.01


class Batting:
    def __init__(self, grid: Grid) -> None:
        self._grid = grid
        self.height = 0.0
        self._offset = self._wanted = (0.0, 0.0)
        self._hold = 0.0

    def hit(self, ghost: Point, radius: float, cats: Sequence[Point], *, last: bool) -> None:
        def merit(push: Point) -> float:
            landing = clear_of_walls(self._grid, slid(self._grid, ghost, *push), radius)
            return min(_gap(landing, cats), CLEAR) - THRIFT * dist(push, (0, 0))

        turns = [tau * n / DIRECTIONS for n in range(DIRECTIONS)]
        lengths = LAST_KNOCKS if last else KNOCKS
        self._wanted = max(
            ((far * sin(a), far * cos(a)) for far in lengths for a in turns), key=merit
        )
        self._hold = inf if last else HOLD_SECONDS

    def update(self, ghost: Point, radius: float, cats: Sequence[Point], dt: float) -> Point:
        """`cats` are those that it is passing through. It floats over them."""
        self._hold -= dt
        wanted, rate = (self._wanted, FLIGHT_RATE) if self._hold > 0 else ((0, 0), RETURN_RATE)
        (east, south), share = self._offset, ease(rate, dt)
        self._offset = east + (wanted[0] - east) * share, south + (wanted[1] - south) * share
        if dist(self._offset, (0, 0)) > SETTLED:
            ghost = slid(self._grid, ghost, *self._offset)
        gap = _gap(clear_of_walls(self._grid, ghost, radius), cats) if cats else inf
        hop = HOP * min(1.0, max(0.0, (HOP_WITHIN - gap) * HOP_SLOPE))
        self.height += (hop - self.height) * ease(HOP_RATE, dt)
        return ghost


def _gap(place: Point, cats: Sequence[Point]) -> float:
    return min(dist(place, (x, min(z, max(place[1], z - HIDES)))) for x, z in cats)
