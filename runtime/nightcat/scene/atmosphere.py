"""The style's light and air, as the shaders see them."""

from math import cos, exp, radians, sin, tau
from random import Random
from typing import Any

import numpy as np

from nightcat.scene.backend import Scene, Texture, Vector
from nightcat.scene.context import RenderContext
from nightcat.scene.scenery.lamp_colours import has_coloured_lamps
from nightcat.scene.vectors import dot, mix
from nightcat_maze.level import Level
from nightcat_maze.scenery.lighting import lighting_of

FLICKER_HERTZ = (1.15, 2.7)
"""Both are under three a second, above which flashing can do harm."""
LANTERN_HERTZ = (0.7, 1.9, 2.9)
OVERHEAD = (0.0, -4000.0, 10000.0, 0.0)
"""Where lanterns' light seems to come from, unless one of them directs it."""
MIST_TEXELS = 128
MIST_SEED = 2
"""With it, the fog bank on a title opens thick."""
NO_FOG = 1200.0
EXPOSURE = 1.15
GAMMA = 2.2
LUMA = (0.3, 0.59, 0.11)


class Atmosphere:
    def __init__(self, context: RenderContext, level: Level, scene: Scene) -> None:
        lighting = lighting_of(level)
        self._has_lamps = scene.coloured_lamps = has_coloured_lamps(level)
        self.settings = context.settings
        self.moonlit = lighting.moonlit
        self.light = context.assets.style(lighting.light)
        self.air = context.assets.style(lighting.air)
        self.seconds = 0.0
        self.saturation = 1.0
        self.lantern_flicker = 1.0
        self._scene = scene
        self.least_reach = 0.0
        """Scenery is drawn at least this far out, even where the fog hides it."""
        for name in ("moon", "shade", "candle", "gate"):
            self.dim(name, 1.0)
        bake = context.assets.style("bake")
        scene.uniforms.update(
            moon_direction=(*moon_direction(bake), bake["sky_share"]),
            lantern_place=OVERHEAD,
        )
        scene.textures["mist_map"] = _mist()
        self.show_air()

    def show_air(self) -> None:
        """Call it after changing the colours or the vignette in `air`."""
        air, scene = self.air, self._scene
        scene.uniforms["fog_colour"] = (*air["fog"], air["outskirts"])
        scene.uniforms["mist"] = (*air["mist"], air["mist_density"])
        scene.vignette = air["vignette"]

    def colour(self, light: str, share: float = 1.0) -> Vector:
        strength = self.light[f"{light}_strength"] * share
        red, green, blue = (channel * strength for channel in self.light[light])
        return red, green, blue

    def dim(self, light: str, share: float) -> None:
        """Show `moon`, `shade`, `candle` or `gate` at this share of its strength."""
        lamps = self.light["candle_strength"] * share * (light == "candle" and self._has_lamps)
        fourth = self.moonlit if light == "moon" else lamps
        self._scene.uniforms[f"{light}_light"] = (*self.colour(light, share), fourth)

    def lift_fog(self) -> None:
        """For a view of the whole level. Call it before the first update."""
        self.air["fog_start"] = NO_FOG

    def update(self, dt: float, centre: Vector) -> None:
        self._scene.background = self._fog_as_shown()
        self.seconds += dt
        seconds, settings, uniforms = self.seconds, self.settings, self._scene.uniforms
        moving, flickers = not settings.reduced_motion, not settings.steady_light
        uniforms["clock"] = seconds, settings.brightness, moving, self.saturation
        slow, fast = (tau * hertz * seconds for hertz in FLICKER_HERTZ)
        half = flickers * self.light["candle_flicker"] / 2
        waves = half * cos(slow), half * sin(slow), half * cos(fast), half * sin(fast)
        uniforms["flicker_waves"] = waves
        uniforms["fog_shape"] = *centre[:2], self.air["fog_start"], 1 / self.air["fog_depth"]
        wave = sum([sin(tau * hertz * seconds) for hertz in LANTERN_HERTZ]) / len(LANTERN_HERTZ)
        self.lantern_flicker = 1 + flickers * self.light["lantern_flicker"] * wave * 2
        colour = self.colour("lantern", self.lantern_flicker)
        uniforms["lantern_light"] = *colour, self.light["lantern_bleach"]

    def _fog_as_shown(self) -> Vector:
        """As `grade.glsl` has it."""
        exposure, fog = EXPOSURE * self.settings.brightness, self.air["fog"]
        grey = dot(LUMA, fog)
        light = mix((grey, grey, grey), fog, self.saturation)
        red, green, blue = [(1 - exp(-exposure * max(c, 0))) ** (1 / GAMMA) for c in light]
        return red, green, blue


def moon_direction(bake: dict[str, Any]) -> Vector:
    """Towards the moon, Z up."""
    bearing, elevation = radians(bake["moon_bearing"]), radians(bake["moon_elevation"])
    return sin(bearing) * cos(elevation), cos(bearing) * cos(elevation), sin(elevation)


def _mist() -> Texture:
    """Cloud that tiles, a different one in each channel."""
    frequency = np.hypot(*np.meshgrid(*[np.fft.fftfreq(MIST_TEXELS, 1 / MIST_TEXELS)] * 2))
    # Not from numpy.random, which would be a fifth of the code that a browser must download.
    noise = np.frombuffer(Random(MIST_SEED).randbytes(3 * frequency.size), np.uint8)
    noise = noise.reshape(3, *frequency.shape)
    cloud = np.fft.ifft2(np.fft.fft2(noise) / (9 + frequency**2)).real
    cloud = (cloud - cloud.mean(axis=(1, 2), keepdims=True)) / cloud.std()
    return Texture(
        (np.clip(0.45 + 0.26 * cloud, 0, 1) * 255).astype(np.uint8).transpose(1, 2, 0), tiled=True
    )
