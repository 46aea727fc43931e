"""Where a candle or a lamp shows the ghost up, and the drop of oil over a shrine."""

from nightcat.games.nine_lives.sim import NineLivesSnapshot
from nightcat.scene.sprites import Shape, Sprite, dimmed, spark
from nightcat.scene.world import World
from nightcat_maze.rng import Rng
from nightcat_maze.space import CELL_SIZE, to_z_up

POOL_COLOUR, POOL_FILL = (0.2, 0.15, 0.06), 0.16
QUIET = 0.22
"""Its share of that while the lantern is bare, and shows the ghost up anyway."""
OIL = (1.0, 0.74, 0.22)
DROP = [
    Sprite(dimmed(OIL, 0.2), 1.0, (0, 0, 2.9)),
    Sprite(OIL, 0.5, (0, 0, 2.9), Shape.DROP, wander=0.12),
]
UNWANTED = 0.25
"""A drop's opacity while the lantern is full."""


class Light:
    def __init__(self, world: World, game: NineLivesSnapshot, index: int) -> None:
        self._world, self._index = world, index
        x, z = game.lights[index]
        self.pool = world.add_wedge(game.rules.candle_cells * CELL_SIZE, to_z_up(x, z))
        self.pool.fill = POOL_FILL
        # No clear line reaches a lamp that is inside something solid.
        self.pool.visible = self.pool.reach > 0 and game.ghost_grid.floor_at(x, z)
        self.drop = None
        if game.rules.oil and index < len(game.shrines):
            self.drop = world.add_sprites(DROP, to_z_up(x, z), fogged=False, through_walls=True)

    def update(self, game: NineLivesSnapshot, shade: float, *, shown: bool) -> None:
        self.pool.colour = dimmed(POOL_COLOUR, shown * (QUIET + (1 - QUIET) * shade))
        if self.drop:
            self.drop.visible = shown and game.shrines[self._index].ready
            self.drop.opacity = 1.0 if game.oil < game.rules.oil else UNWANTED

    def destroy(self) -> None:
        self._world.scene.wedges.remove(self.pool)
        if self.drop:
            self._world.scene.sprites.remove(self.drop)


def show_refill(world: World, x: float, z: float) -> None:
    rng = Rng("refill")
    drops = [
        spark(rng, OIL, radius=(0.2, 0.34), life=(0.5, 0.8), reach=1.6, lift=1.6, shape=Shape.DROP)
        for _ in range(8)
    ]
    world.burst([*drops, Sprite(OIL, 2.0, shape=Shape.RING, life=0.5)], x, z, 1.4)
