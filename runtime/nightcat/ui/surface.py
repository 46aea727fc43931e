"""Collects the items of one picture. What stays still together goes on one, and is one draw."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from nightcat.ui import font
from nightcat.ui.backend import (
    Box,
    BoxStyle,
    ButtonRole,
    Image,
    ImageName,
    Item,
    Paint,
    Picture,
    Text,
)
from nightcat.ui.geometry import Point, Rect
from nightcat.ui.theme import CREAM

Align = Literal["left", "centre", "right"]


class Label(NamedTuple):
    text: str
    rect: Rect


class Surface:
    """`bleed` is room outside the surface's own size, for shadows and glows."""

    def __init__(self, width: float, height: float, bleed: float, text_zoom: float) -> None:
        self.rect = Rect(0, 0, width, height)
        self.text_zoom = text_zoom
        self.items: list[Item] = []
        self.labels: list[Label] = []
        self.button: ButtonRole | None = None
        self._bleed = bleed

    def picture(self) -> Picture:
        size = (self.rect.width, self.rect.height)
        return Picture(size, self._bleed, tuple(self.items), self.button)

    def box(self, rect: Rect, style: BoxStyle) -> None:
        self.items.append(Box(rect, style))

    def text(
        self, text: str, at: Point, size: float, paint: Paint = CREAM, align: Align = "left"
    ) -> Rect:
        """One line, with the middle of its capitals at `at`'s height. Gives the room it took."""
        text = font.printable(text)
        width, cap = font.width_of(text, size), size * font.CAP_HEIGHT
        x = at[0] - width * {"left": 0, "centre": 0.5, "right": 1}[align]
        self.items.append(Text(text, (x, at[1] + cap / 2), width, size, paint))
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

    def stacked(self, text: str, centre: Point, size: float, width: float) -> None:
        """A name on one line or two. It is one label."""
        lines = font.wrapped(text, size, width, 2)
        self.lines(lines, centre, size, size, CREAM, "centre")
        widest = max(self.labels.pop().rect.width for _ in lines)
        height = (len(lines) - 1 + font.CAP_HEIGHT) * size
        self.labels.append(Label(" ".join(lines), Rect.around(centre, widest, height)))

    def icon(self, name: ImageName, centre: Point, size: float, alt: str = "") -> None:
        """`alt` is for an icon that says something which no text beside it does."""
        self.items.append(Image(name, centre, (size, size), alt))

    def logo(self, name: ImageName, rect: Rect, words: str) -> None:
        self.items.append(Image(name, rect.centre, (rect.width, rect.height), words))
        self.labels.append(Label(words, rect))
