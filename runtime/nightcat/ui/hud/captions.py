"""Sounds in words, each with an arrow toward where it comes from."""

import math
from dataclasses import dataclass

from nightcat.ui import font, icons
from nightcat.ui.backend import BoxStyle
from nightcat.ui.canvas import Canvas, Depth, Layer, Sprite
from nightcat.ui.easing import toward
from nightcat.ui.geometry import Point, is_narrow
from nightcat.ui.theme import CREAM, MARGIN
from nightcat.ui.widgets.stick import stick_rect

SIZE, PADDING, LINE_GAP = 17.0, 12.0, 4.0
WIDEST = 420.0
MOST_LINES = 3
SECONDS, FADE_SECONDS = 1.5, 0.2
ABOVE_MESSAGES = 104.0
BACKING = BoxStyle((6, 4, 14, 232), 9)


@dataclass
class _Line:
    direction: Point | None
    seconds_left: float
    presence: float = 0.0


class Captions(Layer):
    """Shows nothing unless the player has turned captions on."""

    def __init__(self, canvas: Canvas, clearance: float = ABOVE_MESSAGES) -> None:
        """`clearance` is how much room to leave under them, above the margin or the stick."""
        self._clearance = clearance
        self._lines: dict[str, _Line] = {}
        self._paused = False
        super().__init__(canvas, Depth.MESSAGES)

    def say(
        self,
        text: str,
        direction: Point | None = None,
        seconds: float = SECONDS,
        *,
        urgent: bool = False,
    ) -> None:
        """For a lasting sound, call it every frame. `direction` is (east, south) of the player.

        With no room, an `urgent` line takes the place of the one that has the least time left.
        """
        if urgent and text not in self._lines and len(self._lines) == MOST_LINES:
            del self._lines[min(self._lines, key=lambda each: self._lines[each].seconds_left)]
        if text in self._lines:
            self._lines[text].direction, self._lines[text].seconds_left = direction, seconds
        elif self.canvas.settings.captions and len(self._lines) < MOST_LINES:
            self._lines[text] = _Line(direction, seconds)
            self.redraw()

    def update(self, dt: float) -> None:
        """A paused game, whose `dt` is 0, makes no sounds to name."""
        if not self._lines:
            return
        self._paused = not dt
        for line in self._lines.values():
            line.seconds_left -= dt
            line.presence = toward(line.presence, float(line.seconds_left > 0), dt / FADE_SECONDS)
        left = {
            text: line
            for text, line in self._lines.items()
            if self.canvas.settings.captions and (line.presence or line.seconds_left > 0)
        }
        if len(left) < len(self._lines):
            self._lines = left
            self.redraw()
        self._place()

    def draw(self) -> None:
        size = SIZE * self.canvas.text_zoom
        widest = min(WIDEST, self.canvas.rect.width - 2 * MARGIN)
        self._rows: list[tuple[_Line, Sprite, Sprite]] = []
        for text, line in self._lines.items():
            left = PADDING + (size * 1.4 if line.direction else 0)
            shown = font.fitted(text, size, widest - left - PADDING)
            width, height = left + font.width_of(shown, size) + PADDING, size * 1.7
            surface = self.canvas.panel(width, height, BACKING)
            surface.text(shown, (left, height / 2), size, CREAM)
            arrow = self.canvas.icon(icons.POINTER, size * 1.1)
            self._rows.append((line, Sprite(self, surface), Sprite(self, arrow)))
        self._place()

    def _place(self) -> None:
        window = self.canvas.rect
        foot = stick_rect(self.canvas).y if is_narrow(window) else window.bottom - MARGIN
        bottom = foot - self._clearance * self.canvas.text_zoom
        for line, words, arrow in self._rows:
            words.place((window.centre[0], bottom - words.rect.height / 2))
            words.fade(0 if self._paused else line.presence)
            east, south = line.direction or (0, 0)
            at = (words.rect.x + PADDING + arrow.rect.width / 2 - 2, words.rect.centre[1])
            arrow.place(at, 1, math.degrees(math.atan2(east, -south)))
            arrow.fade(words.opacity if east or south else 0)
            bottom -= words.rect.height + LINE_GAP
