"""The pause panel."""

from functools import partial

from nightcat.session import run_config
from nightcat.ui import icons
from nightcat.ui.canvas import Canvas, Sprite
from nightcat.ui.geometry import Rect
from nightcat.ui.shell import Shell
from nightcat.ui.theme import BUTTON, CANDLELIGHT, GAP, MARGIN, PADDING, PANEL
from nightcat.ui.widgets.button import PRIMARY, caption
from nightcat.ui.widgets.menu import Menu

WIDTH, HEIGHT = 344.0, 334.0
SHADE = 0.5


class PauseMenu(Menu):
    def __init__(self, canvas: Canvas, shell: Shell, *, aside: bool = False) -> None:
        """`aside` leaves the scene bright, and its middle uncovered."""
        self._aside = aside
        self.shade = 0.0 if aside else SHADE
        super().__init__(canvas, shell)

    def compose(self) -> None:
        shell, panel = self.shell, Rect.around(self.canvas.rect.centre, WIDTH, HEIGHT)
        if self._aside:
            panel = panel._replace(x=self.canvas.rect.right - MARGIN - WIDTH)
        surface = self.canvas.panel(WIDTH, HEIGHT, PANEL)
        surface.text("Paused", (WIDTH / 2, 46), 38, CANDLELIGHT, "centre")
        Sprite(self, surface, (panel.x, panel.y))
        row = Rect(panel.x + PADDING, panel.y + 86, WIDTH - 2 * PADDING, 56)
        self.button(row, caption("Resume", 22, icons.PLAY), shell.resume, PRIMARY)
        again = {"Play this maze" if shell.watching else "Restart": shell.restart}
        if shell.config.renews and not shell.watching:
            again = {"Same maze": shell.retry, "New maze": partial(shell.play, run_config.new_maze)}
        for offers in (
            again,
            {"Settings": shell.show_settings, "How to play": shell.show_lessons},
            {"Back to title": shell.show_title, "Quit": shell.quit},
        ):
            row = row._replace(y=row.bottom + GAP, height=BUTTON)
            self.button_row(row, offers, 17)

    def back(self) -> None:
        self.shell.resume()
