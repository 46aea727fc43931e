"""What every mode's view is built on."""

from panda3d.core import LPoint3f

from nightcat.scene.hero import Hero
from nightcat.scene.world import World
from nightcat.sim.core import Body
from nightcat_maze.space import CELL_SIZE, to_z_up


class GameView:
    """A view reads its game and never changes it."""

    def __init__(self, world: World) -> None:
        self.world = world
        self.baked = world.scenery.baked

    def project(self, x: float, z: float, height: float) -> tuple[float, float]:
        return self.world.camera.project(LPoint3f(*to_z_up(x, z, height)))

    def destroy(self) -> None:
        self.world.destroy()

    def _cut_if_far(self, hero: Hero, player: Body) -> None:
        """A new run must not begin with the camera sliding across the maze."""
        if player.distance_to(hero.x, hero.z) > CELL_SIZE:
            self.world.camera.cut()
