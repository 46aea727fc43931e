"""A page that is only a column of things to do, each with a line that explains it."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from nightcat.ui.backend import ImageName
from nightcat.ui.canvas import Canvas
from nightcat.ui.geometry import Rect
from nightcat.ui.screens.page import HEADER, Page
from nightcat.ui.shell import Shell
from nightcat.ui.theme import GAP
from nightcat.ui.widgets.button import Face, caption, noted

WIDTH, ROW_HEIGHT = 440.0, 66.0


class Offer(NamedTuple):
    text: str
    note: str
    action: Callable[[], None]
    icon: ImageName | None = None

    def face(self, size: float) -> Face:
        return noted(caption(self.text, size, self.icon), self.note)


class OffersPage(Page):
    def __init__(self, canvas: Canvas, shell: Shell, heading: str, offers: Sequence[Offer]) -> None:
        self._heading, self._offers = heading, offers
        super().__init__(canvas, shell)

    def compose(self) -> None:
        width, padding = self.width_up_to(WIDTH), self.padding
        height = HEADER + len(self._offers) * (ROW_HEIGHT + GAP) - GAP + padding
        panel = self.put_up(self.headed_panel(self._heading, width, height))
        row = Rect(panel.x + padding, panel.y + HEADER, width - 2 * padding, ROW_HEIGHT)
        for offer in self._offers:
            self.button(row, offer.face(20), offer.action)
            row = row.moved(0, ROW_HEIGHT + GAP)
        self.add_back_button(panel)
