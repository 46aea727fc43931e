"""The cat of Night Cat Maze, whose eyes throw red light on the floor."""

from nightcat.scene.hunt.cat import Cat
from nightcat.scene.sprites import Shape, Sprite
from nightcat.scene.world import World

GLARE = Sprite((0.8, 0.05, 0.05), 1.9, (0, -2.6, 0.1), Shape.FAN)
"""On the floor ahead. It ends before the far side of a wall that the cat is facing."""


class GlaringCat(Cat):
    def __init__(self, world: World) -> None:
        super().__init__(world)
        self._glare = self.add_sprites([GLARE])

    def stand(self, x: float, z: float, height: float, dt: float, strides: float = 0) -> None:
        super().stand(x, z, height, dt, strides)
        self._glare.position, self._glare.heading = self.model.ground, self.heading
        self._glare.opacity = float(not height)
