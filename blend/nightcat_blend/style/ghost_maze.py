"""The style of Ghost Maze's models."""

from dataclasses import dataclass
from typing import Annotated

from nightcat_blend.style.section import Colour, Range, Section


@dataclass(frozen=True)
class BlinkyStyle(Section):
    NAME = "blinky"
    IN_GAME = True

    size: Annotated[float, Range(2, 6)]
    shroud: Colour
    tatters: Colour
    bones: Colour
    eye: Colour
    iris: Colour
    rim: Colour
    opacity: Annotated[float, Range(0.2, 1)]
    hover: Annotated[float, Range(0.3, 2)]


@dataclass(frozen=True)
class InkyStyle(Section):
    NAME = "inky"
    IN_GAME = True

    size: Annotated[float, Range(1.2, 3)]
    skin: Colour
    ink: Colour
    eyes: Colour
    blush: Colour
    tears: Colour
    rim: Colour


@dataclass(frozen=True)
class SpikesStyle(Section):
    NAME = "spikes"

    size: Annotated[float, Range(1.5, 3)]
    iron: Colour
    warning: Colour
    steel: Colour
    tips: Colour


@dataclass(frozen=True)
class SignpostStyle(Section):
    NAME = "signpost"

    size: Annotated[float, Range(1.2, 2.8)]
    wood: Colour
    paint: Colour
    chevrons: Colour
    lamp: Colour
    stone: Colour
    moss: Colour


@dataclass(frozen=True)
class CryptExitStyle(Section):
    NAME = "crypt_exit"

    size: Annotated[float, Range(1.5, 3)]
    stone: Colour
    light: Colour
    core: Colour
    iron: Colour
    ivy: Colour
