"""Bones, grates, flaps, yarn and golden fish. Only those near the ghost are in the scene."""

from dataclasses import replace
from math import atan2, degrees, hypot, sin

from nightcat.games.nine_lives.sim import NineLivesSnapshot
from nightcat.scene.backend import ORIGIN
from nightcat.scene.figures.character import between
from nightcat.scene.figures.figure import Figure
from nightcat.scene.figures.nearby import Nearby
from nightcat.scene.sprites import Shape, Sprite, dimmed, spark, spray
from nightcat.scene.vectors import glide, rotation
from nightcat.scene.world import World
from nightcat.sim.core import Body, Point
from nightcat_maze.rng import Rng
from nightcat_maze.space import cell_at
from nightcat_maze.stealth import Thing, turn_across

SIGHT, GOLDEN_SIGHT = 22.0, 30.0
SWING, SWING_WITHIN, SWING_RATE = 80.0, 2.4, 9.0
GOLDEN_DEFIES_FOG = 0.8
GOLD = (1.0, 0.78, 0.25)
HOVER, BOB, BOB_SPEED, SPIN, SIDE_ON = 1.15, 0.16, 2.0, 55.0, 70.0


class Flap(Figure):
    def __init__(self, world: World, game: NineLivesSnapshot, place: Point) -> None:
        super().__init__(world, "flap")
        self._place, self._across = place, _turn(game, place)
        self.place(*place)
        self.turn(self._across)
        self.swing = self._way = 0.0

    def update(self, cats: list[Body], dt: float) -> None:
        """The door turns on its pin, one way or the other by the side that the cat came from."""
        x, z = self._place
        cat = next((cat for cat in cats if self._is_in_the_gap(cat)), None)
        if cat is None:
            self._way = 0
        elif not self._way:
            self._way = 1 if (cat.x - x if self._across else cat.z - z) > 0 else -1
        if self.swing != SWING * self._way:
            self.swing = glide(self.swing, SWING * self._way, SWING_RATE, dt)
            self.model.parts = {"door": (ORIGIN, self.swing)}

    def _is_in_the_gap(self, cat: Body) -> bool:
        return cat.distance_to(*self._place) < SWING_WITHIN


class Ball(Figure):
    def __init__(self, world: World, body: Body) -> None:
        super().__init__(world, "yarn")
        self._radius = self.asset.ball().radius
        self.x, self.z, self._rolled = body.x, body.z, 0.0
        self.place(self.x, self.z, self._radius)

    def roll_to(self, x: float, z: float) -> None:
        if far := hypot(east := x - self.x, south := z - self.z):
            self.x, self.z, self._rolled = x, z, self._rolled + degrees(far / self._radius)
            self.place(x, z, self._radius)
            self.model.rotation = rotation(0, self._rolled, degrees(atan2(east, south)))


class GoldenFish(Figure):
    def __init__(self, world: World, x: float, z: float) -> None:
        super().__init__(world, "golden_fish")
        self.model.look = replace(self.model.look, defies_fog=GOLDEN_DEFIES_FOG)
        self.place(x, z)
        self.add_sprites(_splendour(), fogged=False)
        glint = Sprite(GOLD, 0.6, (0.7, 0, HOVER + 0.9), Shape.STAR)
        self.add_sprites([glint], fogged=False, through_walls=True)

    def animate(self) -> None:
        atmosphere = self._world.atmosphere
        seconds = 0 if atmosphere.settings.reduced_motion else atmosphere.seconds
        self.lift(HOVER + BOB * sin(BOB_SPEED * seconds))
        self.turn(SIDE_ON + SPIN * seconds)


class Things:
    def __init__(self, world: World, game: NineLivesSnapshot) -> None:
        self._world, self._sight = world, (sight := world.sight(SIGHT))
        bones, grates, flaps = map(game.places_of, (Thing.BONES, Thing.GRATE, Thing.FLAP))
        self.bones = Nearby(bones, sight, lambda n: _still(world, "bones", bones[n], 90 * (n % 4)))
        self.grates = Nearby(
            grates, sight, lambda n: _still(world, "grate", grates[n], _turn(game, grates[n]))
        )
        self.flaps = Nearby(flaps, sight, lambda n: Flap(world, game, flaps[n]))
        self.balls: dict[int, Ball] = {}
        self.golden = self._golden_fish(game)

    def restart(self, game: NineLivesSnapshot) -> None:
        self.golden.destroy()
        self.golden = self._golden_fish(game)

    def update(self, game: NineLivesSnapshot, x: float, z: float, blend: float, dt: float) -> None:
        for kind in (self.bones, self.grates, self.flaps, self.golden):
            kind.look_from(x, z)
        if self.flaps.shown:
            cats: list[Body] = [cat for cat in game.cats if cat.distance_to(x, z) < self._sight]
            for flap in self.flaps.shown.values():
                flap.update(cats, dt)
        for index, fish in list(self.golden.shown.items()):
            if game.golden_fish[index].taken:
                self.golden.forget(index)
            else:
                fish.animate()
        for index, yarn in enumerate(game.yarn):
            if yarn.distance_to(x, z) < self._sight:
                if index not in self.balls:
                    self.balls[index] = Ball(self._world, yarn)
                self.balls[index].roll_to(*between(yarn, blend))
            elif index in self.balls:
                self.balls.pop(index).destroy()

    def _golden_fish(self, game: NineLivesSnapshot) -> Nearby[GoldenFish]:
        places, world = [(fish.x, fish.z) for fish in game.golden_fish], self._world
        return Nearby(places, world.sight(GOLDEN_SIGHT), lambda n: GoldenFish(world, *places[n]))


def show_golden_taken(world: World, x: float, z: float) -> None:
    rng = Rng("golden")
    stars = [
        spark(rng, GOLD, radius=(0.3, 0.7), life=(0.8, 1.6), reach=4.0, lift=5.0) for _ in range(40)
    ]
    rings = [Sprite(GOLD, far, shape=Shape.RING, life=far / 5) for far in (2.5, 4.5)]
    world.burst([*stars, *rings], x, z, HOVER)


def _turn(game: NineLivesSnapshot, place: Point) -> float:
    return turn_across(game.setup.level, cell_at(*place)) or 0.0


def _splendour() -> list[Sprite]:
    rng = Rng("splendour")
    stars = [
        Sprite(
            GOLD,
            rng.between(0.16, 0.34),
            spray(rng, 1.3, 1.0),
            Shape.STAR,
            life=rng.between(1.6, 2.8),
            phase=rng.fraction(),
            flight=(0, 0, rng.between(1.5, 3.5)),
        )
        for _ in range(14)
    ]
    shaft = Sprite(dimmed(GOLD, 0.7), 1.3, (0, 0.5, 0), Shape.SHAFT, flight=(0, 0, 8))
    return [Sprite(dimmed(GOLD, 0.3), 2.6, (0, 0, HOVER), Shape.CORONA), shaft, *stars]


def _still(world: World, name: str, place: Point, heading: float) -> Figure:
    figure = Figure(world, name)
    figure.place(*place)
    figure.turn(heading)
    figure.model.still = True
    return figure
