"""The player's light, and the colour that is their health."""

from math import exp, sin, tau

from nightcat.games.ghost_maze.sim import GhostMazeSnapshot
from nightcat.scene.backend import Vector
from nightcat.scene.vectors import ease, mix
from nightcat.scene.world import WHITE
from nightcat.session.settings import Settings
from nightcat.sim.core import Outcome

FULL_COLOUR = 1.1
LIFE = (0.2, 1.75, 1.45)
"""The hero's tint. A white ghost on grey stone would have no colour to lose.

It is bright, so that the hero still stands out from the floor when all colour has gone.
"""
BURST, BURST_RATE = 1.0, 2.6
"""How much more saturated a hit makes the picture, and how quickly that drains."""
DRAIN_RATE = 3.0
DYING_RATE, RETURNING_RATE = 16.0, 11.0
STEADY_BLACKOUT, STEADY_RATE = 0.4, 4.0
BLOOM_SECONDS, BUD = 1.8, 0.2
"""The light opens from this share of its reach."""
TITLE_REACH, GUTTER, GUTTER_HERTZ = 0.72, 0.14, (0.37, 1.3)
REACH_RATE = 9.0
CHILL, CHILL_DISTANCE = 0.3, 6.0
"""The share of its strength that the light loses as Blinky closes from this far."""
ENDING_SHARES = {Outcome.WON: 1.0, Outcome.LOST: 0.4}
ENDING_RATE = 2.0
FADING_SECONDS = 1.6


class Mood:
    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self.light = 1.0
        """0 in the depth of a blackout."""
        self.share = 1.0
        self.reach = TITLE_REACH
        """These two are shares of the lantern's strength, and of the rules' radius."""
        self.presence = 1.0
        """How much is left of the hero, who fades away when the run is lost."""
        self._colour = FULL_COLOUR
        self._burst = 0.0
        self._warmth = 1.0
        self._seconds = 0.0

    @property
    def saturation(self) -> float:
        return self._colour + self._burst

    def hero_tint(self, brightness: float, in_play: float) -> Vector:
        """`in_play` goes from 0 on the title, where the hero is white, to 1."""
        red, green, blue = (brightness * part for part in mix(WHITE, LIFE, in_play))
        return red, green, blue

    def restart(self, game: GhostMazeSnapshot) -> None:
        self.light, self._warmth, self._burst = 1.0, 1.0, 0.0
        self._colour = _colour_of(game)

    def burst(self) -> None:
        self._burst = BURST

    def update(self, game: GhostMazeSnapshot, dt: float, *, title: bool) -> None:
        self._seconds += dt
        self._colour += (_colour_of(game) - self._colour) * ease(DRAIN_RATE, dt)
        self._burst *= exp(-BURST_RATE * dt)
        self._follow_blackout(game.dark and not game.outcome, dt)
        self._warmth += (self._warmth_of(game, title=title) - self._warmth) * ease(ENDING_RATE, dt)
        lost = game.outcome is Outcome.LOST
        self.presence = max(0.0, self.presence - dt / FADING_SECONDS) if lost else 1.0
        self.share = self.light * self._warmth
        opened = min(1.0, game.seconds / BLOOM_SECONDS)
        reach = TITLE_REACH if title else BUD + (1 - BUD) * opened * opened * (3 - 2 * opened)
        self.reach += (reach - self.reach) * ease(REACH_RATE, dt)

    def _follow_blackout(self, dark: bool, dt: float) -> None:
        if self._settings.steady_light:
            wanted, rate = STEADY_BLACKOUT if dark else 1.0, STEADY_RATE
        else:
            wanted, rate = (0.0, DYING_RATE) if dark else (1.0, RETURNING_RATE)
        self.light += (wanted - self.light) * ease(rate, dt)

    def _warmth_of(self, game: GhostMazeSnapshot, *, title: bool) -> float:
        if game.outcome:
            return ENDING_SHARES[game.outcome]
        if self._settings.steady_light:
            return 1.0
        if title:
            return 1 - GUTTER * sum(1 + sin(tau * hertz * self._seconds) for hertz in GUTTER_HERTZ)
        gap = game.blinky.distance_to(game.player.x, game.player.z)
        return 1 - CHILL * max(0.0, 1 - gap / CHILL_DISTANCE) * game.blinky.present


def _colour_of(game: GhostMazeSnapshot) -> float:
    """Whoever escapes gets it all back."""
    return FULL_COLOUR * (1 if game.outcome is Outcome.WON else game.health / game.rules.health)
