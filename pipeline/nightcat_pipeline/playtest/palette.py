"""The colours and lettering that the map and its legend share."""

from collections.abc import Sequence
from functools import cache

import numpy as np
from font_fredoka_one import font_files
from numpy.typing import NDArray
from PIL import ImageFont

Colour = tuple[int, int, int]
Pixel = tuple[float, float]

SUPERSAMPLE = 2
"""Pillow draws jagged shapes, so everything is drawn this much too large and then reduced."""

NIGHT = (13, 12, 24)
PANEL = (26, 25, 44)
FLOOR = (20, 20, 35)
WALL_TOP = (64, 68, 104)
WALL_SIDE = (38, 39, 66)
TEXT = (240, 236, 226)
FAINT_TEXT = (152, 152, 184)
GHOST = (236, 244, 255)
FISH = (255, 208, 92)
CAT = (186, 140, 255)
GATE = (255, 92, 104)
CANDLE = (255, 176, 112)
INKY = (96, 150, 255)
STONE = (176, 190, 172)
STEEL = (214, 220, 236)
GINGER = (255, 146, 64)
PALE_FUR = (226, 214, 196)
BLACK_FUR = (10, 8, 18)
YARN = (255, 120, 190)
WOOD = (190, 132, 84)
ROUTE_RAMP = ((126, 240, 196), (84, 160, 255))
HEAT_RAMP = ((96, 16, 64), (208, 36, 60), (255, 128, 48), (255, 236, 170))


@cache
def font(size: int) -> ImageFont.FreeTypeFont:
    return ImageFont.truetype(font_files["FredokaOne"], max(1, size))


def shades(ramp: Sequence[Colour], shares: NDArray[np.floating]) -> NDArray[np.uint8]:
    """The ramp's colour at each share, from 0 to 1."""
    stops = np.linspace(0, 1, len(ramp))
    channels = [np.interp(shares, stops, channel) for channel in zip(*ramp, strict=True)]
    return np.stack(channels, axis=-1).astype(np.uint8)
