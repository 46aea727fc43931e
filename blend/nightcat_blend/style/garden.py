"""The tables that the garden theme adds."""

from dataclasses import dataclass
from typing import Annotated

from nightcat_blend.style.section import Colour, Range, Section


@dataclass(frozen=True)
class GardenStyle(Section):
    NAME = "garden"

    hedge: Colour
    leaves: Colour
    young_leaves: Colour
    blossom: Colour
    kerb: Colour
    gravel: Colour
    stone: Colour
    lawn: Colour


@dataclass(frozen=True)
class TopiaryStyle(Section):
    NAME = "topiary"

    size: Annotated[float, Range(0.3, 9)]
    leaves: Colour
    pot: Colour
    eyes: Colour


@dataclass(frozen=True)
class GourdStyle(Section):
    NAME = "gourd"

    size: Annotated[float, Range(0.3, 9)]
    rind: Colour
    other_rind: Colour
    leaves: Colour


@dataclass(frozen=True)
class FlowersStyle(Section):
    NAME = "flowers"

    size: Annotated[float, Range(0.3, 9)]
    petals: Colour
    other_petals: Colour
    leaves: Colour


@dataclass(frozen=True)
class CatFountainStyle(Section):
    NAME = "cat_fountain"

    size: Annotated[float, Range(0.3, 9)]
    stone: Colour
    statue: Colour
    water: Colour
    lilies: Colour
