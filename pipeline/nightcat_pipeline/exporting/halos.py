"""glTF has nothing that turns to face the viewer, so a halo is painted on what is near it."""

from collections.abc import Callable
from math import cos, radians, sin

import numpy as np

from nightcat.scene.backend import Anchor, Floats, Scene, Vector
from nightcat.scene.sprites import Shape

PLACE, COLOUR, RADIUS, LIFE, SHAPE = slice(0, 3), slice(3, 6), 11, 12, 14
"""In a row of sprites."""
NEARER = 1.4
"""As in `sprite.vert`: a halo is drawn so much nearer the camera."""
FEATHER = 0.4
"""What stands in front of it hides it softly, as a hard edge would show from the side."""


class Halos:
    def __init__(self, scene: Scene, locate: Callable[[Anchor], Vector | None]) -> None:
        found = [np.empty((0, SHAPE + 1), np.float32)]
        self._fans: list[tuple[Floats, Floats, Floats]] = []
        """For each: its middle, what turns an offset from that into its square, and its colour."""
        for sprites in (each for each in scene.sprites if each.visible and each.opacity > 0):
            table = sprites.table
            rows = table[(table[:, SHAPE] == Shape.GLOW) & (table[:, LIFE] == 0)]
            origin = (sprites.anchor and locate(sprites.anchor)) or sprites.position
            c, s = (turn(radians(sprites.heading)) for turn in (cos, sin))
            axes = np.array([(c, s, 0), (-s, c, 0), (0, 0, 1)], np.float32)
            for row in table[table[:, SHAPE] == Shape.FAN]:
                colour = row[COLOUR] * sprites.opacity
                self._fans.append((row[PLACE] @ axes + origin, axes.T / row[RADIUS], colour))
            rows[:, PLACE] = rows[:, PLACE] * sprites.scale + origin
            rows[:, RADIUS] *= sprites.scale
            rows[:, COLOUR] *= sprites.opacity
            found.append(rows)
        self._rows = np.concatenate(found)
        self._eye = np.array(scene.camera.eye, np.float32)

    def over(self, shown: Floats, points: Floats) -> Floats:
        """As the camera sees them, and as `sprite.frag` fades and blends them."""
        rows, (low, high) = self._rows, (points.min(axis=0), points.max(axis=0))
        gaps = np.linalg.norm(rows[:, PLACE] - rows[:, PLACE].clip(low, high), axis=1)
        for row in rows[gaps < 2 * rows[:, RADIUS]]:
            offsets, to_eye = points - row[PLACE], self._eye - row[PLACE]
            to_eye /= np.linalg.norm(to_eye)
            ahead = offsets @ to_eye
            aside = np.linalg.norm(offsets - np.outer(ahead, to_eye), axis=1)
            inside = np.maximum(1 - aside / row[RADIUS], 0)
            seen = np.clip((min(row[RADIUS], NEARER) - ahead) / FEATHER + 0.5, 0, 1)
            # It fades out behind too, or it would mark the floor far below a small one.
            near = np.clip(2 + ahead / row[RADIUS], 0, 1)
            cover = seen * near * inside**2 * (0.75 + 0.25 * inside)
            shown = _screened(shown, cover, row[COLOUR])
        for middle, to_square, colour in self._fans:
            shown = _screened(shown, _fan(*((points - middle) @ to_square).T), colour)
        return shown


def _screened(shown: Floats, cover: Floats, colour: Floats) -> Floats:
    return np.asarray(shown + np.minimum(np.outer(cover, colour), 1) * (1 - shown), np.float32)


def _fan(x: Floats, y: Floats, z: Floats) -> Floats:
    """As in `sprite.frag`. It lies on the floor, so what rises above it is not lit."""
    ahead = np.clip(0.5 - 0.5 * y, 0, 1)
    across = _ramp(1, 0.35, np.divide(abs(x), 0.25 + 0.75 * ahead))
    return np.where(z <= 0, across * _ramp(0, 0.2, ahead) * _ramp(1, 0.25, ahead), 0)


def _ramp(start: float, end: float, at: Floats) -> Floats:
    share: Floats = np.clip((at - start) / (end - start), 0, 1)
    return share * share * (3 - 2 * share)
