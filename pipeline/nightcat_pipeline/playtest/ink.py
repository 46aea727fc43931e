"""The colours, lettering and symbols that the map and its legend share."""

from collections.abc import Sequence
from functools import cache

import numpy as np
from font_fredoka_one import font_files
from numpy.typing import NDArray
from PIL import ImageDraw, ImageFont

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
STEEL = (214, 220, 236)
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


class Stamp:
    """Draws a symbol, in coordinates that run from -1 to 1 across it."""

    def __init__(self, draw: ImageDraw.ImageDraw, centre: Pixel, radius: float) -> None:
        self._draw = draw
        self._centre = centre
        self._radius = radius

    def ghost(self) -> None:
        self._oval(-0.75, -0.95, 0.75, 0.55, GHOST)
        hem = [(0.75 - 0.25 * point, 0.6 if point % 2 else 0.9) for point in range(7)]
        self._shape([(-0.75, -0.2), (0.75, -0.2), *hem], GHOST)
        self._eyes(-0.2)

    def cat(self) -> None:
        for side in (-1, 1):
            self._shape([(side * 0.85, 0), (side * 0.8, -1), (side * 0.1, -0.5)], CAT)
        self._oval(-0.9, -0.6, 0.9, 0.85, CAT)
        self._eyes(0.1)

    def fish(self, label: str = "") -> None:
        self._shape([(0.4, 0), (1.15, -0.55), (1.15, 0.55)], FISH)
        self._oval(-1.05, -0.66, 0.7, 0.66, FISH)
        lettering = font(round(self._radius * (1.1 if len(label) < 2 else 0.85)))
        self._draw.text(self._at(-0.17, -0.02), label, NIGHT, lettering, anchor="mm")

    def gate(self) -> None:
        for half_width, colour in ((0.85, GATE), (0.45, NIGHT)):
            self._oval(-half_width, -0.1 - half_width, half_width, half_width - 0.1, colour)
            self._draw.rectangle([self._at(-half_width, -0.1), self._at(half_width, 0.9)], colour)

    def candle(self) -> None:
        self._shape([(0, -0.62), (0.15, -0.25), (0, -0.1), (-0.15, -0.25)], CANDLE)
        self._draw.rectangle([self._at(-0.13, 0), self._at(0.13, 0.45)], FAINT_TEXT)

    def chaser(self) -> None:
        self._oval(-0.9, -0.9, 0.9, 0.9, CAT)
        self._oval(-0.62, -0.42, 0.62, 0.42, TEXT)
        self._oval(-0.26, -0.36, 0.26, 0.36, NIGHT)

    def landmark(self) -> None:
        self._oval(-0.8, -0.85, 0.8, 0.8, INKY)
        self._oval(-1.05, 0.35, 1.05, 0.95, INKY)
        self._eyes(-0.05)

    def sign(self) -> None:
        self._oval(-0.85, -0.85, 0.85, 0.85, CANDLE)
        self._draw.text(self._at(0, 0), "?", NIGHT, font(round(self._radius * 1.4)), anchor="mm")

    def spikes(self) -> None:
        for x in (-0.62, 0, 0.62):
            self._shape([(x - 0.33, 0.6), (x, -0.75), (x + 0.33, 0.6)], STEEL)

    def item(self) -> None:
        self._shape([(0, -0.75), (0.6, 0), (0, 0.75), (-0.6, 0)], FISH)

    def _eyes(self, y: float) -> None:
        for x in (-0.32, 0.32):
            self._oval(x - 0.13, y - 0.21, x + 0.13, y + 0.21, NIGHT)

    def _oval(self, left: float, top: float, right: float, bottom: float, colour: Colour) -> None:
        self._draw.ellipse([self._at(left, top), self._at(right, bottom)], colour)

    def _shape(self, corners: Sequence[Pixel], colour: Colour) -> None:
        self._draw.polygon([self._at(*corner) for corner in corners], colour)

    def _at(self, x: float, y: float) -> Pixel:
        return self._centre[0] + x * self._radius, self._centre[1] + y * self._radius
