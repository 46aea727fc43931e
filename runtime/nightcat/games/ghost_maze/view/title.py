"""The picture behind the title: fog rolls by, and Blinky comes and goes behind the hero."""

from math import cos, sin, tau

from nightcat.games.ghost_maze.view.blinky import BlinkyFigure
from nightcat.scene.vectors import ease
from nightcat.scene.world import World

FOG = (0.17, 0.27, 0.33)
"""As shown, not linear."""
FOG_RATE = 2.2
GONE = 0.01
LURK = (3.9, -1.6)
"""East and south of the hero."""
SWAY, SWAY_SECONDS = 0.35, 9.0
FAINTEST, CLEAREST, BREATH_SECONDS = 0.2, 0.85, 7.0


class TitleScene:
    def __init__(self, world: World) -> None:
        self._world = world
        self._density = 0.0

    def update(self, dt: float, *, shown: bool) -> None:
        self._density += (shown - self._density) * ease(FOG_RATE, dt)
        self._world.scene.fog_bank = (*FOG, self._density) if self._density > GONE else None

    def haunt(self, blinky: BlinkyFigure, x: float, z: float, dt: float) -> None:
        seconds = self._world.atmosphere.seconds
        east = LURK[0] + SWAY * sin(tau * seconds / SWAY_SECONDS)
        breath = 0.5 - 0.5 * cos(tau * seconds / BREATH_SECONDS)
        blinky.face(-east, -2.5 * LURK[1])
        blinky.loop("reach")
        blinky.hover(x + east, z + LURK[1], dt, FAINTEST + (CLEAREST - FAINTEST) * breath)
