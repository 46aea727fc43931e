"""How to play: a page that waits to be read."""

from collections.abc import Sequence

from nightcat.ui import font
from nightcat.ui.canvas import Canvas
from nightcat.ui.geometry import Rect
from nightcat.ui.hud.messages import Message
from nightcat.ui.screens.page import HEADER, Page
from nightcat.ui.shell import Shell
from nightcat.ui.theme import CREAM, PADDING, WELL

WIDTH, TALLEST = 640.0, 568.0
ROW, ROW_GAP, ICON, TEXT_X = 72.0, 8.0, 46.0, 76.0
SIZE, LEADING = 17.0, 1.28


class Lessons(Page):
    def __init__(self, canvas: Canvas, shell: Shell, lessons: Sequence[Message]) -> None:
        self._lessons = lessons
        super().__init__(canvas, shell)

    def compose(self) -> None:
        count = max(1, len(self._lessons))
        room = TALLEST - HEADER - PADDING + ROW_GAP
        pitch = min(ROW * self.canvas.text_zoom + ROW_GAP, room / count)
        surface = self.headed_panel(
            "How to play", WIDTH, HEADER + count * pitch - ROW_GAP + PADDING
        )
        well = Rect(PADDING, HEADER, WIDTH - 2 * PADDING, pitch - ROW_GAP)
        size, paragraphs = self._fit(well.width - TEXT_X - 12, well.height - 4)
        for lesson, lines in zip(self._lessons, paragraphs, strict=True):
            surface.box(well, WELL)
            surface.icon(lesson.icon, (well.x + TEXT_X / 2, well.centre[1]), ICON)
            surface.lines(lines, (well.x + TEXT_X, well.centre[1]), size, size * LEADING, CREAM)
            well = well.moved(0, pitch)
        self.add_back_button(self.put_up(surface))

    def _fit(self, width: float, height: float) -> tuple[float, list[list[str]]]:
        """The largest type, up to the player's size, in which nothing is cut."""
        size = SIZE * self.canvas.text_zoom
        while True:
            paragraphs = [font.wrapped(each.text, size, width, 99) for each in self._lessons]
            if all(len(lines) * size * LEADING <= height for lines in paragraphs):
                return size, paragraphs
            size *= 0.95
