"""What stays put: the items and the exit."""

from math import sin

from nightcat.games.maze_escape.sim import NUISANCES, Item
from nightcat.games.maze_escape.view.sparks import ABOVE_WALLS, EXIT, ITEM_COLOURS, motes
from nightcat.scene.figures.figure import Figure
from nightcat.scene.sprites import Shape, Sprite, dimmed
from nightcat.scene.vectors import ease
from nightcat.scene.world import World
from nightcat_maze.rng import Rng
from nightcat_maze.space import to_z_up

ITEM_HEIGHT, ITEM_SCALE = 2.4, 1.3
BOB, BOB_SPEED, ROCK_DEGREES = 0.25, 2.4, 11.0
EXIT_SCALE, EXIT_HEIGHT = 1.45, 2.3
SHUT_GLOW, OPEN_GLOW = 0.1, 1.3
OPENING_RATE = 5.0
THROB, THROB_SPEED = 0.15, 3.0


class ItemFigure(Figure):
    """A prize bobs in a glow. A nuisance squats, with none."""

    def __init__(self, world: World, item: Item) -> None:
        super().__init__(world, item.kind)
        self.item = item
        self.place(item.x, item.z, ITEM_HEIGHT)
        self.model.scale = ITEM_SCALE
        self._bob = 0.0 if item.kind in NUISANCES else BOB
        if self._bob:
            halo = Sprite(dimmed(ITEM_COLOURS[item.kind], 0.55), 3.2)
            self.add_sprites([halo]).position = self.model.ground
        self._phase = Rng("item", item.x, item.z).between(0, 100)

    def animate(self, seconds: float) -> None:
        angle = BOB_SPEED * seconds + self._phase
        self.lift(ITEM_HEIGHT + self._bob * sin(angle))
        self.turn(ROCK_DEGREES * sin(angle / 2))


class Portal:
    def __init__(self, world: World, x: float, z: float) -> None:
        self._world = world
        self.figure = Figure(world, "portal")
        self.figure.place(x, z, EXIT_HEIGHT)
        self.figure.model.scale = EXIT_SCALE
        beacon = [
            Sprite(dimmed(EXIT, 0.5), 7.0, (0, 0.6, -2.0)),
            *(
                Sprite(dimmed(EXIT, 0.7), 6.5, (0, 0, -0.4), Shape.RING, life=2.4, phase=part)
                for part in (0, 0.5)
            ),
            *motes(EXIT, Shape.STAR, 3.5, count=12),
        ]
        self._beacon = world.add_sprites(beacon, to_z_up(x, z, ABOVE_WALLS))
        self.openness = 1.0

    def update(self, dt: float, *, is_open: bool) -> None:
        self.openness += (is_open - self.openness) * ease(OPENING_RATE, dt)
        power = self.openness * (1 + THROB * sin(THROB_SPEED * self._world.atmosphere.seconds))
        self._world.atmosphere.dim("gate", power)
        self.figure.model.glow = SHUT_GLOW + (OPEN_GLOW - SHUT_GLOW) * power
        self._beacon.opacity = power
        self.figure.model.spin_seconds += dt * self.openness
