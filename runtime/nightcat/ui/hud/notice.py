"""What the program has to say, as against the game: a rebuild, or a level that will not load."""

import math
import re

from nightcat.ui import font, icons
from nightcat.ui.backend import BoxStyle
from nightcat.ui.canvas import Canvas, Depth, Layer, Sprite
from nightcat.ui.easing import toward
from nightcat.ui.theme import CREAM, LILAC, MARGIN, RED
from nightcat.ui.words import without_commands

NEWS = BoxStyle((30, 22, 58, 245), 14, (176, 156, 255, 110), shadow=12)
TROUBLE = BoxStyle((52, 10, 26, 250), 14, RED, 1.5, shadow=12)
NEWS_SECONDS, PARTING_SECONDS, FADE_SECONDS = 1.0, 3.0, 0.2
LETTERS_A_SECOND = 15
SIZE, LEADING, PADDING, ICON_ROOM = 15.0, 21.0, 14.0, 34.0
WIDEST = 760.0
MOST_LINES = 8
_EXCERPT = re.compile(r"\n.*\n +\^$", re.MULTILINE)
"""A line of a file with a caret under it, which in this typeface would point at the wrong place."""


class Notice(Layer):
    def __init__(self, canvas: Canvas) -> None:
        self._text = ""
        self._trouble = self._dismissible = False
        self._seconds_left = 0.0
        super().__init__(canvas, Depth.NOTICE)
        self.fade(0)

    def tell(self, text: str, *, until_replaced: bool = False) -> None:
        seconds = NEWS_SECONDS + len(text) / LETTERS_A_SECOND
        self._show(text, False, math.inf if until_replaced else seconds)

    def warn(self, text: str, *, until_replaced: bool = False) -> None:
        """It stays to be read, until the player does something."""
        self._show(text, True, math.inf)
        self._dismissible = not until_replaced

    def dismiss(self) -> None:
        """Not at once, as the press may have had nothing to do with it."""
        if self._dismissible:
            self._seconds_left, self._dismissible = PARTING_SECONDS, False

    def update(self, dt: float) -> None:
        self._seconds_left -= dt
        self.fade(toward(self.opacity, float(self._seconds_left > 0), dt / FADE_SECONDS))

    def draw(self) -> None:
        size, leading = SIZE * self.canvas.text_zoom, LEADING * self.canvas.text_zoom
        left = PADDING + (ICON_ROOM if self._trouble else 0)
        room = min(WIDEST, self.canvas.rect.width - 2 * MARGIN) - left - PADDING
        paragraphs = [line for line in self._text.splitlines() if line.strip()][:MOST_LINES]
        lines = [line for text in paragraphs for line in font.wrapped(text, size, room, 6)]
        if len(lines) > MOST_LINES:
            lines[MOST_LINES - 1 :] = [font.ELLIPSIS]
        if not lines:
            return
        width = left + max(font.width_of(line, size) for line in lines) + PADDING
        height = len(lines) * leading + PADDING * 1.5
        surface = self.canvas.panel(width, height, TROUBLE if self._trouble else NEWS)
        first = (height - (len(lines) - 1) * leading) / 2
        if self._trouble:
            surface.icon(icons.WARNING, (PADDING + 11, first), 24)
        surface.lines(lines, (left, height / 2), size, leading, CREAM if self._trouble else LILAC)
        window = self.canvas.rect
        Sprite(self, surface).place((window.centre[0], window.bottom - MARGIN - height / 2))

    def _show(self, text: str, trouble: bool, seconds: float) -> None:
        text = without_commands(text)
        self._text, self._trouble, self._seconds_left = _EXCERPT.sub("", text), trouble, seconds
        self._dismissible = False
        if text:
            self.canvas.output.announce(self._text, urgent=trouble)
        self.redraw()
