"""The props' sections of the style file."""

from dataclasses import dataclass
from typing import Annotated, ClassVar

from nightcat_blend.style.section import Colour, Range, Section

Fraction = Annotated[float, Range(0, 1)]


@dataclass(frozen=True)
class FishStyle(Section):
    NAME: ClassVar[str] = "fish"
    size: Annotated[float, Range(0.3, 2.5)]
    colour: Colour
    back: Colour
    belly: Colour
    fins: Colour
    glow: Fraction


@dataclass(frozen=True)
class SparkleStyle(Section):
    NAME: ClassVar[str] = "sparkle"
    size: Annotated[float, Range(0.1, 1.5)]
    colour: Colour
    core: Colour


@dataclass(frozen=True)
class GateStyle(Section):
    NAME: ClassVar[str] = "gate"
    size: Annotated[float, Range(1, 3)]
    colour: Colour
    core: Colour
    yarn: Colour
    dark_yarn: Colour
    spin: Annotated[float, Range(0, 180)]


@dataclass(frozen=True)
class ShrineStyle(Section):
    NAME: ClassVar[str] = "shrine"
    size: Annotated[float, Range(0.5, 2)]
    wax: Colour
    flame: Colour
    flame_core: Colour
    bones: Colour
    stone: Colour


@dataclass(frozen=True)
class TreeStyle(Section):
    NAME: ClassVar[str] = "tree"
    size: Annotated[float, Range(2, 9)]
    bark: Colour
    leaves: Colour
    other_leaves: Colour


@dataclass(frozen=True)
class BushStyle(Section):
    NAME: ClassVar[str] = "bush"
    size: Annotated[float, Range(0.5, 3)]
    leaves: Colour
    other_leaves: Colour
    berries: Colour


@dataclass(frozen=True)
class GraveStyle(Section):
    NAME: ClassVar[str] = "grave"
    size: Annotated[float, Range(0.5, 3)]
    stone: Colour
    moss: Colour
    earth: Colour
