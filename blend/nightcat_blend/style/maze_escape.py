"""The style of Maze Escape's models."""

from dataclasses import dataclass
from typing import Annotated

from nightcat_blend.style.section import Colour, Range, Section


@dataclass(frozen=True)
class HoleStyle(Section):
    size: Annotated[float, Range(1, 4)]
    swirl: Colour
    hot: Colour
    eyes: Colour
    stone: Colour
    arms: Annotated[int, Range(2, 7)]
    spin: Annotated[float, Range(0, 360)]


@dataclass(frozen=True)
class LargeHoleStyle(HoleStyle):
    NAME = "hole_large"


@dataclass(frozen=True)
class SmallHoleStyle(HoleStyle):
    NAME = "hole_small"


@dataclass(frozen=True)
class FrozenHoleStyle(HoleStyle):
    NAME = "hole_frozen"


@dataclass(frozen=True)
class PortalStyle(Section):
    NAME = "portal"

    size: Annotated[float, Range(1.5, 3)]
    light: Colour
    star: Colour
    stone: Colour
    spin: Annotated[float, Range(0, 180)]


@dataclass(frozen=True)
class ItemStyle(Section):
    size: Annotated[float, Range(0.8, 3)]
    glow: Annotated[float, Range(0, 1)]
    plinth: Colour
    trim: Colour
    bone: Colour


@dataclass(frozen=True)
class SpinachStyle(ItemStyle):
    NAME = "spinach"

    leaves: Colour
    veins: Colour
    ribbon: Colour
    tin: Colour


@dataclass(frozen=True)
class CarrotStyle(ItemStyle):
    NAME = "carrot"

    root: Colour
    leaves: Colour


@dataclass(frozen=True)
class PoopStyle(ItemStyle):
    NAME = "poop"

    colour: Colour
    stink: Colour


@dataclass(frozen=True)
class WineStyle(ItemStyle):
    NAME = "wine"

    wine: Colour
    glass: Colour


@dataclass(frozen=True)
class IceStyle(ItemStyle):
    NAME = "ice"

    colour: Colour
    frost: Colour


@dataclass(frozen=True)
class SwordStyle(ItemStyle):
    NAME = "sword"

    steel: Colour
    gold: Colour
    grip: Colour
    gem: Colour
