"""What a cat can sense, as light on the floor."""

from math import atan, degrees
from typing import NamedTuple

from nightcat.games.nine_lives.sim import HARMLESS, Cat, CatState, NineLivesSnapshot
from nightcat.scene.backend import Vector
from nightcat.scene.sprites import dimmed
from nightcat.scene.vectors import glide, mix
from nightcat.scene.world import World
from nightcat_maze.space import CELL_SIZE


class Glare(NamedTuple):
    colour: Vector
    fill: float
    ripples: tuple[float, float]


CALM = Glare((0.75, 0.04, 0.035), 0.17, (0.0, 0.0))
WARY = Glare((0.9, 0.12, 0.02), 0.2, (0.5, 1.6))
HUNTING = Glare((1.0, 0.03, 0.03), 0.24, (0.7, 5.5))
"""Its ripples pass a spot 2.5 times a second, which is short of a harmful flashing."""
GLARES = {
    CatState.SUSPICIOUS: WARY,
    CatState.SEARCHING: WARY,
    CatState.AMBUSHING: WARY,
    CatState.HUNTING: HUNTING,
}
OPENING_RATE, REACH_RATE = 14.0, 16.0
GLOW_COLOUR, GLOW_FILL = (0.9, 0.25, 0.07), 0.12
GLOW_WARNING = 2.2 * CELL_SIZE
"""The ring in which a bare lantern is noticed shows from this far outside it."""


class Gaze:
    def __init__(self, world: World, game: NineLivesSnapshot) -> None:
        self._settings = world.atmosphere.settings
        self.wedge = world.add_wedge(0)
        self.wedge.half_angle = degrees(atan(game.rules.gaze_spread))
        self.ring = world.add_wedge(game.rules.glow_cells * CELL_SIZE)
        self.ring.strong_reach, self.ring.fill = 0, GLOW_FILL
        self.hide()

    def hide(self) -> None:
        self.wedge.visible = self.ring.visible = False
        self._open = self._warning = self._near = 0.0
        self._settled: object = None

    def update(
        self, game: NineLivesSnapshot, cat: Cat, place: Vector, heading: float, dt: float
    ) -> None:
        ring = self.ring
        close = cat.distance_to(game.player.x, game.player.z) < ring.reach + GLOW_WARNING
        cause = place, heading, cat.state, cat.alarm, close, game.shaded, game.exposed, game.outcome
        before = self._open, self._near, self._warning, self._settings.steady_light
        # Many cats are sentries or asleep, and their light stays as it is.
        if (cause, before) == self._settled:
            return
        self._settled = (cause, before) if dt else None
        senses = not (cat.state in HARMLESS or game.outcome)
        looks = senses and cat.state is not CatState.SLEEPING
        wedge = self.wedge
        self._open = glide(self._open, looks, OPENING_RATE, dt)
        near = game.sight_of(cat, visible=game.visible)
        self._near = glide(self._near, near, REACH_RATE, dt) if wedge.visible else near
        wedge.visible = self._open > 0
        if wedge.visible:
            colour, wedge.fill, ripples = GLARES.get(cat.state, CALM)
            if cat.alarm:
                colour = mix(colour, HUNTING.colour, cat.alarm)
            wedge.colour = colour if self._open == 1 else dimmed(colour, self._open)
            wedge.ripples = (ripples[0], 0) if self._settings.steady_light else ripples
            wedge.position, wedge.heading, wedge.strong_reach = place, heading, self._near
            wedge.reach = max(self._near, game.sight_of(cat, visible=True))
        warns = close and senses and not game.shaded and ring.reach > 0
        self._warning = glide(self._warning, warns, OPENING_RATE, dt)
        ring.visible = self._warning > 0
        if ring.visible:
            ring.position, ring.colour = place, dimmed(GLOW_COLOUR, self._warning)
