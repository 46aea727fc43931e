"""The light of the whole night: darker under the shade, brighter under the moon, and the dawn."""

from nightcat.games.nine_lives.sim import NineLivesSnapshot, Phase
from nightcat.scene.atmosphere import Atmosphere
from nightcat.scene.vectors import glide, mix

FOG_START, FOG_DEPTH = 1.3, 1.16
"""Times the theme's. A player who must see a cat before it sees them needs clearer air."""
SHADED_MOON, SHADED_FOG = 0.62, 0.8
"""What the shade leaves of the moon's light, and of the distance to the fog."""
WARNING_SHARE = 0.45
"""Of the moon's brightness. The rest comes at the moment that it shows the ghost up."""
FULL_MOON, MOONLIT_FOG = 3.0, 1.2
MOON_RATE, STEADY_MOON_RATE = 9.0, 3.0
DAWN_DELAY, DAWN_SECONDS = 1.5, 5.0
DAWN_LIGHT = {"moon": (1.0, 0.56, 0.22), "shade": (0.55, 0.42, 0.9)}
DAWN_STRENGTHS = {"moon": 6.0, "shade": 1.0}
DAWN_AIR = {"fog": (1.15, 0.4, 0.3), "mist": (0.26, 0.24, 0.4)}
DAWN_FOG, DAWN_CLEARING, DAWN_LANTERN = 1.5, 7.0, 0.25


class Sky:
    def __init__(self, atmosphere: Atmosphere) -> None:
        self._atmosphere = atmosphere
        self._light, self._air = dict(atmosphere.light), dict(atmosphere.air)
        self._shown: object = None
        self.moon = self.dawn = self._since_beaten = 0.0

    def restart(self, game: NineLivesSnapshot) -> None:
        self.moon = 0.0
        self._since_beaten = (DAWN_DELAY + DAWN_SECONDS) * (game.phase is Phase.BEATEN)

    def update(self, game: NineLivesSnapshot, shade: float, dt: float) -> None:
        moonlight = game.moonlight
        rate = STEADY_MOON_RATE if self._atmosphere.settings.steady_light else MOON_RATE
        self.moon = glide(self.moon, 1 if moonlight == 1 else WARNING_SHARE * moonlight, rate, dt)
        self._since_beaten = (self._since_beaten + dt) * (game.phase is Phase.BEATEN)
        into = min(1.0, max(0.0, (self._since_beaten - DAWN_DELAY) / DAWN_SECONDS))
        self.dawn = into * into * (3 - 2 * into)
        if (shown := (shade, self.moon, self.dawn)) != self._shown:
            self._shown = shown
            self._show(shade * (1 - self.moon), self.moon, self.dawn)

    def _show(self, shade: float, moon: float, dawn: float) -> None:
        atmosphere, night = self._atmosphere, 1 - dawn
        light, air = atmosphere.light, atmosphere.air
        share = (1 + (SHADED_MOON - 1) * shade) * (1 + (FULL_MOON - 1) * moon)
        for name, colour in DAWN_LIGHT.items():
            key = f"{name}_strength"
            light[name] = mix(self._light[name], colour, dawn)
            light[key] = night * share * self._light[key] + dawn * DAWN_STRENGTHS[name]
            atmosphere.dim(name, 1)
        light["lantern_strength"] = self._light["lantern_strength"] * (night + dawn * DAWN_LANTERN)
        for name, colour in DAWN_AIR.items():
            air[name] = mix(self._air[name], colour, dawn * dawn)
        far = (1 + (SHADED_FOG - 1) * shade) * (1 + (MOONLIT_FOG - 1) * moon)
        far = night * far + dawn * DAWN_FOG
        air["fog_start"] = self._air["fog_start"] * FOG_START * far + DAWN_CLEARING * dawn
        air["fog_depth"] = self._air["fog_depth"] * FOG_DEPTH * far
        atmosphere.show_air()
