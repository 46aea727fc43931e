"""The tables that the ossuary theme adds."""

from dataclasses import dataclass
from typing import Annotated

from nightcat_blend.style.section import Colour, Range, Section


@dataclass(frozen=True)
class OssuaryStyle(Section):
    NAME = "ossuary"

    stone: Colour
    arch: Colour
    niche: Colour
    bone: Colour
    web: Colour
    urn: Colour
    flame: Colour
    roof: Colour
    odd_roof: Colour
    ridge: Colour
    cobble: Colour
    odd_cobble: Colour
    grout: Colour
    ground: Colour


@dataclass(frozen=True)
class BonePileStyle(Section):
    NAME = "bone_pile"

    size: Annotated[float, Range(0.3, 9)]
    bone: Colour


@dataclass(frozen=True)
class BrokenArchStyle(Section):
    NAME = "broken_arch"

    size: Annotated[float, Range(0.3, 9)]
    stone: Colour
    moss: Colour
    bone: Colour
    flame: Colour


@dataclass(frozen=True)
class CobwebStyle(Section):
    NAME = "cobweb"

    size: Annotated[float, Range(0.3, 9)]
    silk: Colour
    bone: Colour
    spider: Colour


@dataclass(frozen=True)
class GreatSkullStyle(Section):
    NAME = "great_skull"

    size: Annotated[float, Range(0.3, 9)]
    bone: Colour
    stone: Colour
    eyes: Colour
