"""The tables that the frost theme adds."""

from dataclasses import dataclass
from typing import Annotated

from nightcat_blend.style.section import Colour, Range, Section


@dataclass(frozen=True)
class FrostStyle(Section):
    NAME = "frost"

    ice: Colour
    deep_ice: Colour
    rime: Colour
    snow: Colour
    deep_snow: Colour
    drift: Colour
    floor: Colour
    deep_floor: Colour
    crack: Colour
    ground: Colour
    icicle_length: Annotated[float, Range(0.2, 1.4)]


@dataclass(frozen=True)
class SnowyPineStyle(Section):
    NAME = "snowy_pine"

    size: Annotated[float, Range(0.3, 9)]
    bark: Colour
    needles: Colour
    snow: Colour


@dataclass(frozen=True)
class IceCrystalStyle(Section):
    NAME = "ice_crystal"

    size: Annotated[float, Range(0.3, 9)]
    ice: Colour
    rime: Colour
    snow: Colour


@dataclass(frozen=True)
class SnowCatStyle(Section):
    NAME = "snow_cat"

    size: Annotated[float, Range(0.3, 9)]
    snow: Colour
    coal: Colour
    nose: Colour
    scarf: Colour


@dataclass(frozen=True)
class IceSistersStyle(Section):
    NAME = "ice_sisters"

    size: Annotated[float, Range(0.3, 9)]
    ice: Colour
    rime: Colour
    snow: Colour
    eyes: Colour
