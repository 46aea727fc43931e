"""The style of the ghost and the cat."""

from dataclasses import dataclass
from typing import Annotated

from nightcat_blend.style.section import Colour, Range, Section


@dataclass(frozen=True)
class Ghost(Section):
    NAME = "ghost"
    IN_GAME = True

    size: Annotated[float, Range(0.8, 2.6)]
    sheet: Colour
    shade: Colour
    eyes: Colour
    iris: Colour
    blush: Colour
    crook: Colour
    lantern: Colour
    flame: Colour
    rim: Colour
    eye_size: Annotated[float, Range(0.6, 1.25)]
    lantern_size: Annotated[float, Range(0.6, 1.25)]
    hem_waves: Annotated[int, Range(4, 12)]
    hover: Annotated[float, Range(0.1, 0.8)]


@dataclass(frozen=True)
class Cat(Section):
    NAME = "cat"
    IN_GAME = True

    size: Annotated[float, Range(2, 4)]
    stride: Annotated[float, Range(1.2, 3.2)]
    fur: Colour
    sheen: Colour
    ears: Colour
    eyes: Colour
    eye_core: Colour
    teeth: Colour
    whiskers: Colour
    rim: Colour
    head_size: Annotated[float, Range(0.8, 1.25)]
    ear_size: Annotated[float, Range(0.6, 1.4)]
    hackles: Annotated[float, Range(0.3, 1.6)]
