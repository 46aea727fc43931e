"""The Night Cat, which smoulders when it is furious, and shrinks to a kitten when it is beaten."""

from dataclasses import replace

from nightcat.games.nine_lives import sim
from nightcat.games.nine_lives.sim import NineLivesSnapshot, Phase
from nightcat.games.nine_lives.view.cats import Prowler
from nightcat.games.nine_lives.view.fire import fire
from nightcat.scene.backend import Vector
from nightcat.scene.sprites import Shape, Sprite, spark
from nightcat.scene.vectors import add, glide, mix
from nightcat.scene.world import WHITE, World
from nightcat_maze.rng import Rng
from nightcat_maze.stealth import CatKind

FURY_RATE = 2.0
FURY_TINT, FURY_RIM, FURY_GLOW = (0.9, 0.2, 0.1), (1.5, 0.2, 0.03), 1.2
"""The colours of its coat and its outline, and how much brighter its eyes burn."""
FURY_COLOURS = (1.0, 0.14, 0.06), (1.0, 0.42, 0.12)
SPINE, BACK = (-0.45, 0.6, 1.7), 0.62
"""Where it burns: how far behind its middle, and at what share of its height."""
EMBER = (1.6, 0.3, 0.04)
SCORCH_FLASH, STEADY_SCORCH_FLASH, SCORCH_RATE = 0.8, 0.35, 1.8
ROAR_SECONDS, SHRINK_SECONDS = 1.4, 1.6
KITTEN_HEIGHT = 1.55
KITTEN_TINT, KITTEN_RIM = (1.6, 1.5, 1.3), (0.8, 0.45, 0.25)
KITTEN_GLOW = 0.3
PUFF = (0.75, 0.6, 1.0)


class NightCat(Prowler):
    def __init__(self, world: World, game: NineLivesSnapshot) -> None:
        super().__init__(world, game, CatKind.NIGHT_CAT)
        mane = [
            replace(each, place=add(each.place, (0, back, 0)), phase=each.phase + back)
            for back in SPINE
            for each in fire(0.75, 2.4, *FURY_COLOURS)
        ]
        self._flames = self.add_sprites(mane, fogged=False)
        self.restart(game)

    def restart(self, game: NineLivesSnapshot) -> None:
        self.model.sharp = None
        self._fury, self._scorch = float(game.phase is Phase.FURIOUS), 0.0
        self._beaten = (ROAR_SECONDS + SHRINK_SECONDS) * (game.phase is Phase.BEATEN)
        """For how long."""
        self._transform()

    def scorch(self) -> None:
        self.play_once("roar")
        steady = self._world.atmosphere.settings.steady_light
        self._scorch = STEADY_SCORCH_FLASH if steady else SCORCH_FLASH
        self._puff(FURY_COLOURS[1])

    def age(self, game: NineLivesSnapshot, dt: float) -> None:
        """Call it every frame, wherever it is."""
        phase = game.phase
        self._fury = glide(self._fury, phase is Phase.FURIOUS, FURY_RATE, dt)
        self._scorch = glide(self._scorch, 0, SCORCH_RATE, dt)
        before, self._beaten = self._beaten, (self._beaten + dt) * (phase is Phase.BEATEN)
        if before < ROAR_SECONDS <= self._beaten:
            self._puff(PUFF)
        self._transform()

    def show(
        self, game: NineLivesSnapshot, cat: sim.Cat, away: float, blend: float, dt: float
    ) -> None:
        super().show(game, cat, away, blend, dt)
        self._flames.position = self.x, -self.z, BACK * self.height * self.model.scale
        self._flames.heading = self.heading

    def _transform(self) -> None:
        model, into = self.model, min(1.0, max(0.0, (self._beaten - ROAR_SECONDS) / SHRINK_SECONDS))
        shrunk = into * into * (3 - 2 * into)
        model.scale = 1 + (KITTEN_HEIGHT / self.height - 1) * shrunk
        model.tint = mix(mix(WHITE, FURY_TINT, self._fury), KITTEN_TINT, shrunk)
        red, green, blue = model.look.rim
        model.rim = mix(mix((red, green, blue), FURY_RIM, self._fury), KITTEN_RIM, shrunk)
        model.glow = model.look.glow * (1 + FURY_GLOW * self._fury - (1 - KITTEN_GLOW) * shrunk)
        model.flash = (*EMBER, self._scorch**2)
        self._flames.opacity = self._fury

    def _puff(self, colour: Vector) -> None:
        rng = Rng("puff")
        stars = [
            spark(rng, colour, radius=(0.3, 0.7), life=(0.9, 1.8), reach=4.5, lift=5.0)
            for _ in range(36)
        ]
        ring = Sprite(colour, 5.0, shape=Shape.RING, life=0.9)
        self._world.burst([*stars, ring], self.x, self.z, 1.5)
