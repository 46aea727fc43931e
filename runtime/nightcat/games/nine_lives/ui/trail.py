"""Where the nights lie on the map, and the dotted path that winds through them."""

import math
from collections.abc import Sequence
from itertools import pairwise

from nightcat.ui.backend import BoxStyle
from nightcat.ui.geometry import Point, Rect
from nightcat.ui.surface import Surface
from nightcat.ui.theme import GOLD

HEIGHTS = (0.66, 0.33, 0.62, 0.3, 0.66, 0.36, 0.68, 0.33, 0.55)
"""Down the backdrop, for each night from west to east."""
COLUMNS = 3
BEND = 0.3
"""How far the path swings out at the end of a row, as a share of a column's width."""
DOT, DOT_PITCH, SAMPLES = 6.0, 12.0, 48
WALKED, AHEAD = BoxStyle(GOLD, DOT), BoxStyle((200, 190, 228, 110), DOT)


def across(room: Rect) -> list[Point]:
    pitch = room.width / (len(HEIGHTS) + 0.2)
    return [
        (room.x + (index + 0.6) * pitch, room.y + share * room.height)
        for index, share in enumerate(HEIGHTS)
    ]


def snaking(room: Rect) -> list[Point]:
    """For a narrow window: in rows, each the other way from the last."""
    rows = len(HEIGHTS) // COLUMNS
    cells = [divmod(index, COLUMNS) for index in range(len(HEIGHTS))]
    return [
        (
            room.centre[0] + (column - 1) * (-1) ** row * room.width / (COLUMNS + BEND),
            room.y + (row + 0.4) * room.height / rows,
        )
        for row, column in cells
    ]


def draw_path(surface: Surface, places: Sequence[Point], opened: Sequence[bool]) -> None:
    """It is lit as far as each night that is open."""
    for (start, end), lit in zip(pairwise(places), opened[1:], strict=True):
        outward = math.copysign(1, start[0] - surface.rect.centre[0])
        points = [_along(start, end, step / SAMPLES, outward) for step in range(SAMPLES + 1)]
        walked = 0.0
        for before, point in pairwise(points):
            walked += math.dist(before, point)
            if walked >= DOT_PITCH:
                walked -= DOT_PITCH
                surface.box(Rect.around(point, DOT, DOT), WALKED if lit else AHEAD)


def _along(start: Point, end: Point, share: float, outward: float) -> Point:
    east, south = end[0] - start[0], end[1] - start[1]
    eased, swing = (1 - math.cos(math.pi * share)) / 2, math.sin(math.pi * share)
    if not east:  # Round the end of a row.
        return start[0] + outward * swing * south / 2, start[1] + south * eased
    wave = 0 if south else DOT * math.sin(math.tau * share)
    return start[0] + east * share, start[1] + south * eased + wave
