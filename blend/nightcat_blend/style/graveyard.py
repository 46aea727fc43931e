"""The tables that the graveyard theme adds."""

from dataclasses import dataclass
from typing import Annotated

from nightcat_blend.style.section import Colour, Range, Section


@dataclass(frozen=True)
class KeepsakeStyle(Section):
    NAME = "keepsake"

    size: Annotated[float, Range(0.3, 2)]
    stone: Colour
    feathers: Colour
    toadstools: Colour
    moss: Colour


@dataclass(frozen=True)
class MausoleumStyle(Section):
    NAME = "mausoleum"

    size: Annotated[float, Range(2, 6)]
    stone: Colour
    roof: Colour
    trim: Colour
    door: Colour
    window: Colour


@dataclass(frozen=True)
class CatStatueStyle(Section):
    NAME = "cat_statue"

    size: Annotated[float, Range(2, 6)]
    stone: Colour
    plinth: Colour
    moss: Colour
    eyes: Colour
