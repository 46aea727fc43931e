"""A menu that opens over the title or the pause panel, and goes back to it."""

from nightcat.ui import icons
from nightcat.ui.canvas import Sprite
from nightcat.ui.geometry import Rect, is_narrow
from nightcat.ui.surface import Surface
from nightcat.ui.theme import BUTTON, CANDLELIGHT, PADDING, PANEL, TIGHT_GAP
from nightcat.ui.widgets.button import caption
from nightcat.ui.widgets.menu import Menu

HEADER, NARROW_PADDING = 80.0, 14.0
BACK = Rect(0, 20, 96, BUTTON)
"""From the panel's padding. In a narrow window it is square."""


class Page(Menu):
    is_page = True
    shade = 0.35

    @property
    def narrow(self) -> bool:
        return is_narrow(self.canvas.rect)

    @property
    def padding(self) -> float:
        return NARROW_PADDING if self.narrow else PADDING

    def width_up_to(self, widest: float) -> float:
        return min(widest, self.canvas.rect.width - 2 * TIGHT_GAP)

    def back(self) -> None:
        self.shell.close_page()

    def headed_panel(self, heading: str, width: float, height: float) -> Surface:
        surface = self.canvas.panel(width, height, PANEL)
        surface.text(heading, (width / 2, 42), 28 if self.narrow else 32, CANDLELIGHT, "centre")
        return surface

    def put_up(self, surface: Surface) -> Rect:
        """In the middle of the window. Gives its place."""
        panel = Rect.around(self.canvas.rect.centre, surface.rect.width, surface.rect.height)
        Sprite(self, surface, (panel.x, panel.y))
        return panel

    def add_back_button(self, panel: Rect) -> None:
        place, text = BACK.moved(panel.x + self.padding, panel.y), "Back"
        if self.narrow:
            place, text = place._replace(width=BUTTON), ""
        self.button(place, caption(text, 16, icons.LEFT), self.back, name="Back")
