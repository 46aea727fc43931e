"""The pause panel."""

from nightcat.ui import icons
from nightcat.ui.button import PRIMARY, caption
from nightcat.ui.canvas import Canvas, Sprite
from nightcat.ui.geometry import Rect
from nightcat.ui.menu import Menu, Shell
from nightcat.ui.theme import CANDLELIGHT, GAP, MARGIN, PADDING, PANEL

WIDTH, HEIGHT = 280.0, 334.0
SHADE = 0.5


class PauseMenu(Menu):
    def __init__(self, canvas: Canvas, shell: Shell, *, aside: bool = False) -> None:
        """`aside` leaves the scene bright, and its middle uncovered."""
        self._aside = aside
        self.shade = 0.0 if aside else SHADE
        super().__init__(canvas, shell)

    def compose(self) -> None:
        panel = Rect.around(self.canvas.rect.centre, WIDTH, HEIGHT)
        if self._aside:
            panel = panel._replace(x=self.canvas.rect.right - MARGIN - WIDTH)
        sheet = self.canvas.panel(WIDTH, HEIGHT, PANEL)
        sheet.text("Paused", (WIDTH / 2, 46), 38, CANDLELIGHT, "centre")
        Sprite(self, sheet, (panel.x, panel.y))
        row = Rect(panel.x + PADDING, panel.y + 86, WIDTH - 2 * PADDING, 56)
        self.button(row, caption("Resume", 22, icons.play), self.shell.resume, PRIMARY)
        for text, action in (
            ("Restart", self.shell.restart),
            ("Back to title", self.shell.show_title),
            ("Quit", self.shell.quit),
        ):
            row = row._replace(y=row.bottom + GAP, height=44)
            self.button(row, caption(text), action)

    def back(self) -> None:
        self.shell.resume()
