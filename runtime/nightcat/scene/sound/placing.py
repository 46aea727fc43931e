"""How a place in the maze sounds, to a player in it or across the screen. East is to the right."""

import math
from typing import NamedTuple

from nightcat.sim.core import Body, Point
from nightcat_maze.level import Level
from nightcat_maze.space import cell_at, cell_centre

NEAR = 2.0
"""Within this distance a sound is at full volume."""
PAN_SOFTENING = 2.0
"""A sound this far to one side is well over; nearer, it slides through the middle."""
FALLOFF = 1.5
SCREEN_EDGE_PAN = 0.85
THICK_WALL = 2.0
"""This much wall in the way muffles a sound fully, so a grazed corner does so only a little."""
WALL_STEP = 0.5
WALL_LOSS = 0.2
"""Of the volume. It is small, since what is behind a wall is what a player listens for."""


class Heard(NamedTuple):
    volume: float
    pan: float
    """From -1 (left) to 1 (right)."""
    muffle: float = 0.0
    """From 0 in plain sight to 1 behind a wall."""


SILENT = Heard(0.0, 0.0)


def nearness(distance: float, near: float, far: float) -> float:
    """1 at `near` or closer, falling evenly to 0 at `far`, which a level's rules may put nearer."""
    if distance >= far:
        return 0.0
    return 1.0 if distance <= near else (far - distance) / (far - near)


def heard(east: float, south: float, reach: float, falloff: float = FALLOFF) -> Heard:
    """A sound at this offset from the listener, which carries for `reach` units.

    OpenAL's own fall-off never reaches silence, and would hide the volume from the mixer.
    """
    distance = math.hypot(east, south)
    volume = nearness(distance, NEAR, reach) ** falloff
    return Heard(volume, east / math.hypot(distance, PAN_SOFTENING))


def heard_by(
    listener: Body, place: Point, level: Level, reach: float, falloff: float = FALLOFF
) -> Heard:
    """Through whatever walls lie between."""
    volume, pan, _ = heard(place[0] - listener.x, place[1] - listener.z, reach, falloff)
    muffle = _muffle(listener, place, level) if volume else 0.0
    return Heard(volume * (1 - WALL_LOSS * muffle), pan, muffle)


def across(x: float, level: Level) -> float:
    """The pan of a place when the whole maze is on the screen."""
    west, east = (cell_centre((column, 0))[0] for column in (-1, level.width))
    return SCREEN_EDGE_PAN * (2 * (x - west) / (east - west) - 1)


def _muffle(listener: Body, place: Point, level: Level) -> float:
    east, south = place[0] - listener.x, place[1] - listener.z
    steps = int(math.hypot(east, south) / WALL_STEP)
    wall = 0.0
    for step in range(1, steps):
        share = step / steps
        if level.is_wall(*cell_at(listener.x + east * share, listener.z + south * share)):
            wall += WALL_STEP
            if wall >= THICK_WALL:
                break
    return wall / THICK_WALL
