"""The style of the four cats of Nine Lives."""

from dataclasses import dataclass
from typing import Annotated

from nightcat_blend.style.characters import Cat
from nightcat_blend.style.section import Colour, Range


@dataclass(frozen=True)
class Hunter(Cat):
    run_stride: Annotated[float, Range(2, 5)]


@dataclass(frozen=True)
class Stalker(Hunter):
    NAME = "stalker"


@dataclass(frozen=True)
class Sleeper(Hunter):
    NAME = "sleeper"

    stripes: Colour


@dataclass(frozen=True)
class Ambusher(Hunter):
    NAME = "ambusher"


@dataclass(frozen=True)
class NightCat(Hunter):
    NAME = "night_cat"

    size: Annotated[float, Range(4, 7)]
    stride: Annotated[float, Range(2.4, 5.6)]
    run_stride: Annotated[float, Range(4, 9)]
    stars: Colour
