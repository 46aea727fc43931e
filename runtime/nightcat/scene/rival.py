"""The translucent ghost of a best run."""

from math import hypot

from nightcat.scene.character import Character
from nightcat.scene.hero import SCALE, STILL, TURN_RATE
from nightcat.scene.world import World

TINT = (0.45, 0.85, 1.0)
GLOW = (0.6, 2.0, 3.0, 0.4)
"""Its own light, and how much of its colour that is."""
OPACITY = 0.45


class Rival(Character):
    def __init__(self, world: World) -> None:
        super().__init__(world, "ghost", turn_rate=TURN_RATE, solid=False)
        self.node.set_scale(SCALE)
        self.set_tint(TINT)
        self.set_opacity(OPACITY)
        self.flash.set(*GLOW)
        self._last: tuple[float, float] | None = None

    def follow(self, x: float, z: float, dt: float) -> None:
        last_x, last_z = self._last or (x, z)
        self._last = x, z
        self.face(x - last_x, z - last_z)
        self.loop("walk" if hypot(x - last_x, z - last_z) > STILL else "idle")
        self.place(x, z)
        self.animate(dt)
