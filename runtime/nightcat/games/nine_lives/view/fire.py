"""A fire, made of sprites."""

from nightcat.scene.backend import Vector
from nightcat.scene.sprites import Shape, Sprite, dimmed, spray
from nightcat_maze.rng import Rng

TONGUES, EMBERS = 26, 14


def fire(radius: float, height: float, outer: Vector, inner: Vector) -> list[Sprite]:
    """It stands on its place. The tongues lean inward as they rise, so it comes to a point."""
    rng, sprites = Rng("fire"), []
    for n in range(TONGUES):
        x, y, _ = spray(rng, 0.8 * radius, 0)
        sprites.append(
            Sprite(
                inner if n % 3 == 0 else outer,
                radius * rng.between(0.6, 1.0),
                (x, y, 0),
                Shape.TONGUE,
                life=rng.between(0.8, 1.3),
                phase=n / TONGUES,
                flight=(-0.7 * x, -0.7 * y, height * rng.between(0.45, 1.0)),
                wander=0.25 * radius,
            )
        )
    for _ in range(EMBERS):
        life, phase = rng.between(1.4, 2.6), rng.fraction()
        flight = spray(rng, radius, 2.4 * height)
        sprites.append(
            Sprite(dimmed(inner, 2), 0.16, life=life, phase=phase, flight=flight, wander=0.6)
        )
    return [Sprite(dimmed(outer, 0.55), 3.2 * radius, (0, 0, 0.3 * height), flicker=1), *sprites]
