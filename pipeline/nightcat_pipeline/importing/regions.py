"""The shape of a maze's floor: what is joined to what, its outer wall and the gaps in that."""

from collections.abc import Iterable
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from nightcat_maze.space import NEIGHBOURS, Cell

Mask = NDArray[np.bool_]
"""By row, then column."""

_MOSTLY = 0.7
"""The share of an edge that must be wall, for it to be an outer wall."""


@dataclass(frozen=True)
class Outline:
    """A maze within its outer wall, or the whole grid if it has none."""

    regions: list[set[Cell]]
    """Its floor, in the parts that are not joined. The largest is first."""
    gaps: list[list[Cell]]
    """The cells of each opening in the outer wall."""

    @property
    def joined_share(self) -> float:
        return len(self.regions[0]) / sum(map(len, self.regions)) if self.regions else 0.0

    def gaps_into(self, region: set[Cell]) -> list[Cell]:
        """The middle of each."""
        return [gap[len(gap) // 2] for gap in self.gaps if gap[0] in region]


def outline_of(walls: Mask) -> Outline:
    walled = outer_wall(walls)
    box = walled or box_round(np.ones_like(walls))
    floor = np.zeros_like(walls)
    floor[box] = ~walls[box]
    edge = floor.copy()
    edge[box][1:-1, 1:-1] = False
    gaps = [sorted(gap) for gap in regions_of(cells_of(edge))] if walled else []
    gaps.sort(key=lambda gap: gap[0][::-1])
    return Outline(regions_of(cells_of(floor)), gaps)


def outer_wall(walls: Mask) -> tuple[slice, slice] | None:
    """The part of the grid that it takes in, if there is one."""
    box = box_round(walls)
    return box if min(walls[box].shape) > 2 and is_edged(walls[box]) else None


def box_round(mask: Mask) -> tuple[slice, slice]:
    """The smallest that holds all of it, or else the whole grid."""
    down, across = mask.any(axis=1), mask.any(axis=0)
    return (
        slice(int(down.argmax()), len(down) - int(down[::-1].argmax())),
        slice(int(across.argmax()), len(across) - int(across[::-1].argmax())),
    )


def is_edged(mask: Mask) -> bool:
    """Whether it holds most of the grid's border."""
    border = np.concatenate([mask[0], mask[-1], mask[1:-1, 0], mask[1:-1, -1]])
    return bool(border.mean() >= _MOSTLY)


def cells_of(mask: Mask) -> list[Cell]:
    """In reading order."""
    return [(column, row) for row, column in np.argwhere(mask).tolist()]


def regions_of(cells: Iterable[Cell]) -> list[set[Cell]]:
    """The largest first."""
    order = list(cells)
    left, regions = set(order), []
    for first in order:
        if first in left:
            left.remove(first)
            region = [first]
            for column, row in region:
                beside = left.intersection((column + x, row + y) for x, y in NEIGHBOURS)
                left -= beside
                region += beside
            regions.append(set(region))
    return sorted(regions, key=len, reverse=True)
