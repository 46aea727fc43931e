"""The style of the things in Nine Lives."""

from dataclasses import dataclass
from typing import Annotated

from nightcat_blend.style.props import FishStyle
from nightcat_blend.style.section import Colour, Range, Section


@dataclass(frozen=True)
class BonesStyle(Section):
    NAME = "bones"

    size: Annotated[float, Range(1.5, 3)]
    bone: Colour
    earth: Colour


@dataclass(frozen=True)
class YarnStyle(Section):
    NAME = "yarn"

    size: Annotated[float, Range(0.6, 2)]
    colour: Colour
    stripe: Colour


@dataclass(frozen=True)
class GrateStyle(Section):
    NAME = "grate"

    size: Annotated[float, Range(2, 3.5)]
    iron: Colour
    light: Colour
    sign: Colour


@dataclass(frozen=True)
class FlapStyle(Section):
    NAME = "flap"

    size: Annotated[float, Range(2, 3.5)]
    wood: Colour
    trim: Colour
    door: Colour


@dataclass(frozen=True)
class GoldenFishStyle(FishStyle):
    NAME = "golden_fish"

    crown: Colour
    jewels: Colour


@dataclass(frozen=True)
class BeaconStyle(Section):
    NAME = "beacon"

    size: Annotated[float, Range(2.5, 5)]
    iron: Colour
    brass: Colour
    wood: Colour
