"""The particles that every mode's bursts are made of."""

from collections.abc import Sequence

from nightcat.scene.sprites import Shape, Sprite, Vector, spray
from nightcat_maze.rng import Rng

Span = tuple[float, float]
"""The least and the most."""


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
