"""The fish, which bob and sparkle until they are taken."""

from collections.abc import Sequence
from math import hypot, sin
from typing import Protocol

from nightcat.scene.figures.figure import Figure
from nightcat.scene.figures.nearby import Nearby
from nightcat.scene.sprites import Shape, Sprite, dimmed, spark
from nightcat.scene.vectors import add, ease
from nightcat.scene.world import World
from nightcat.sim.grid import Grid
from nightcat_maze.rng import Rng
from nightcat_maze.space import WALL_HEIGHT

HOVER = 0.5
"""To its belly."""
HALF_DEPTH = 0.25
BOB = 0.1
BOB_SPEED = 2.4
SPIN = 70.0
SPARKLE_SPIN = 160.0
SPARKLE_OFFSET = (0.7, 0.0, 0.65)
SIGHT = 27.0
AURA = (0.08, 0.42, 0.38)
GOLD = (1.0, 0.82, 0.4)
GLINTS = (GOLD, (0.4, 1.0, 0.9))
SHAFT = Sprite((0.17, 0.68, 0.6), 0.8, (0, 0.3, 0), Shape.SHAFT, flight=(0, 0, 5.5))
"""It stands in the fish's own cell, so a wall that hides the fish hides its foot."""
SHAFT_RATE = 5.0
SHAFT_FROM, SHAFT_FULL = 5.0, 8.0
GLINT_GONE, GLINT_FULL = 24.0, 19.0
"""Distances from the ghost. The glint has faded before its fish is taken out of the scene."""
SIDE_ON = 70.0


class Fish(Protocol):
    x: float
    z: float
    taken: bool


class Relic:
    def __init__(self, world: World, fish: Fish) -> None:
        self.fish = fish
        self.figure = Figure(world, "fish")
        self._sparkle = Figure(world, "sparkle")
        self.figure.place(fish.x, fish.z, HOVER + HALF_DEPTH)
        self._sparkle.model.position = add(self.figure.model.position, SPARKLE_OFFSET)
        self.figure.add_sprites([Sprite(AURA, 1.3)])
        self._shaft = self.figure.add_sprites([SHAFT])
        self._shaft.opacity = self._hidden = 0.0
        glint = [Sprite(dimmed(GOLD, 0.4), 0.7), Sprite(GOLD, 0.42, shape=Shape.STAR)]
        self._glint = self._sparkle.add_sprites(glint, fogged=False, through_walls=True)
        self._phase = Rng("relic", fish.x, fish.z).between(0, 100)

    def show_from(self, distance: float, dt: float, *, hidden: bool) -> None:
        """One that is close needs no shaft, as the wall is cut away for it."""
        self._hidden += (hidden - self._hidden) * ease(SHAFT_RATE, dt)
        self._shaft.opacity = round(self._hidden * _share(distance, SHAFT_FROM, SHAFT_FULL), 2)
        self._glint.opacity = _share(distance, GLINT_GONE, GLINT_FULL)
        self._sparkle.model.visible = distance < GLINT_FULL

    def animate(self, seconds: float) -> None:
        seconds += self._phase
        self.figure.lift(HOVER + HALF_DEPTH + BOB * sin(BOB_SPEED * seconds))
        self.figure.turn(SPIN * seconds)
        self._sparkle.turn(-SPARKLE_SPIN * seconds)
        self._sparkle.model.scale = 1 + 0.18 * sin(2 * BOB_SPEED * seconds)

    def destroy(self) -> None:
        self.figure.destroy()
        self._sparkle.destroy()


def _share(value: float, none: float, full: float) -> float:
    return min(1.0, max(0.0, (value - none) / (full - none)))


class Relics(Nearby[Relic]):
    def __init__(self, world: World, grid: Grid, fish: Sequence[Fish]) -> None:
        places = [(each.x, each.z) for each in fish]
        super().__init__(places, world.sight(SIGHT), lambda index: Relic(world, fish[index]))
        self._world, self._grid = world, grid

    def update(self, x: float, z: float, dt: float) -> None:
        self.look_from(x, z)
        for index, relic in list(self.shown.items()):
            if relic.fish.taken:
                self.forget(index)
                continue
            fish = relic.fish
            distance = 0 if self._world.context.whole_level else hypot(fish.x - x, fish.z - z)
            relic.show_from(distance, dt, hidden=self._is_hidden(fish))
            if self._world.atmosphere.settings.reduced_motion:
                relic.figure.turn(SIDE_ON)
            else:
                relic.animate(self._world.atmosphere.seconds)

    def _is_hidden(self, fish: Fish) -> bool:
        """Whether the line from its belly to the camera is over a wall as it passes their tops."""
        east, north, height = self._world.camera.eye
        share = (WALL_HEIGHT - HOVER) / max(height - HOVER, WALL_HEIGHT)
        x, z = fish.x + (east - fish.x) * share, fish.z + (-north - fish.z) * share
        return not self._grid.floor_at(x, z)

    def pop(self, x: float, z: float) -> None:
        rng = Rng("pop", x, z)
        stars = [
            spark(rng, rng.pick(GLINTS), radius=(0.25, 0.5), life=(0.5, 0.9), reach=2.0, lift=2.6)
            for _ in range(14)
        ]
        ring = Sprite(GOLD, 2.2, shape=Shape.RING, life=0.5)
        self._world.burst([*stars, ring, Sprite(AURA, 3.0, life=0.4)], x, z, HOVER)
