"""The tables that the graveyard theme adds."""

from dataclasses import dataclass
from typing import Annotated

from nightcat_blend.style.section import Colour, Range, Section


@dataclass(frozen=True)
class KeepsakeStyle(Section):
    NAME = "keepsake"

    size: Annotated[float, Range(0.3, 9)]
    colour: Colour


@dataclass(frozen=True)
class MausoleumStyle(Section):
    NAME = "mausoleum"

    size: Annotated[float, Range(0.3, 9)]
    colour: Colour


@dataclass(frozen=True)
class CatStatueStyle(Section):
    NAME = "cat_statue"

    size: Annotated[float, Range(0.3, 9)]
    colour: Colour
