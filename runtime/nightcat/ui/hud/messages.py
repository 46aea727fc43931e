"""One line about what has just happened."""

import math
from collections.abc import Callable
from typing import NamedTuple

from nightcat.ui import font
from nightcat.ui.backend import ImageName, Paint
from nightcat.ui.canvas import Canvas, Depth, Layer, Sprite
from nightcat.ui.easing import clamp, ease_out
from nightcat.ui.geometry import Rect, is_narrow
from nightcat.ui.hud.corner import corner_rect
from nightcat.ui.theme import CREAM, GAP, HUD_PANEL, MARGIN
from nightcat.ui.widgets.stick import stick_rect

SIZE, LEADING, PADDING, ICON = 18.0, 23.0, 16.0, 30.0
NARROW_ZOOM, SHRINK = 0.85, 0.95
MOST_LINES, MOST_NARROW_LINES = 3, 6
ROOM_AT_TOP = 400.0
"""With less than this between the top panels, messages go at the bottom."""
ENTER_SECONDS, LEAVE_SECONDS = 0.25, 0.4
SLIDE = 10.0


class Message(NamedTuple):
    text: str
    icon: ImageName
    paint: Paint = CREAM
    seconds: float = 2.6
    whole: bool = False
    """If so, its type shrinks where its end would otherwise be cut off."""


def above_the_stick(canvas: Canvas) -> Rect:
    return Rect(MARGIN, 0, canvas.rect.width - 2 * MARGIN, stick_rect(canvas).y - GAP)


class Messages(Layer):
    def __init__(
        self,
        canvas: Canvas,
        panel_width: float,
        narrow_room: Callable[[Canvas], Rect] = above_the_stick,
        *,
        at_foot: bool = False,
    ) -> None:
        """`panel_width` is that of the wider panel in a top corner.

        In a narrow window, messages stand at the foot of `narrow_room`. With `at_foot` they
        keep away from the top in a wide one too.
        """
        self._narrow_room = narrow_room
        self._at_foot = at_foot
        self._panel_width = panel_width
        self._message: Message | None = None
        self._age = math.inf
        self._presence = 0.0
        super().__init__(canvas, Depth.MESSAGES)

    @property
    def rect(self) -> Rect | None:
        """Where a message is, while there is one."""
        return self._sprite.rect if self._sprite.opacity else None

    def say(self, message: Message) -> None:
        self._message, self._age = message, 0.0
        self.canvas.output.announce(message.text)
        self.redraw()

    def update(self, dt: float) -> None:
        if self._message and (self._presence or self._age < self._message.seconds):
            self._age += dt
            # One that replaces another does not fade again, so a run of them cannot flicker.
            change = 1 / ENTER_SECONDS if self._age < self._message.seconds else -1 / LEAVE_SECONDS
            self._presence = clamp(self._presence + change * dt)
            self._animate()

    def draw(self) -> None:
        if self._message is None:
            self._sprite = Sprite(self)
            return
        window, zoom = self.canvas.rect, self.canvas.text_zoom
        side, most = MARGIN + self._panel_width + GAP, MOST_LINES
        self._at_top = not self._at_foot and window.width - 2 * side >= ROOM_AT_TOP * zoom
        if not self._at_top:
            side = window.right - corner_rect(self.canvas).x + GAP
        self._room = Rect(side, MARGIN, window.width - 2 * side, window.height - 2 * MARGIN)
        if is_narrow(window):
            self._room, self._at_top = self._narrow_room(self.canvas), False
            zoom, most = zoom * NARROW_ZOOM, MOST_NARROW_LINES
        left = PADDING + ICON + 6
        room = self._room.width - left - PADDING
        text, whole = self._message.text, self._message.whole
        while whole and len(font.wrapped(text, SIZE * zoom, room, most + 1)) > most:
            zoom *= SHRINK
        lines = font.wrapped(text, SIZE * zoom, room, most)
        width = left + max(font.width_of(line, SIZE * zoom) for line in lines) + PADDING
        height = 23 + len(lines) * LEADING * zoom
        surface = self.canvas.panel(width, height, HUD_PANEL)
        surface.icon(self._message.icon, (PADDING - 3 + ICON / 2, height / 2), ICON)
        surface.lines(lines, (left, height / 2), SIZE * zoom, LEADING * zoom, self._message.paint)
        self._sprite = Sprite(self, surface)
        self._animate()

    def _animate(self) -> None:
        room, inset = self._room, self._sprite.rect.height / 2
        if not self.canvas.settings.reduced_motion:
            inset -= SLIDE * (1 - ease_out(self._age / ENTER_SECONDS))
        self._sprite.place(
            (room.centre[0], room.y + inset if self._at_top else room.bottom - inset)
        )
        self._sprite.fade(self._presence)
