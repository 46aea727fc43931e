"""The particles that every mode's bursts are made of."""

from collections.abc import Sequence

from nightcat.view.sprites import Shape, Sprite, Vector, spray
from nightcat_maze.dice import Dice

Span = tuple[float, float]
"""The least and the most."""


def dimmed(colour: Sequence[float], share: float) -> Vector:
    return colour[0] * share, colour[1] * share, colour[2] * share


def spark(
    dice: Dice,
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
        dice.between(*radius),
        shape=shape,
        life=dice.between(*life),
        flight=spray(dice, reach, lift),
        wander=wander,
    )
