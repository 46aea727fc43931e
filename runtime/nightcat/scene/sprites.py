"""Halos and particles: light that is added to the picture."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import IntEnum
from math import cos, sin, sqrt, tau

import numpy as np

from nightcat.scene.backend import SPRITE_COLUMNS, Floats, Vector
from nightcat_maze.rng import Rng

Span = tuple[float, float]
"""The least and the most."""


class Shape(IntEnum):
    """What `sprite.frag` can draw."""

    GLOW = 0
    STAR = 1
    RING = 2
    """Lies flat and spreads."""
    BUBBLE = 3
    BEAM = 4
    MOON = 5
    SHAFT = 6
    """Stands on its place, and is as tall as its `flight` goes up."""
    FAN = 7
    """Lies flat, and widens towards the heading."""
    KNOT = 8
    CORONA = 9
    """A halo with a dark middle."""
    RIPPLE = 10
    """A thin ring that lies flat, spreads to exactly its radius, and fades there."""
    TONGUE = 11
    """Of fire."""
    SUN = 12
    """A disc a quarter of its radius, in a wheel of rays."""
    SPECK = 20
    """Of weather. It drifts at the speed `flight` through a square of side `life`, below its place.
    `flicker` is how far it shines by itself."""
    FAR_FLAME = 21
    """Shows only where the fog has hidden the flame itself."""
    QUESTION = 30
    """From here on they are signs: crisp, with a dark edge. A steady one bobs by its `wander`."""
    EXCLAMATION = 31
    LENS = 32
    SNORE = 33
    HEART = 34
    NOTE = 35
    ELLIPSIS = 36
    SIGHTS = 37
    DROP = 38
    FLAME = 39
    EYE = 40
    MARK = 41
    """From here on they lie flat, and turn with the heading."""
    CHEVRON = 42


RARE_SHAPES = frozenset(
    {Shape.RIPPLE, Shape.TONGUE, Shape.SUN, *(shape for shape in Shape if shape >= Shape.QUESTION)}
)
"""They have a shader of their own, as a software renderer pays for every branch of one."""


@dataclass(frozen=True)
class Sprite:
    colour: Sequence[float]
    """As shown, not linear."""
    radius: float
    place: Vector = (0, 0, 0)
    shape: Shape = Shape.GLOW
    flicker: float = 0
    """1 follows the nearest candle."""
    life: float = 0
    """Seconds. 0 is steady; anything else is born again and again, unless it is in a burst."""
    phase: float = 0
    flight: Vector = (0, 0, 0)
    wander: float = 0


def sprite_table(sprites: Sequence[Sprite]) -> Floats:
    rows = [
        (*s.place, *s.colour, s.flicker, *s.flight, s.wander, s.radius, s.life, s.phase, s.shape)
        for s in sprites
    ]
    return np.array(rows, dtype=np.float32).reshape(-1, sum(SPRITE_COLUMNS.values()))


def shown(linear: Sequence[float], strength: float = 1.0) -> Vector:
    """A style's colour, for a sprite."""
    red, green, blue = (strength * channel ** (1 / 1.6) for channel in linear)
    return red, green, blue


def spray(rng: Rng, reach: float, lift: float) -> Vector:
    """A flight outward in any direction, and up."""
    angle, distance = rng.between(0, tau), reach * sqrt(rng.between(0.15, 1))
    return cos(angle) * distance, sin(angle) * distance, lift * rng.between(0.2, 1)


def dimmed(colour: Sequence[float], share: float) -> Vector:
    return colour[0] * share, colour[1] * share, colour[2] * share


def spark(
    rng: Rng,
    colour: Sequence[float],
    *,
    radius: Span,
    life: Span,
    reach: float,
    lift: float,
    shape: Shape = Shape.STAR,
    wander: float = 0,
) -> Sprite:
    """It flies outward in any direction, and up."""
    return Sprite(
        colour,
        rng.between(*radius),
        shape=shape,
        life=rng.between(*life),
        flight=spray(rng, reach, lift),
        wander=wander,
    )
