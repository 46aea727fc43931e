"""The translucent ghost of a best run."""

from math import dist, hypot

from nightcat.scene.figures.character import Character
from nightcat.scene.figures.hero import SCALE, STILL, TURN_RATE
from nightcat.scene.world import World

TINT = (0.45, 0.85, 1.0)
GLOW = (0.6, 2.0, 3.0, 0.4)
"""Its own light, and how much of its colour that is."""
OPACITY = 0.45
FAR_CAMERA, MOST_ENLARGED = 28.0, 2.0
"""From farther off than this the ghost is enlarged, or it would be a speck."""


class Rival(Character):
    def __init__(self, world: World) -> None:
        super().__init__(world, "ghost", turn_rate=TURN_RATE, solid=False)
        model = self.model
        model.tint, model.opacity, model.flash = TINT, OPACITY, GLOW
        self._last: tuple[float, float] | None = None

    def follow(self, x: float, z: float, dt: float) -> None:
        last_x, last_z = self._last or (x, z)
        self._last = x, z
        self.face(x - last_x, z - last_z)
        self.loop("walk" if hypot(x - last_x, z - last_z) > STILL else "idle")
        self.place(x, z)
        self.animate(dt)
        camera = self._world.camera
        distance = dist(self.model.position, camera.eye) - camera.pulled_back
        self.model.scale = SCALE * min(max(1.0, distance / FAR_CAMERA), MOST_ENLARGED)
