"""The ghost of Nine Lives, who shades its lantern, flares it, and is shown up by other lights."""

from nightcat.games.nine_lives.sim import NineLivesSnapshot
from nightcat.scene.figures.hero import SCALE, Hero
from nightcat.scene.sprites import Shape, Sprite, dimmed, spark
from nightcat.scene.vectors import glide, mix
from nightcat.scene.world import WHITE, World
from nightcat_maze.rng import Rng
from nightcat_maze.space import CELL_SIZE

SHADE_RATE, STEADY_SHADE_RATE = 11.0, 4.0
SHADED_LIGHT, SHADED_REACH = 0.13, 0.6
COOL = (0.3, 0.85, 6.0)
"""Times the lantern's warm colour, this is a cold blue."""
HIDDEN_TINT, EXPOSED_TINT = (0.4, 0.5, 0.8), (1.5, 1.3, 0.95)
DUCK, EMBER = 0.16, 0.12
"""How much smaller it makes itself, and what is left of its flame's glow."""
EXPOSURE_RATE = 10.0
SPOTLIGHT = [
    Sprite((0.2, 0.15, 0.07), 2.4, (0, 0, 1.1), Shape.CORONA),
    Sprite((1.0, 0.9, 0.55), 0.62, (0, 0, 3.1), Shape.EYE),
]
FLARE_COLOUR, FLARE_FILL = (1.0, 0.9, 0.62), 0.7
FLARE_HOLD = 0.3
FLARE_RISE, FLARE_FALL, STEADY_RISE, STEADY_FLARE = 28.0, 3.2, 5.0, 0.3
"""It falls so slowly that no run of presses can make it strobe."""
FLARE_LIGHT = 3.0
SPARKS = (1.0, 0.9, 0.6)


class Sneak(Hero):
    def __init__(self, world: World, game: NineLivesSnapshot) -> None:
        super().__init__(world)
        self.bloom = world.add_wedge(game.rules.flare_cells * CELL_SIZE)
        self.bloom.fill = FLARE_FILL
        self.spotlight = self.add_sprites(SPOTLIGHT, through_walls=True)
        self.reset()

    def reset(self, heading: float = 0.0) -> None:
        super().reset(heading)
        self.shade = self._exposure = self._flare = self._flare_hold = 0.0

    def flare(self, x: float, z: float) -> None:
        self._flare_hold, self.bloom.position = FLARE_HOLD, (x, -z, 0)
        settings, reach = self._world.atmosphere.settings, self.bloom.reach
        if not settings.steady_light:
            self._world.burst([Sprite(dimmed(SPARKS, 0.8), 0.7 * reach, life=0.9)], x, z, 1.5)
        if not settings.reduced_motion:
            self._sparks(x, z, SPARKS, count=32, reach=0.7 * reach)

    def sputter(self) -> None:
        self._sparks(self.x, self.z, (0.5, 0.5, 0.6), count=6, reach=1.2)

    def tend(self, game: NineLivesSnapshot, dt: float, *, playing: bool) -> None:
        """Call it before it is moved."""
        steady, model = self._world.atmosphere.settings.steady_light, self.model
        rate = STEADY_SHADE_RATE if steady else SHADE_RATE
        self.shade = shade = glide(self.shade, playing and game.shaded, rate, dt)
        self._exposure = glide(self._exposure, playing and game.exposed, EXPOSURE_RATE, dt)
        if self._flare_hold > 0:
            peak, rate = (STEADY_FLARE, STEADY_RISE) if steady else (1, FLARE_RISE)
            self._flare, self._flare_hold = (
                glide(self._flare, peak, rate, dt),
                self._flare_hold - dt,
            )
        else:
            self._flare = glide(self._flare, 0, FLARE_FALL, dt)
        self.bloom.visible = self._flare > 0
        self.bloom.colour = dimmed(FLARE_COLOUR, self._flare)
        model.tint = mix(mix(WHITE, HIDDEN_TINT, shade), EXPOSED_TINT, self._exposure)
        model.scale = SCALE * (1 - DUCK * shade)
        model.glow = model.look.glow * (1 - (1 - EMBER) * shade)
        # With a bare lantern it is seen anyway, so there is nothing to warn of.
        self.spotlight.opacity = self._exposure * shade

    def shine(self, share: float = 1.0, reach: float = 1.0) -> None:
        shade = self.shade * (1 - self._flare)
        self._light_tint = mix(WHITE, COOL, shade**4)
        share *= 1 - (1 - SHADED_LIGHT) * shade
        super().shine(share + FLARE_LIGHT * self._flare, reach * (1 - (1 - SHADED_REACH) * shade))
        self.spotlight.position = self.model.position

    def _sparks(
        self, x: float, z: float, colour: tuple[float, ...], *, count: int, reach: float
    ) -> None:
        rng = Rng("flare")
        stars = [
            spark(rng, colour, radius=(0.2, 0.5), life=(0.5, 1.0), reach=reach, lift=2.0)
            for _ in range(count)
        ]
        self._world.burst(stars, x, z, 1.2)
