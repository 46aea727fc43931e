"""The beacons: each one's ring on the floor, and its fire once it is lit."""

from enum import Enum, auto
from math import inf
from typing import NamedTuple

from nightcat.games.nine_lives.sim import NineLivesSnapshot
from nightcat.games.nine_lives.view.fire import fire
from nightcat.scene.backend import Vector
from nightcat.scene.figures.figure import Figure
from nightcat.scene.sprites import Shape, Sprite, dimmed, spark
from nightcat.scene.vectors import add, glide
from nightcat.scene.world import World
from nightcat_maze.rng import Rng
from nightcat_maze.space import CELL_SIZE, to_z_up


class Stage(Enum):
    UNFED = auto()
    FED = auto()
    BAITED = auto()
    """It is fed, and the Night Cat is in its ring."""
    LIT = auto()


class Ring(NamedTuple):
    colour: Vector
    fill: float
    strong_reach: float = inf
    ripples: tuple[float, float] = (0.0, 0.0)


RINGS = {
    Stage.UNFED: Ring((0.45, 0.6, 1.0), 0.1, strong_reach=0),
    Stage.FED: Ring((0.45, 0.36, 0.1), 0.03),
    Stage.BAITED: Ring((1.0, 0.85, 0.35), 0.09, ripples=(0.8, -2.2)),
    Stage.LIT: Ring((1.0, 0.42, 0.08), 0.55),
}
"""The last is only the fire's light."""
FIRE_COLOURS = (1.0, 0.36, 0.08), (1.0, 0.8, 0.36)
GOLD = (1.0, 0.84, 0.36)
SMOULDER = {Stage.UNFED: 0.0, Stage.FED: 0.2, Stage.BAITED: 0.3, Stage.LIT: 1.0}
"""The size of its fire."""
KINDLING_RATE = 3.0
PROMPT = Sprite(GOLD, 1.2, (0, 0, 2.2), Shape.FLAME, wander=0.15)


class Beacon:
    def __init__(self, world: World, game: NineLivesSnapshot, index: int) -> None:
        self._world, self._index, at = world, index, game.beacons[index]
        self.figure = Figure(world, "beacon")
        self.figure.place(at.x, at.z)
        self.ring = world.add_wedge(game.rules.beacon_cells * CELL_SIZE, to_z_up(at.x, at.z))
        self.fire = self.figure.add_sprites(fire(1.5, 4.6, *FIRE_COLOURS), fogged=False)
        self._prompt = self.figure.add_sprites([PROMPT], fogged=False, through_walls=True)
        asset = self.figure.asset
        # A hand-made beacon may not say where its fire is.
        bowl = add(to_z_up(at.x, at.z), asset.glows().get("glow", (0, 0, asset.bounds()[1][2])))
        self.fire.position = self._prompt.position = bowl
        self.stage: Stage | None = None
        self._size = 0.0

    def update(self, game: NineLivesSnapshot, dt: float) -> None:
        stage, first = self._stage_in(game), self.stage is None
        if stage is not self.stage:
            self.stage, ring = stage, self.ring
            ring.colour, ring.fill, ring.strong_reach, ring.ripples = RINGS[stage]
            if self._world.atmosphere.settings.steady_light:
                ring.ripples = ring.ripples[0], 0
            ring.has_rim = stage is not Stage.LIT
            self._prompt.visible = stage is Stage.BAITED
        size = SMOULDER[stage] if first else glide(self._size, SMOULDER[stage], KINDLING_RATE, dt)
        self._size, self.fire.visible, self.fire.scale = size, size > 0, size or 1
        self.figure.model.light = self.figure.model.light[0], size, 0

    def destroy(self) -> None:
        self.figure.destroy()
        self._world.scene.wedges.remove(self.ring)

    def _stage_in(self, game: NineLivesSnapshot) -> Stage:
        if game.beacons[self._index].lit:
            return Stage.LIT
        if game.fish_wanted or not game.night_cat:
            return Stage.UNFED
        at = game.beacons[self._index]
        baited = game.sight.clear(game.night_cat, at.x, at.z, self.ring.reach)
        return Stage.BAITED if baited else Stage.FED


def show_kindling(world: World, x: float, z: float) -> None:
    rng = Rng("kindling")
    sparks = [
        spark(rng, GOLD, radius=(0.2, 0.6), life=(1.0, 2.2), reach=6.0, lift=10.0, wander=0.5)
        for _ in range(50)
    ]
    world.burst(sparks, x, z, 2.0)


def show_fizzle(world: World, x: float, z: float) -> None:
    rng, smoke = Rng("fizzle"), dimmed((0.6, 0.65, 0.9), 0.6)
    puffs = [
        spark(rng, smoke, radius=(0.7, 1.3), life=(0.8, 1.5), reach=1.0, lift=3.0, shape=Shape.GLOW)
        for _ in range(10)
    ]
    world.burst(puffs, x, z, 2.0)
