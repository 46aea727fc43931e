"""The knots on the shut gate. One lights for each fish that is taken."""

from math import cos, hypot, pi, sin, sqrt, tau
from typing import NamedTuple

from nightcat.scene.backend import Vector
from nightcat.scene.model_asset import ModelAsset
from nightcat.scene.sprites import Shape, Sprite
from nightcat.scene.vectors import add, mix

WREATH = "Wreath"
INSET = 0.84
"""From the wreath's outer edge to the middle of its rope."""
MOST_IN_A_RING, MOST = 20, 400
"""More than the first fill the web too. Past the second, each stands for several fish."""
GOLDEN_ANGLE = pi * (3 - sqrt(5))
LARGEST, SPACING = 0.46, 1.4
LIT, UNLIT = (1.5, 0.62, 0.36), (0.3, 0.24, 0.46)
UNLIT_SIZE = 0.8


class Wreath(NamedTuple):
    middle: Vector
    radius: float
    up: Vector
    """From its middle to its top. It leans back."""

    @classmethod
    def of(cls, gate: ModelAsset) -> "Wreath":
        """A hand-made gate with no such part is taken whole."""
        named = any(node.get("name") == WREATH for node in gate.nodes)
        low, high = gate.bounds(WREATH if named else None)
        across, back, up = (INSET * (b - a) / 2 for a, b in zip(low, high, strict=True))
        share = across / max(hypot(back, up), across)
        return cls(mix(low, high, 0.5), across, (0, back * share, up * share))


def knots(wreath: Wreath, fish: int, taken: int) -> list[Sprite]:
    """They light clockwise from the top or, when they fill the web, from the outside in."""
    count = min(fish, MOST)
    found = []
    for n in range(count):
        if count <= MOST_IN_A_RING:
            angle, out = tau * n / count, 1.0
        else:
            angle, out = GOLDEN_ANGLE * n, sqrt(1 - n / count)
        place = add(wreath.middle, (wreath.radius, 0, 0), out * sin(angle))
        place = add(place, wreath.up, out * cos(angle))
        size = wreath.radius * min(LARGEST, SPACING / sqrt(count))
        colour, share = (LIT, 1.0) if n < taken * count // fish else (UNLIT, UNLIT_SIZE)
        found.append(Sprite(colour, size * share, place, Shape.KNOT))
    return found
