"""Where things go. The interface is laid out in units, from the top left, with y down.

A unit is one pixel at 1280 x 720 and at 390 x 844. A window is at least SMALLEST units across and
down or, if it is taller than it is wide, at least SMALLEST_TALL.
"""

import math
from collections.abc import Iterable, Sequence
from typing import NamedTuple

Point = tuple[float, float]

SMALLEST = (720.0, 600.0)
SMALLEST_TALL = (390.0, 720.0)
USUAL_HEIGHT = 720.0


def pixels_per_unit(width: int, height: int, zoom: float = 1.0) -> float:
    """`zoom` enlarges everything, as far as the window has room."""
    room = max(min(width / across, height / down) for across, down in (SMALLEST, SMALLEST_TALL))
    return min(room, zoom * max(1.0, height / USUAL_HEIGHT))


def is_narrow(window: "Rect") -> bool:
    """Whether it is under SMALLEST across, so that what stood side by side must be stacked."""
    return round(window.width) < SMALLEST[0]


class Rect(NamedTuple):
    x: float
    y: float
    width: float
    height: float

    @classmethod
    def around(cls, centre: Point, width: float, height: float) -> "Rect":
        return cls(centre[0] - width / 2, centre[1] - height / 2, width, height)

    @property
    def right(self) -> float:
        return self.x + self.width

    @property
    def bottom(self) -> float:
        return self.y + self.height

    @property
    def centre(self) -> Point:
        return self.x + self.width / 2, self.y + self.height / 2

    def moved(self, x: float, y: float) -> "Rect":
        return Rect(self.x + x, self.y + y, self.width, self.height)

    def grown(self, by: float) -> "Rect":
        return Rect(self.x - by, self.y - by, self.width + 2 * by, self.height + 2 * by)

    def holds(self, point: Point) -> bool:
        return self.x <= point[0] <= self.right and self.y <= point[1] <= self.bottom

    def overlaps(self, other: "Rect") -> bool:
        return self.gap_to(other) < 0

    def gap_to(self, other: "Rect") -> float:
        """Across or down, whichever is more. Less than 0 if they overlap."""
        (x, y, width, height), (left, top, across, down) = self, other
        return max(left - (x + width), x - (left + across), top - (y + height), y - (top + down))

    def columns(self, weights: Sequence[float], gap: float) -> list["Rect"]:
        """Split into parts side by side, as wide as their weights."""
        share = (self.width - gap * (len(weights) - 1)) / sum(weights)
        parts, x = [], self.x
        for weight in weights:
            parts.append(Rect(x, self.y, weight * share, self.height))
            x += weight * share + gap
        return parts


def clear_reach(area: Rect, target: Point, obstacles: Iterable[Rect], margin: float) -> float:
    """How much of the way from the area's centre to the target keeps a margin from all: 0 to 1."""
    x, y = area.centre
    across, down = target[0] - x, target[1] - y

    def crossing(rect: Rect, grown: float) -> tuple[float, float]:
        left, top, width, height = rect
        enters_x, leaves_x = _span(left - grown - x, width + 2 * grown, across)
        enters_y, leaves_y = _span(top - grown - y, height + 2 * grown, down)
        return max(enters_x, enters_y), min(leaves_x, leaves_y)

    reach = min(1.0, crossing(area, -margin)[1])
    for obstacle in obstacles:
        left, top, width, height = obstacle
        behind_across = left - margin > x if across < 0 else left + width + margin < x
        behind_down = top - margin > y if down < 0 else top + height + margin < y
        if not (behind_across or behind_down):
            enters, leaves = crossing(obstacle, margin)
            if 0 < enters < min(leaves, reach):
                reach = enters
    return reach


def _span(low: float, size: float, way: float) -> tuple[float, float]:
    """Along one axis: where a line from 0 enters and leaves a stretch, as fractions of its way."""
    if not way:
        return (-math.inf, math.inf) if low <= 0 <= low + size else (math.inf, -math.inf)
    near, far = low / way, (low + size) / way
    return (near, far) if way > 0 else (far, near)


def neighbour(rects: Sequence[Rect], index: int, direction: Point) -> int:
    """The rect that an arrow key leads to from this one; itself, if none lies that way."""
    here = rects[index]

    def cost(other: Rect) -> tuple[float, float]:
        across = max(other.x - here.right, here.x - other.right, 0)
        down = max(other.y - here.bottom, here.y - other.bottom, 0)
        ahead, aside = (across, down) if direction[0] else (down, across)
        return round(ahead + 3 * aside), math.dist(here.centre, other.centre)

    def lies_ahead(other: Rect) -> bool:
        if direction[0]:
            return other.x >= here.right if direction[0] > 0 else other.right <= here.x
        return other.y >= here.bottom if direction[1] > 0 else other.bottom <= here.y

    ahead = [i for i, other in enumerate(rects) if lies_ahead(other)]
    return min(ahead, key=lambda i: cost(rects[i]), default=index)
