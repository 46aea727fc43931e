"""A menu that opens over the title or the pause panel, and goes back to it."""

from nightcat.ui import icons
from nightcat.ui.canvas import Sprite
from nightcat.ui.geometry import Rect
from nightcat.ui.surface import Surface
from nightcat.ui.theme import CANDLELIGHT, PADDING, PANEL
from nightcat.ui.widgets.button import caption
from nightcat.ui.widgets.menu import Menu

HEADER = 80.0
BACK = Rect(PADDING, 22, 96, 42)


class Page(Menu):
    is_page = True
    shade = 0.35

    def back(self) -> None:
        self.shell.close_page()

    def headed_panel(self, heading: str, width: float, height: float) -> Surface:
        surface = self.canvas.panel(width, height, PANEL)
        surface.text(heading, (width / 2, 42), 32, CANDLELIGHT, "centre")
        return surface

    def put_up(self, surface: Surface) -> Rect:
        """In the middle of the window. Gives its place."""
        panel = Rect.around(self.canvas.rect.centre, surface.rect.width, surface.rect.height)
        Sprite(self, surface, (panel.x, panel.y))
        return panel

    def add_back_button(self, panel: Rect) -> None:
        self.button(BACK.moved(panel.x, panel.y), caption("Back", 16, icons.LEFT), self.back)
