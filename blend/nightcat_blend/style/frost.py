"""The tables that the frost theme adds."""

from dataclasses import dataclass
from typing import Annotated

from nightcat_blend.style.section import Colour, Range, Section


@dataclass(frozen=True)
class FrostStyle(Section):
    NAME = "frost"

    stone: Colour


@dataclass(frozen=True)
class SnowyPineStyle(Section):
    NAME = "snowy_pine"

    size: Annotated[float, Range(0.3, 9)]
    colour: Colour


@dataclass(frozen=True)
class IceCrystalStyle(Section):
    NAME = "ice_crystal"

    size: Annotated[float, Range(0.3, 9)]
    colour: Colour


@dataclass(frozen=True)
class SnowCatStyle(Section):
    NAME = "snow_cat"

    size: Annotated[float, Range(0.3, 9)]
    colour: Colour


@dataclass(frozen=True)
class IceSistersStyle(Section):
    NAME = "ice_sisters"

    size: Annotated[float, Range(0.3, 9)]
    colour: Colour
