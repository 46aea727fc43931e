"""The maze itself, and the light on it."""

from dataclasses import dataclass
from typing import Annotated, ClassVar

from nightcat_blend.style.section import Colour, Range, Section

Share = Annotated[float, Range(0, 1)]
Strength = Annotated[float, Range(0, 20)]


@dataclass(frozen=True)
class WallStyle(Section):
    NAME = "wall"

    stone: Colour
    odd_stone: Colour
    mortar: Colour
    courses: Annotated[int, Range(2, 6)]
    block_length: Annotated[float, Range(0.6, 1.6)]
    bevel: Annotated[float, Range(0.03, 0.12)]
    variation: Share


@dataclass(frozen=True)
class CapStyle(Section):
    NAME = "cap"
    RENAMED: ClassVar = {
        "wax": "coping",
        "deep_wax": "coping_shade",
        "bubbles": "stones",
        "drips": "ivy",
        "drip_length": "ivy_length",
    }

    coping: Colour
    coping_shade: Colour
    stones: Annotated[int, Range(0, 12)]
    overhang: Annotated[float, Range(0.08, 0.25)]
    slab: Colour
    odd_slab: Colour
    moss: Colour
    ivy: Annotated[int, Range(0, 6)]
    ivy_length: Annotated[float, Range(0.2, 1.4)]
    roughness: Share


@dataclass(frozen=True)
class FloorStyle(Section):
    NAME = "floor"

    tile: Colour
    odd_tile: Colour
    grout: Colour
    gap: Annotated[float, Range(0.02, 0.2)]
    cracks: Share
    ground: Colour
    grass: Colour


@dataclass(frozen=True)
class BakeStyle(Section):
    NAME = "bake"
    IN_GAME = True

    moon_bearing: Annotated[float, Range(0, 360)]
    moon_elevation: Annotated[float, Range(45, 90)]
    moon_softness: Annotated[float, Range(0.5, 30)]
    sky_share: Share
    bounce: Annotated[float, Range(0, 0.8)]


@dataclass(frozen=True)
class LightStyle(Section):
    NAME = "light"
    IN_GAME = True

    moon: Colour
    moon_strength: Strength
    shade: Colour
    shade_strength: Strength
    wall_top_dimming: Share
    wall_top_gleam: Share
    candle: Colour
    candle_strength: Strength
    candle_flicker: Share
    gate: Colour
    gate_strength: Strength
    lantern: Colour
    lantern_strength: Strength
    lantern_reach: Annotated[float, Range(2, 11)]
    lantern_flicker: Share
    lantern_height: Annotated[float, Range(0.5, 8)]
    lantern_soak: Annotated[float, Range(0.2, 2.8)]
    lantern_bleach: Share


@dataclass(frozen=True)
class AirStyle(Section):
    NAME = "air"
    IN_GAME = True

    fog: Colour
    fog_start: Annotated[float, Range(0, 40)]
    fog_depth: Annotated[float, Range(5, 40)]
    outskirts: Share
    mist: Colour
    mist_density: Share
    vignette: Share
    melted_height: Annotated[float, Range(0.4, 2.25)]


@dataclass(frozen=True)
class EscapeLightStyle(LightStyle):
    NAME = "escape_light"


@dataclass(frozen=True)
class EscapeAirStyle(AirStyle):
    NAME = "escape_air"


@dataclass(frozen=True)
class CryptLightStyle(LightStyle):
    NAME = "crypt_light"


@dataclass(frozen=True)
class CryptAirStyle(AirStyle):
    NAME = "crypt_air"


@dataclass(frozen=True)
class WeatherStyle(Section):
    """Specks in the air: snow, dust or fireflies."""

    NAME = "weather"
    IN_GAME = True

    colour: Colour
    density: Annotated[float, Range(0, 12)]
    size: Annotated[float, Range(0.02, 0.5)]
    height: Annotated[float, Range(0.5, 9)]
    fall: Annotated[float, Range(-3, 6)]
    wind: Annotated[float, Range(-4, 4)]
    wander: Annotated[float, Range(0, 2)]
    glow: Share
