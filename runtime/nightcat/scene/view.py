"""What every game's view is built on."""

from collections.abc import Sequence
from typing import Any

from nightcat.scene.figures.hero import Hero
from nightcat.scene.world import World
from nightcat.sim.core import Body, Command, Event
from nightcat_maze.space import CELL_SIZE, to_z_up


class GameView:
    """A view reads its game's snapshot, never changes it, and arranges its world to match."""

    def __init__(self, world: World) -> None:
        self.world = world
        self.baked = world.scenery.baked

    def restart(self, game: Any) -> None:
        """Show another run of the same level."""
        raise NotImplementedError

    def react(self, events: Sequence[Event]) -> None:
        """To what has happened since the last update."""

    def update(self, blend: float, dt: float, *, title: bool = False) -> None:
        """`blend` is how far the picture is from the last step but one to the last."""
        raise NotImplementedError

    def in_world(self, command: Command) -> Command:
        """From the window's axes, in which a player steers, to the maze's."""
        return command

    def project(self, x: float, z: float, height: float) -> tuple[float, float]:
        return self.world.camera.project(to_z_up(x, z, height))

    def _cut_if_far(self, hero: Hero, player: Body) -> None:
        """A new run must not begin with the camera sliding across the maze."""
        if player.distance_to(hero.x, hero.z) > CELL_SIZE:
            self.world.camera.cut()
