"""A cat, whose stride keeps pace with the ground that it covers."""

from math import cos, hypot, radians

from nightcat.scene.figures.character import Character, between
from nightcat.scene.sprites import Sprite
from nightcat.scene.world import World
from nightcat.sim.core import Body

TURN_RATE = 9.0
EYE_GLOW = Sprite((0.7, 0.04, 0.04), 0.62)
EYE_BONES = ("eye.L", "eye.R")


class Cat(Character):
    def __init__(self, world: World, name: str = "cat", *, turn_rate: float = TURN_RATE) -> None:
        super().__init__(world, name, turn_rate=turn_rate)
        self._stride = world.context.assets.style(name)["stride"]
        bones = (bone for bone in EYE_BONES if bone in self.asset.bones)
        self._eyes = [self.add_sprites([EYE_GLOW], bone, fogged=False) for bone in bones]
        self.eyes_open = True
        self.x = self.z = 0.0

    def follow(self, body: Body, blend: float, dt: float) -> None:
        x, z = between(body, blend)
        covered = hypot(x - self.x, z - self.z)
        east, south = body.x - body.previous_x, body.z - body.previous_z
        self.face(east, south)
        self.loop("walk" if hypot(east, south) > 1e-3 else "idle")
        self.stand(x, z, 0, dt, covered / self._stride)

    def watch(self, body: Body, x: float, z: float, dt: float) -> None:
        """Stand still, and turn to that place."""
        self.face(x - body.x, z - body.z)
        self.loop("idle")
        self.stand(body.x, body.z, 0, dt)

    def stand(self, x: float, z: float, height: float, dt: float, strides: float = 0) -> None:
        self.x, self.z = x, z
        self.place(x, z, height)
        self.animate(dt, strides)
        # A halo is drawn in front of its source, so it would show through the back of the head.
        towards_camera = min(1.0, max(0.0, 0.8 + cos(radians(self.heading))))
        for halo in self._eyes:
            halo.opacity = towards_camera * self.eyes_open
