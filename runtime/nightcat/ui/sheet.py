"""A picture that is measured in units and drawn at the window's own pixel density.

Everything that stays still together goes on one sheet, which costs one draw call.
"""

import math
from collections.abc import Sequence
from functools import lru_cache
from typing import Literal, NamedTuple

import numpy as np
from PIL import Image

from nightcat.ui import lettering
from nightcat.ui.geometry import Point, Rect
from nightcat.ui.ink import Drawing, painted, render
from nightcat.ui.theme import CLEAR, CREAM, Paint, Surface

Align = Literal["left", "centre", "right"]
SHADOW = (2, 0, 8, 130)


class Label(NamedTuple):
    text: str
    rect: Rect


class Sheet:
    """`bleed` is room outside the sheet's own size, for shadows and glows."""

    def __init__(
        self, width: float, height: float, scale: float, bleed: float = 0, text_zoom: float = 1
    ) -> None:
        self.rect = Rect(0, 0, width, height)
        self.scale = scale
        self.text_zoom = text_zoom
        self.bleed_pixels = math.ceil(bleed * scale) + 1
        size = [round(side * scale) + 2 * self.bleed_pixels for side in (width, height)]
        self.image = Image.new("RGBA", (size[0], size[1]))
        self.labels: list[Label] = []

    def box(self, rect: Rect, surface: Surface) -> None:
        left, top = self._pixel((rect.x, rect.y))
        right, bottom = self._pixel((rect.right, rect.bottom))
        image = _box((max(1, right - left), max(1, bottom - top)), surface, self.scale)
        margin = (image.width - (right - left)) // 2
        self.image.alpha_composite(image, (left - margin, top - margin))

    def text(
        self, text: str, at: Point, size: float, paint: Paint = CREAM, align: Align = "left"
    ) -> Rect:
        """One line, with the middle of its capitals at `at`'s height. Gives the room it took."""
        text = lettering.printable(text)
        width, cap = lettering.width_of(text, size), size * lettering.CAP_HEIGHT
        x = at[0] - width * {"left": 0, "centre": 0.5, "right": 1}[align]
        mask, origin = lettering.stencil(text, size * self.scale)
        left, baseline = self._pixel((x, at[1] + cap / 2))
        self.image.alpha_composite(painted(mask, paint), (left - origin[0], baseline - origin[1]))
        rect = Rect(x, at[1] - cap / 2, width, cap)
        self.labels.append(Label(text, rect))
        return rect

    def lines(
        self,
        lines: Sequence[str],
        at: Point,
        size: float,
        leading: float,
        paint: Paint = CREAM,
        align: Align = "left",
    ) -> None:
        """A paragraph, with its middle at `at`'s height."""
        for index, line in enumerate(lines):
            y = at[1] + (index - (len(lines) - 1) / 2) * leading
            self.text(line, (at[0], y), size, paint, align)

    def icon(self, drawing: Drawing, centre: Point, size: float) -> None:
        self.picture(render(drawing, max(1, round(size * self.scale))), centre)

    def picture(self, image: Image.Image, centre: Point) -> None:
        """Add an image that already has the sheet's pixel density."""
        x, y = self._pixel(centre)
        self.image.alpha_composite(image, (x - image.width // 2, y - image.height // 2))

    def _pixel(self, point: Point) -> tuple[int, int]:
        x, y = (round(value * self.scale) + self.bleed_pixels for value in point)
        return x, y


@lru_cache(maxsize=24)
def _box(size: tuple[int, int], surface: Surface, scale: float) -> Image.Image:
    """A rounded box, in an even margin that holds its shadow."""
    margin = math.ceil(surface.shadow * scale)
    radius = min(surface.radius * scale, min(size) / 2)
    x, y = (
        np.abs(np.arange(-margin, side + margin, dtype=np.float32) + 0.5 - side / 2)
        - (side / 2 - radius)
        for side in size
    )
    outside = np.hypot(np.maximum(x, 0), np.maximum(y, 0)[:, np.newaxis]) - radius
    cover = np.clip(0.5 - outside, 0, 1)
    rim = cover - np.clip(0.5 - outside - max(1.0, surface.border_width * scale), 0, 1)
    shadow = np.clip(1 - outside / max(margin, 1), 0, 1) ** 3 * (1 - cover) * bool(margin)

    image = Image.new("RGBA", outside.shape[::-1])
    for mask, paint in ((shadow, SHADOW), (cover, surface.fill), (rim, surface.border)):
        if paint != CLEAR:
            image.alpha_composite(painted(Image.fromarray((mask * 255).astype(np.uint8)), paint))
    return image
