"""The bursts and trails that mark what happens."""

from collections.abc import Sequence

from nightcat.games.maze_escape.sim import Kind
from nightcat.scene.backend import Vector
from nightcat.scene.sprites import Shape, Sprite, dimmed, spark, spray
from nightcat_maze.rng import Rng

ITEM_COLOURS: dict[Kind, Vector] = {
    Kind.SPINACH: (0.3, 1.0, 0.3),
    Kind.CARROT: (1.0, 0.55, 0.12),
    Kind.SWORD: (1.0, 0.95, 0.7),
    Kind.ICE: (0.5, 0.85, 1.0),
    Kind.POOP: (0.55, 0.5, 0.1),
    Kind.WINE: (1.0, 0.2, 0.5),
}
VOID: Vector = (0.85, 0.3, 1.0)
EXIT: Vector = (0.3, 1.0, 0.55)
ABOVE_WALLS = 2.8


def pop(colour: Sequence[float], reach: float, life: float = 0.7) -> list[Sprite]:
    """A ring, a flash and stars, sized for a far camera."""
    rng = Rng("pop", reach)
    lives = (0.7 * life, 1.3 * life)
    stars = [
        spark(rng, colour, radius=(0.5, 1.0), life=lives, reach=reach, lift=reach / 2)
        for _ in range(round(4 * reach))
    ]
    ring = Sprite(colour, reach, shape=Shape.RING, life=life)
    return [*stars, ring, Sprite(dimmed(colour, 0.35), reach, life=life / 3)]


def motes(colour: Sequence[float], shape: Shape, reach: float, count: int = 8) -> list[Sprite]:
    """They drift outward and up for as long as they are shown."""
    rng = Rng("motes", shape)
    return [
        Sprite(
            colour,
            rng.between(0.3, 0.55),
            shape=shape,
            life=rng.between(0.8, 1.4),
            phase=rng.fraction(),
            flight=spray(rng, reach, reach),
            wander=0.3,
        )
        for _ in range(count)
    ]
