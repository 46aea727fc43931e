"""A menu that opens over the title or the pause panel, and goes back to it."""

from nightcat.ui import icons
from nightcat.ui.button import caption
from nightcat.ui.canvas import Sprite
from nightcat.ui.geometry import Rect
from nightcat.ui.menu import Menu
from nightcat.ui.sheet import Sheet
from nightcat.ui.theme import CANDLELIGHT, PADDING, PANEL

HEADER = 80.0
BACK = Rect(PADDING, 22, 96, 42)


class Page(Menu):
    is_page = True
    shade = 0.35

    def back(self) -> None:
        self.shell.close_page()

    def headed_sheet(self, heading: str, width: float, height: float) -> Sheet:
        sheet = self.canvas.panel(width, height, PANEL)
        sheet.text(heading, (width / 2, 42), 32, CANDLELIGHT, "centre")
        return sheet

    def put_up(self, sheet: Sheet) -> Rect:
        """In the middle of the window. Gives its place."""
        panel = Rect.around(self.canvas.rect.centre, sheet.rect.width, sheet.rect.height)
        Sprite(self, sheet, (panel.x, panel.y))
        return panel

    def add_back_button(self, panel: Rect) -> None:
        self.button(BACK.moved(panel.x, panel.y), caption("Back", 16, icons.left), self.back)
