"""The shapes of the markers, props and lamps on a map."""

from collections.abc import Sequence

from PIL import ImageColor, ImageDraw

from nightcat_pipeline.playtest import palette
from nightcat_pipeline.playtest.palette import Colour, Pixel, font


class Stamp:
    """Draws a symbol, in coordinates that run from -1 to 1 across it."""

    def __init__(self, draw: ImageDraw.ImageDraw, centre: Pixel, radius: float) -> None:
        self._draw = draw
        self._centre = centre
        self._radius = radius

    def ghost(self) -> None:
        self.oval(-0.75, -0.95, 0.75, 0.55, palette.GHOST)
        hem = [(0.75 - 0.25 * point, 0.6 if point % 2 else 0.9) for point in range(7)]
        self.shape([(-0.75, -0.2), (0.75, -0.2), *hem], palette.GHOST)
        self.eyes(-0.2)

    def cat(self, fur: Colour = palette.CAT) -> None:
        for side in (-1, 1):
            self.shape([(side * 0.85, 0), (side * 0.8, -1), (side * 0.1, -0.5)], fur)
        self.oval(-0.9, -0.6, 0.9, 0.85, fur)
        self.eyes(0.1)

    def fish(self, label: str = "") -> None:
        self.shape([(0.4, 0), (1.15, -0.55), (1.15, 0.55)], palette.FISH)
        self.oval(-1.05, -0.66, 0.7, 0.66, palette.FISH)
        lettering = font(round(self._radius * (1.1 if len(label) < 2 else 0.85)))
        self._draw.text(self._at(-0.17, -0.02), label, palette.NIGHT, lettering, anchor="mm")

    def gate(self) -> None:
        for half_width, colour in ((0.85, palette.GATE), (0.45, palette.NIGHT)):
            self.oval(-half_width, -0.1 - half_width, half_width, half_width - 0.1, colour)
            self._draw.rectangle([self._at(-half_width, -0.1), self._at(half_width, 0.9)], colour)

    def candle(self) -> None:
        self.shape([(0, -0.62), (0.15, -0.25), (0, -0.1), (-0.15, -0.25)], palette.CANDLE)
        self._draw.rectangle([self._at(-0.13, 0), self._at(0.13, 0.45)], palette.FAINT_TEXT)

    def chaser(self) -> None:
        self.oval(-0.9, -0.9, 0.9, 0.9, palette.CAT)
        self.oval(-0.62, -0.42, 0.62, 0.42, palette.TEXT)
        self.oval(-0.26, -0.36, 0.26, 0.36, palette.NIGHT)

    def landmark(self) -> None:
        self.oval(-0.8, -0.85, 0.8, 0.8, palette.INKY)
        self.oval(-1.05, 0.35, 1.05, 0.95, palette.INKY)
        self.eyes(-0.05)

    def sign(self) -> None:
        self.oval(-0.85, -0.85, 0.85, 0.85, palette.CANDLE)
        self._draw.text(
            self._at(0, 0), "?", palette.NIGHT, font(round(self._radius * 1.4)), anchor="mm"
        )

    def spikes(self) -> None:
        for x in (-0.62, 0, 0.62):
            self.shape([(x - 0.33, 0.6), (x, -0.75), (x + 0.33, 0.6)], palette.STEEL)

    def item(self) -> None:
        self.shape([(0, -0.75), (0.6, 0), (0, 0.75), (-0.6, 0)], palette.FISH)

    def solid_prop(self) -> None:
        """A bust on a slab that fills most of its cell, since nothing gets past it."""
        slab = [self._at(-1.2, -1.2), self._at(1.2, 1.2)]
        self._draw.rounded_rectangle(slab, self._radius / 4, palette.STONE)
        self.oval(-0.33, -0.88, 0.33, -0.22, palette.NIGHT)
        self.shape([(-0.6, -0.12), (0.6, -0.12), (0.22, 0.55), (-0.22, 0.55)], palette.NIGHT)
        self._draw.rectangle([self._at(-0.58, 0.55), self._at(0.58, 0.85)], palette.NIGHT)

    def prop(self) -> None:
        self.oval(-0.2, -0.55, 0.2, -0.15, palette.STONE)
        self.shape([(-0.36, -0.08), (0.36, -0.08), (0.13, 0.33), (-0.13, 0.33)], palette.STONE)
        self._draw.rectangle([self._at(-0.35, 0.33), self._at(0.35, 0.5)], palette.STONE)

    def lamp(self, colour: str, corner: bool = False) -> None:
        """In a corner of its cell, it is clear of the route and of a prop."""
        shift, size = (0.8, 0.5) if corner else (0, 0.8)
        red, green, blue = ImageColor.getrgb(colour)[:3]
        rings = ((1.15, palette.NIGHT), (1, (red, green, blue)), (0.35, palette.TEXT))
        for share, fill in rings:
            reach = size * share
            self.oval(shift - reach, -shift - reach, shift + reach, reach - shift, fill)

    def eyes(self, y: float) -> None:
        for x in (-0.32, 0.32):
            self.oval(x - 0.13, y - 0.21, x + 0.13, y + 0.21, palette.NIGHT)

    def oval(self, left: float, top: float, right: float, bottom: float, colour: Colour) -> None:
        self._draw.ellipse([self._at(left, top), self._at(right, bottom)], colour)

    def shape(self, corners: Sequence[Pixel], colour: Colour) -> None:
        self._draw.polygon([self._at(*corner) for corner in corners], colour)

    def line(self, points: Sequence[Pixel], width: float, colour: Colour) -> None:
        """With round ends."""
        places, pixels = [self._at(*point) for point in points], width * self._radius
        self._draw.line(places, colour, max(1, round(pixels)), joint="curve")
        for end in (places[0], places[-1]):
            self._draw.circle(end, max(0.5, pixels / 2 - 0.5), colour)

    def part(self, x: float, y: float, size: float) -> "Stamp":
        return Stamp(self._draw, self._at(x, y), self._radius * size)

    def _at(self, x: float, y: float) -> Pixel:
        return self._centre[0] + x * self._radius, self._centre[1] + y * self._radius
