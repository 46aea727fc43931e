"""The tables that the crypt theme adds."""

from dataclasses import dataclass
from typing import Annotated

from nightcat_blend.style.section import Colour, Range, Section

Share = Annotated[float, Range(0, 1)]


@dataclass(frozen=True)
class CryptStyle(Section):
    NAME = "crypt"

    stone: Colour
    odd_stone: Colour
    coping: Colour
    lid: Colour
    bone: Colour
    tile: Colour
    odd_tile: Colour
    middle_tile: Colour
    inlay: Colour
    grout: Colour
    moss: Colour
    earth: Colour
    missing_tiles: Share


@dataclass(frozen=True)
class SarcophagusStyle(Section):
    NAME = "sarcophagus"

    size: Annotated[float, Range(0.3, 9)]
    colour: Colour
    effigy: Colour
    flame: Colour
