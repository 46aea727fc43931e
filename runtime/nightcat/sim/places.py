"""Finds the places near a point, at a cost that does not grow with how many lie farther off."""

from collections.abc import Sequence

from nightcat.sim.core import Point, length

_BLOCK_SIDE = 24.0
_ROUNDING = 1e-6
"""A point just past a block's edge can still be in reach once its distance is rounded."""


class Places:
    def __init__(self, points: Sequence[Point]) -> None:
        self.points = points
        self._blocks: dict[tuple[int, int], list[int]] = {}
        for index, (x, z) in enumerate(points):
            self._blocks.setdefault((_block(x), _block(z)), []).append(index)

    def within(self, x: float, z: float, reach: float) -> list[int]:
        """Their indices, in order."""
        wide = reach + _ROUNDING
        return sorted(
            index
            for column in range(_block(x - wide), _block(x + wide) + 1)
            for row in range(_block(z - wide), _block(z + wide) + 1)
            for index in self._blocks.get((column, row), ())
            if length(self.points[index][0] - x, self.points[index][1] - z) <= reach
        )


def _block(along: float) -> int:
    return int(along // _BLOCK_SIDE)
