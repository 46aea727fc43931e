"""Smooth-edged vector drawing, for icons and logos."""

import math
from collections.abc import Callable, Mapping, Sequence
from itertools import pairwise
from typing import cast

import numpy as np
from PIL import Image, ImageChops, ImageDraw, ImageFilter

from nightcat.ui.theme import Colour, Paint

Point = tuple[float, float]
ICON_WIDTH = 100
FINE_PIXELS = 1400
"""Drawings are made two to four times too large, so as to be about this wide, and reduced."""


def _filled(paint: Paint, size: tuple[int, int]) -> Image.Image:
    """An image filled with the paint."""
    if len(paint) == 4:
        return Image.new("RGBA", size, paint)
    column = np.linspace(paint[0], paint[1], size[1]).round().astype(np.uint8)
    return Image.fromarray(column[:, np.newaxis]).resize(size, Image.Resampling.NEAREST)


def painted(mask: Image.Image, paint: Paint) -> Image.Image:
    image = _filled(paint, mask.size)
    image.putalpha(ImageChops.multiply(image.getchannel("A"), mask))
    return image


def spread(mask: Image.Image, pixels: float) -> Image.Image:
    """The mask grown on every side, with rounded corners."""
    # A blurred edge has fallen to 16% of full at one standard deviation out.
    return mask.filter(ImageFilter.GaussianBlur(pixels)).point(lambda level: (level - 32) * 16)


def rounded(points: Sequence[Point], *, closed: bool = True) -> list[Point]:
    """Cut the corners until they are curves. A point given twice stays nearly sharp."""
    curve = list(points)
    for _ in range(4):
        cut = [
            (a[0] + (b[0] - a[0]) * part, a[1] + (b[1] - a[1]) * part)
            for a, b in pairwise([*curve, curve[0]] if closed else curve)
            for part in (0.25, 0.75)
        ]
        curve = cut if closed else [curve[0], *cut, curve[-1]]
    return curve


def mirrored(half: Sequence[Point], axis: float = 50) -> list[Point]:
    """A whole outline from its left half."""
    return [*half, *((2 * axis - x, y) for x, y in reversed(half))]


class Painter:
    """A drawing of `size` pixels, with coordinates that run from 0 to `across`."""

    def __init__(
        self,
        size: tuple[int, int],
        across: float = ICON_WIDTH,
        portraits: Mapping[str, Image.Image] | None = None,
    ) -> None:
        self.portraits = portraits or {}
        """By model, the pictures that take the place of its drawings."""
        self._fine = max(2, min(4, FINE_PIXELS // size[0]))
        self.image = Image.new("RGBA", (size[0] * self._fine, size[1] * self._fine))
        self.zoom = self.image.width / across

    def mask(self) -> Image.Image:
        return Image.new("L", self.image.size)

    def fill(self, mask: Image.Image, paint: Paint) -> None:
        """A gradient runs from the top of the mask's shape to its bottom."""
        if box := mask.getbbox():
            self.image.alpha_composite(painted(mask.crop(box), paint), box[:2])

    def polygon(self, points: Sequence[Point], paint: Paint) -> None:
        mask = self.mask()
        ImageDraw.Draw(mask).polygon([(x * self.zoom, y * self.zoom) for x, y in points], 255)
        self.fill(mask, paint)

    def blob(self, points: Sequence[Point], paint: Paint) -> None:
        self.polygon(rounded(points), paint)

    def oval(self, centre: Point, across: float, down: float, paint: Paint) -> None:
        turns = (math.tau * step / 72 for step in range(72))
        rim = [(centre[0] + across * math.cos(a), centre[1] + down * math.sin(a)) for a in turns]
        self.polygon(rim, paint)

    def line(self, points: Sequence[Point], width: float, paint: Paint) -> None:
        mask = self.mask()
        self.trace(mask, points, width)
        self.fill(mask, paint)

    def trace(self, mask: Image.Image, points: Sequence[Point], width: float) -> None:
        """Add a round-ended line to a mask."""
        pen, radius = ImageDraw.Draw(mask), width * self.zoom / 2
        path = [(x * self.zoom, y * self.zoom) for x, y in points]
        pen.line(path, 255, max(1, round(2 * radius)))
        for x, y in path:
            pen.ellipse((x - radius, y - radius, x + radius, y + radius), 255)

    def arc(
        self, centre: Point, radius: float, degrees: tuple[float, float], width: float, paint: Paint
    ) -> None:
        """Clockwise from three o'clock."""
        angles = cast(list[float], np.radians(np.linspace(*degrees, 64)).tolist())
        path = [
            (centre[0] + radius * math.cos(a), centre[1] + radius * math.sin(a)) for a in angles
        ]
        self.line(path, width, paint)

    def stamp(self, drawing: "Drawing", centre: Point, size: float) -> None:
        side = max(1, round(size * self.zoom))
        corner = (round(centre[0] * self.zoom - side / 2), round(centre[1] * self.zoom - side / 2))
        self.image.alpha_composite(render(drawing, side, self.portraits), corner)

    def glow(self, mask: Image.Image, reach: float, colour: Colour) -> None:
        self.fill(mask.filter(ImageFilter.GaussianBlur(reach * self.zoom)), colour)

    def outline(self, width: float, paint: Paint) -> None:
        """Put a border behind everything drawn so far."""
        border = painted(spread(self.image.getchannel("A"), width * self.zoom), paint)
        border.alpha_composite(self.image)
        self.image = border

    def finish(self) -> Image.Image:
        return self.image.reduce(self._fine)


Drawing = Callable[[Painter], None]
"""An icon's square is `ICON_WIDTH` across, and a logo is as many across as it has units."""


def render(
    drawing: Drawing, pixels: int, portraits: Mapping[str, Image.Image] | None = None
) -> Image.Image:
    painter = Painter((pixels, pixels), portraits=portraits)
    drawing(painter)
    return painter.finish()


def portrays(model: str) -> Callable[[Drawing], Drawing]:
    """Marks a drawing of a shipped model, which gives way to a portrait of any other."""

    def mark(drawing: Drawing) -> Drawing:
        def draw(painter: Painter) -> None:
            if portrait := painter.portraits.get(model):
                filling = portrait.resize(painter.image.size, Image.Resampling.BICUBIC)
                painter.image.alpha_composite(filling)
            else:
                drawing(painter)

        return draw

    return mark
