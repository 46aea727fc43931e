"""The colours of the night: the style's light and air, as the shaders see them."""

from collections.abc import Sequence
from math import cos, exp, radians, sin, tau
from typing import Any

import numpy as np
from panda3d.core import NodePath, Texture

from nightcat.desktop.renderer.shaders import Uniform, data_texture
from nightcat.scene.stage import Stage
from nightcat_maze.scenery.themes import Theme

FLICKER_HERTZ = (1.15, 2.7)
"""Both are under three a second, above which flashing can do harm."""
MIST_TEXELS = 128
NO_FOG = 1200.0
EXPOSURE = 1.15
GAMMA = 2.2
LUMA = (0.3, 0.59, 0.11)


class Night:
    def __init__(self, stage: Stage, theme: Theme, root: NodePath) -> None:
        assets = stage.assets
        self.settings = stage.settings
        self.moonlit = theme.moonlit
        self.light = assets.style(theme.light)
        self.air = assets.style(theme.air)
        self.seconds = 0.0
        self.saturation = 1.0
        self._clock = Uniform("clock", root)
        self._waves = Uniform("flicker_waves", root)
        self._fog = Uniform("fog_shape", root)
        names = ("moon", "shade", "candle", "gate")
        self._lights = {name: Uniform(f"{name}_light", root) for name in names}
        for name in names:
            self.dim(name, 1.0)
        bake = assets.style("bake")
        root.set_shader_inputs(
            moon_direction=(*moon_direction(bake), bake["sky_share"]),
            fog_colour=(*self.air["fog"], self.air["outskirts"]),
            mist=(*self.air["mist"], self.air["mist_density"]),
            mist_map=_mist(),
        )

    def colour(self, light: str, share: float = 1.0) -> tuple[float, float, float]:
        strength = self.light[f"{light}_strength"] * share
        red, green, blue = (channel * strength for channel in self.light[light])
        return red, green, blue

    def dim(self, light: str, share: float) -> None:
        """Show `moon`, `shade`, `candle` or `gate` at this share of its strength."""
        self._lights[light].set(*self.colour(light, share))

    def lift_fog(self) -> None:
        """For a view of the whole level. Call it before the first update."""
        self.air["fog_start"] = NO_FOG

    def fog_on_screen(self) -> tuple[float, ...]:
        """The fog as `grade.glsl` shows it, for the background."""
        exposure = EXPOSURE * self.settings.brightness
        grey = sum(weight * c for weight, c in zip(LUMA, self.air["fog"], strict=True))
        light = (grey + (channel - grey) * self.saturation for channel in self.air["fog"])
        return tuple((1 - exp(-exposure * max(channel, 0))) ** (1 / GAMMA) for channel in light)

    def update(self, dt: float, centre: Sequence[float]) -> None:
        self.seconds += dt
        moving = not self.settings.reduced_motion
        self._clock.set(self.seconds, self.settings.brightness, moving, self.saturation)
        slow, fast = (tau * hertz * self.seconds for hertz in FLICKER_HERTZ)
        depth = 0 if self.settings.steady_light else self.light["candle_flicker"] / 2
        self._waves.set(depth * cos(slow), depth * sin(slow), depth * cos(fast), depth * sin(fast))
        self._fog.set(centre[0], centre[1], self.air["fog_start"], 1 / self.air["fog_depth"])


def moon_direction(bake: dict[str, Any]) -> tuple[float, float, float]:
    """Towards the moon, Z up."""
    bearing, elevation = radians(bake["moon_bearing"]), radians(bake["moon_elevation"])
    return sin(bearing) * cos(elevation), cos(bearing) * cos(elevation), sin(elevation)


def _mist() -> Texture:
    """Cloud that tiles, a different one in each channel."""
    frequency = np.hypot(*np.meshgrid(*[np.fft.fftfreq(MIST_TEXELS, 1 / MIST_TEXELS)] * 2))
    noise = np.random.default_rng(0).normal(size=(3, MIST_TEXELS, MIST_TEXELS))
    cloud = np.fft.ifft2(np.fft.fft2(noise) / (9 + frequency**2)).real
    cloud = (cloud - cloud.mean(axis=(1, 2), keepdims=True)) / cloud.std()
    return data_texture(
        (np.clip(0.45 + 0.26 * cloud, 0, 1) * 255).astype(np.uint8).transpose(1, 2, 0), tiled=True
    )
