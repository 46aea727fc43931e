"""The blood gate: dull and slow while shut, blazing once open."""

from math import exp, sin

from nightcat.scene.figures.figure import Figure
from nightcat.scene.sprites import Shape, Sprite, shown, spray
from nightcat.scene.vectors import ease
from nightcat.scene.world import World
from nightcat_maze.rng import Rng
from nightcat_maze.space import to_z_up

SHUT_GLOW, OPEN_GLOW = 0.1, 3.2
OPEN_SPIN = 5.0
"""Times faster than when shut."""
OPENING_RATE = 3.0
PULSE = 1.6
PULSE_RATE = 2.0
THROB = 0.12
THROB_SPEED = 4.0
MIDDLE = 1.3


class Gate:
    def __init__(self, world: World, x: float, z: float) -> None:
        self._world = world
        self.x, self.z = x, z
        self.figure = Figure(world, "gate")
        self._colour = world.atmosphere.light["gate"]
        self._blaze = world.add_sprites(self._blaze_sprites(), to_z_up(x, z))
        self._openness = 0.0
        self._pulse = 0.0

    def reset(self, *, is_open: bool) -> None:
        self._openness, self._pulse = float(is_open), 0.0

    def open(self) -> None:
        self._pulse = PULSE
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
        self._openness += (is_open - self._openness) * ease(OPENING_RATE, dt)
        self._pulse *= exp(-PULSE_RATE * dt)
        throb = 1 + THROB * sin(THROB_SPEED * self._world.atmosphere.seconds) + self._pulse
        power = self._openness * throb
        self._world.atmosphere.dim("gate", power)
        self.figure.place(self.x, self.z)
        self.figure.model.glow = SHUT_GLOW + (OPEN_GLOW - SHUT_GLOW) * power
        self._blaze.opacity = power
        self.figure.model.spin_seconds += dt * (1 + (OPEN_SPIN - 1) * self._openness)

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
        return [
            Sprite(shown(self._colour, 0.7), 3.2, (0, 0, MIDDLE)),
            Sprite(shown(self._colour, 0.7), 1.6, shape=Shape.BEAM),
            *embers,
        ]
