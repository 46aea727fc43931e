"""Blinky: a smear in the dark that takes shape as it nears the light."""

from math import hypot, sqrt

from nightcat.games.ghost_maze.sim import GhostMazeSnapshot
from nightcat.scene.figures.character import Character, between
from nightcat.scene.sprites import Shape, Sprite, dimmed, spark, spray
from nightcat.scene.vectors import ease, mix
from nightcat.scene.world import World
from nightcat_maze.rng import Rng
from nightcat_maze.space import cell_centre

SCALE, APPARITION_SCALE = 1.1, 1.5
TURN_RATE = 6.0
OPACITY = 0.95
"""At its most solid."""
SOLID_WITHIN = 4.0
"""It fades from here to nothing at the edge of hearing."""
REACHES_WITHIN, GLOATS_FROM = 5.5, 1.9
FADE_RATE, SHRINK_RATE = 7.0, 4.0
UNSEEN = 0.01
HALO = (0.2, 0.06, 0.32)
WISP = (0.75, 0.45, 0.95)
GLARE = Sprite((0.55, 0.16, 0.14), 0.9)
"""Its eye, which shows before the rest of it does."""
MIDDLE = 1.5
IN_WALL = 0.7
"""The share of its opacity that it keeps while passing through stone."""
NEARER = 0.22
"""It is drawn this much of the way to the camera, and as much smaller: it looks just the same,
but no wall can hide it."""


class BlinkyFigure(Character):
    def __init__(self, world: World) -> None:
        super().__init__(world, "blinky", turn_rate=TURN_RATE, solid=False)
        self._aura = self.add_sprites(_aura(), through_walls=True)
        self._glare = self.add_sprites([GLARE], "eye", through_walls=True)
        self.opacity = 0.0
        self._scale = SCALE
        self.x = self.z = 0.0

    def jump(self) -> None:
        """It has gone somewhere else, and must gather there from nothing."""
        self.opacity = 0.0

    def appear(self, east: float, south: float) -> None:
        """All at once, larger than life, and already facing this way."""
        self.face(east, south)
        self.reset(self._wanted_heading)
        self.opacity, self._scale = 1.0, APPARITION_SCALE

    def scatter(self) -> None:
        rng = Rng("scatter", self.x, self.z)
        shreds = [
            spark(
                rng,
                WISP,
                radius=(0.3, 0.8),
                life=(0.6, 1.3),
                reach=3.5,
                lift=3.0,
                shape=Shape.GLOW,
                wander=0.4,
            )
            for _ in range(18)
        ]
        self._world.burst(shreds, self.x, self.z, MIDDLE)

    def follow(self, game: GhostMazeSnapshot, blend: float, dt: float) -> None:
        blinky, player = game.blinky, game.player
        x, z = between(blinky, blend) if blinky.present else (self.x, self.z)
        seen = blinky.present and not game.dark and not game.outcome
        if self._world.context.whole_level and not game.tick and game.setup.level.chasers:
            # A picture of the level shows where it will come from.
            (x, z), seen = cell_centre(game.setup.level.chasers[0]), True
        gap = hypot(player.x - x, player.z - z)
        far = max(game.rules.hearing_radius, SOLID_WITHIN + 1)
        nearness = min(1.0, max(0.0, (far - gap) / (far - SOLID_WITHIN)))
        in_full = blinky.still_ticks or self._world.context.whole_level
        wanted = 1.0 if in_full else OPACITY * nearness * nearness
        wanted *= IN_WALL if blinky.in_wall else 1
        self.face(player.x - x, player.z - z)
        self.loop("reach" if blinky.still_ticks or gap < REACHES_WITHIN else "idle")
        if not blinky.still_ticks:
            self._scale += (SCALE - self._scale) * ease(SHRINK_RATE, dt)
        self.hover(x, z, dt, wanted * seen)

    def gloat(self, x: float, z: float, dt: float) -> None:
        """Over the place where the player faded."""
        self.face(0, 1)
        self.loop("idle")
        self._scale = SCALE
        self.hover(x, z - GLOATS_FROM, dt, OPACITY)

    def hover(self, x: float, z: float, dt: float, opacity: float) -> None:
        self.x, self.z = x, z
        self.opacity += (opacity - self.opacity) * ease(FADE_RATE, dt)
        self.set_visible(self.opacity > UNSEEN)
        if self.opacity > UNSEEN:
            self.place(x, z)
            self.animate(dt)
            model, aura = self.model, self._aura
            share = 0 if self._world.context.whole_level else NEARER
            nearer = mix(model.position, self._world.camera.eye, share)
            model.position = aura.position = self._glare.position = nearer
            model.scale = aura.scale = self._scale * (1 - share)
            model.opacity = aura.opacity = self.opacity
            self._glare.opacity = sqrt(self.opacity)


def _aura() -> list[Sprite]:
    rng = Rng("blinky")
    wisps = [
        Sprite(
            dimmed(WISP, 0.5),
            rng.between(0.12, 0.3),
            spray(rng, 0.9, 2.0),
            life=rng.between(1.0, 2.2),
            phase=rng.fraction(),
            flight=spray(rng, 1.2, 1.5),
            wander=0.3,
        )
        for _ in range(14)
    ]
    return [Sprite(HALO, 3.0, (0, 0.6, MIDDLE)), *wisps]
