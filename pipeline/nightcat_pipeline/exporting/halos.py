"""glTF has nothing that turns to face the viewer, so a halo is painted on what is near it."""

from collections.abc import Callable

import numpy as np

from nightcat.scene.backend import Anchor, Floats, Scene, Vector
from nightcat.scene.sprites import Shape

PLACE, COLOUR, RADIUS, LIFE, SHAPE = slice(0, 3), slice(3, 6), 11, 12, 14
"""In a row of sprites."""
UPRIGHT = np.array([1, 1, 0.5], np.float32)
"""Height counts for less, as the game's camera sees a halo over the floor beneath it."""


class Halos:
    def __init__(self, scene: Scene, locate: Callable[[Anchor], Vector | None]) -> None:
        found = [np.empty((0, SHAPE + 1), np.float32)]
        for sprites in (each for each in scene.sprites if each.visible and each.opacity > 0):
            table = sprites.table
            rows = table[(table[:, SHAPE] == Shape.GLOW) & (table[:, LIFE] == 0)]
            origin = (sprites.anchor and locate(sprites.anchor)) or sprites.position
            rows[:, PLACE] = rows[:, PLACE] * sprites.scale + origin
            rows[:, RADIUS] *= sprites.scale
            rows[:, COLOUR] *= sprites.opacity
            found.append(rows)
        self._rows = np.concatenate(found)

    def over(self, shown: Floats, points: Floats) -> Floats:
        """As `sprite.frag` fades and blends them."""
        rows = self._rows
        nearest = rows[:, PLACE].clip(points.min(axis=0), points.max(axis=0))
        for row in rows[_distance(nearest, rows[:, PLACE]) < rows[:, RADIUS]]:
            inside = np.maximum(1 - _distance(points, row[PLACE]) / row[RADIUS], 0)[:, None]
            light = np.minimum(row[COLOUR] * inside**2 * (0.75 + 0.25 * inside), 1)
            shown = shown + light * (1 - shown)
        return shown


def _distance(points: Floats, others: Floats) -> Floats:
    return np.asarray(np.linalg.norm((points - others) * UPRIGHT, axis=1))
