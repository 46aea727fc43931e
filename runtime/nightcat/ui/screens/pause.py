"""The pause panel."""

from functools import partial

from msgspec.structs import replace

from nightcat.session import run_config
from nightcat.ui import icons
from nightcat.ui.canvas import Canvas, Sprite
from nightcat.ui.geometry import Rect
from nightcat.ui.screens.stage import is_tall
from nightcat.ui.shell import Shell
from nightcat.ui.theme import BUTTON, CANDLELIGHT, GAP, MARGIN, PADDING, PANEL
from nightcat.ui.widgets.button import PRIMARY, Face, caption
from nightcat.ui.widgets.menu import Menu

WIDTH, HEIGHT = 344.0, 334.0
SHADE = 0.5
WIDEST_CHART, TALLEST_CHART, CHART_PADDING = 640.0, 376.0, 10.0
CHART_PANEL = replace(PANEL, fill=(16, 11, 34, 255))
"""Solid, as it may lie over the HUD."""


class PauseMenu(Menu):
    def __init__(
        self, canvas: Canvas, shell: Shell, chart: Face | None = None, *, aside: bool = False
    ) -> None:
        """`aside` leaves the scene bright, and its middle uncovered: so it has no `chart`."""
        self._chart = None if aside else chart
        self._aside = aside
        self.shade = 0.0 if aside else SHADE
        super().__init__(canvas, shell)

    def compose(self) -> None:
        shell, panel = self.shell, Rect.around(self.canvas.rect.centre, WIDTH, HEIGHT)
        if self._aside:
            panel = panel._replace(x=self.canvas.rect.right - MARGIN - WIDTH)
        if self._chart:
            panel = self._add_chart(self._chart, panel)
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
            {"Back to title": shell.show_title, **shell.last_offer},
        ):
            row = row._replace(y=row.bottom + GAP, height=BUTTON)
            self.button_row(row, offers, 17)

    def back(self) -> None:
        self.shell.resume()

    def _add_chart(self, chart: Face, panel: Rect) -> Rect:
        """Beside the panel, or above it in a tall window. Gives the panel's new place."""
        room = self.canvas.rect.grown(-MARGIN)
        if is_tall(room):
            width, height = WIDTH, min(WIDEST_CHART, room.height - HEIGHT - GAP)
            panel = panel.moved(0, (height + GAP) / 2)
            corner = (panel.x, panel.y - GAP - height)
        else:
            width, height = min(WIDEST_CHART, room.width - WIDTH - GAP), TALLEST_CHART
            panel = panel.moved((width + GAP) / 2, 0)
            corner = (panel.x - GAP - width, room.centre[1] - height / 2)
        surface = self.canvas.panel(width, height, CHART_PANEL)
        chart(surface, surface.rect.grown(-CHART_PADDING))
        Sprite(self, surface, corner)
        return panel
