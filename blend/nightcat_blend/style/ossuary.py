"""The tables that the ossuary theme adds."""

from dataclasses import dataclass
from typing import Annotated

from nightcat_blend.style.section import Colour, Range, Section


@dataclass(frozen=True)
class OssuaryStyle(Section):
    NAME = "ossuary"

    stone: Colour


@dataclass(frozen=True)
class BonePileStyle(Section):
    NAME = "bone_pile"

    size: Annotated[float, Range(0.3, 9)]
    colour: Colour


@dataclass(frozen=True)
class BrokenArchStyle(Section):
    NAME = "broken_arch"

    size: Annotated[float, Range(0.3, 9)]
    colour: Colour


@dataclass(frozen=True)
class CobwebStyle(Section):
    NAME = "cobweb"

    size: Annotated[float, Range(0.3, 9)]
    colour: Colour


@dataclass(frozen=True)
class GreatSkullStyle(Section):
    NAME = "great_skull"

    size: Annotated[float, Range(0.3, 9)]
    colour: Colour
