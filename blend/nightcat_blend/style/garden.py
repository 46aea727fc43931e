"""The tables that the garden theme adds."""

from dataclasses import dataclass
from typing import Annotated

from nightcat_blend.style.section import Colour, Range, Section


@dataclass(frozen=True)
class GardenStyle(Section):
    NAME = "garden"

    stone: Colour


@dataclass(frozen=True)
class TopiaryStyle(Section):
    NAME = "topiary"

    size: Annotated[float, Range(0.3, 9)]
    colour: Colour


@dataclass(frozen=True)
class GourdStyle(Section):
    NAME = "gourd"

    size: Annotated[float, Range(0.3, 9)]
    colour: Colour


@dataclass(frozen=True)
class FlowersStyle(Section):
    NAME = "flowers"

    size: Annotated[float, Range(0.3, 9)]
    colour: Colour


@dataclass(frozen=True)
class CatFountainStyle(Section):
    NAME = "cat_fountain"

    size: Annotated[float, Range(0.3, 9)]
    colour: Colour
