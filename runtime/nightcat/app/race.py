"""The ghost of a best run, walking its recorded trail."""

from collections.abc import Sequence

from nightcat.scene.hero import SCALE
from nightcat.scene.rival import Rival
from nightcat.scene.world import World
from nightcat.session.replay.model import SAMPLE_TICKS
from nightcat.sim.core import Point

FAR_CAMERA, MOST_ENLARGED = 28.0, 2.0
"""From farther off than this the ghost is enlarged, or it would be a speck."""


def place_on(trail: Sequence[Point], tick: float) -> Point | None:
    """None once the run is over."""
    index, share = divmod(max(0.0, tick) / SAMPLE_TICKS, 1)
    if index + 1 >= len(trail):
        return None
    (x, z), (next_x, next_z) = trail[int(index)], trail[int(index) + 1]
    return x + (next_x - x) * share, z + (next_z - z) * share


class Race:
    """Belongs to one view. The ghost is made only when there is first a run to race."""

    def __init__(self, world: World) -> None:
        self.rival: Rival | None = None
        self._world = world

    def update(self, trail: Sequence[Point], tick: float, dt: float) -> None:
        if place := place_on(trail, tick):
            self.rival = self.rival or Rival(self._world)
            self.rival.follow(*place, dt)
            distance = (self.rival.node.get_pos() - self._world.camera.node.get_pos()).length()
            self.rival.node.set_scale(SCALE * min(max(1.0, distance / FAR_CAMERA), MOST_ENLARGED))
        if self.rival:
            self.rival.set_visible(place is not None)

    def destroy(self) -> None:
        if self.rival:
            self.rival.destroy()
