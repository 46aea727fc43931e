"""The blood gate: dark yarn while shut, and a blazing ring under a tall beam once open."""

from math import exp, sin

from nightcat.scene.backend import Sprites
from nightcat.scene.figures.figure import Figure
from nightcat.scene.hunt.knots import Wreath, knots
from nightcat.scene.sprites import Shape, Sprite, shown, spray
from nightcat.scene.vectors import add, ease
from nightcat.scene.world import World
from nightcat_maze.rng import Rng
from nightcat_maze.space import to_z_up

SHUT_GLOW, OPEN_GLOW = 0.1, 3.2
OPEN_SPIN = 5.0
"""Times the model's own `spin`. Shut, it is still, and its knots stay on its rope."""
OPENING_RATE = 3.0
PULSE = 1.6
PULSE_RATE = 2.0
THROB = 0.12
THROB_SPEED = 4.0
PORTAL = "Portal"
"""The part that grows out of the wreath's middle."""
SPECK = 0.001
BEAM_HEIGHT = 15.0
BEAM_CORE = (1.0, 0.5, 0.4)


class Gate:
    def __init__(self, world: World, x: float, z: float, fish: int) -> None:
        self._world = world
        self.x, self.z = x, z
        self.figure = Figure(world, "gate")
        self._colour = world.atmosphere.light["gate"]
        self._wreath = Wreath.of(self.figure.asset)
        self._blaze = world.add_sprites(self._blaze_sprites(), to_z_up(x, z), fogged=False)
        middle, radius, _ = self._wreath
        corona = [Sprite(shown(self._colour, 0.8), 3 * radius, middle, Shape.CORONA)]
        self._corona = world.add_sprites(corona, to_z_up(x, z), fogged=False, through_walls=True)
        self._fish = fish
        self._taken: int | None = None
        self._knots: Sprites | None = None
        self._openness = 0.0
        self._pulse = 0.0
        self._shut = False
        """Whether it has been shown as shut, which it is for most of a run."""

    def reset(self, *, is_open: bool) -> None:
        self._openness, self._pulse = float(is_open), 0.0
        self._shut = False

    def light_knots(self, taken: int) -> None:
        if taken == self._taken or not self._fish:
            return
        if self._knots:
            self._world.scene.sprites.remove(self._knots)
        self._taken, sprites = taken, knots(self._wreath, self._fish, taken)
        place = to_z_up(self.x, self.z)
        self._knots = self._world.add_sprites(sprites, place, fogged=False, through_walls=True)

    def open(self) -> None:
        self._pulse = PULSE
        if self._world.atmosphere.settings.reduced_motion:
            return
        rings = [
            Sprite(shown(self._colour), radius, shape=Shape.RING, life=life)
            for radius, life in ((45, 2.4), (9, 1.2))
        ]
        # Above the walls, so that the wave crosses the whole maze.
        self._world.burst(rings, self.x, self.z, 2.8)

    def refuse(self) -> None:
        ring = Sprite(shown(self._colour, 0.5), 2.0, shape=Shape.RING, life=0.6)
        self._world.burst([ring], self.x, self.z, 0.3)

    def update(self, dt: float, *, is_open: bool) -> None:
        self.figure.place(self.x, self.z)
        if self._shut and not is_open:
            return
        self._shut = not (is_open or self._openness)
        self._openness += (is_open - self._openness) * ease(OPENING_RATE, dt)
        self._pulse *= exp(-PULSE_RATE * dt)
        settings = self._world.atmosphere.settings
        throb = THROB * sin(THROB_SPEED * self._world.atmosphere.seconds) + self._pulse
        power = self._openness * (1 if settings.steady_light else 1 + throb)
        self._world.atmosphere.dim("gate", power)
        self.figure.model.glow = SHUT_GLOW + (OPEN_GLOW - SHUT_GLOW) * power
        self._blaze.opacity = self._corona.opacity = power
        grown = round(self._openness, 3)
        self.figure.model.part_scales = {PORTAL: max(grown, SPECK)}
        if self._knots:
            self._knots.opacity = 1 - grown
        if not settings.reduced_motion:
            self.figure.model.spin_seconds += dt * OPEN_SPIN * grown

    def _blaze_sprites(self) -> list[Sprite]:
        rng = Rng("gate")
        embers = [
            Sprite(
                shown(self._colour, 2.0),
                rng.between(0.1, 0.22),
                spray(rng, 1.2, 0.5),
                life=rng.between(1.2, 2.4),
                phase=rng.fraction(),
                flight=(0, 0, rng.between(3, 6)),
                wander=0.35,
            )
            for _ in range(26)
        ]
        middle, _, up = self._wreath
        # Behind the ring, so that its core stays black.
        foot, top = add(middle, (0, up[1], 0), 1.2), (0, 0, BEAM_HEIGHT)
        return [
            Sprite(shown(self._colour, 1.3), 1.8, foot, Shape.SHAFT, flight=top),
            Sprite(BEAM_CORE, 0.55, foot, Shape.SHAFT, flight=top),
            *embers,
        ]
