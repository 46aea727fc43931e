"""The title's Night Cat, which looms against the moon whether or not the level has one."""

from nightcat.scene.backend import Vector
from nightcat.scene.hunt.cat import Cat
from nightcat.scene.world import World

BOX = (1.6, 3.5)
"""How far it reaches round its feet, and its height."""
GAZE = (-0.75, 1.0)


class TitleCat(Cat):
    def __init__(self, world: World) -> None:
        super().__init__(world, "night_cat")
        self.model.scale = BOX[1] / self.asset.bounds()[1][2]
        self.model.sharp = self.asset.ball()

    def loom(self, x: float, z: float, perch: Vector, dt: float) -> None:
        east, south, height = perch
        self.face(GAZE[0] if east > 0 else -GAZE[0], GAZE[1])
        self.stand(x + east, z + south, height, dt)
