"""The panel that ends a run."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial

from nightcat.session import run_config
from nightcat.ui import font, icons
from nightcat.ui.backend import ImageName, Paint
from nightcat.ui.canvas import Canvas, Sprite
from nightcat.ui.geometry import Rect
from nightcat.ui.screens.results import draw_strip
from nightcat.ui.shell import Shell
from nightcat.ui.theme import CREAM, GAP, LILAC, MUTED, PADDING, PANEL, WELL
from nightcat.ui.widgets.button import PRIMARY, caption
from nightcat.ui.widgets.menu import Menu

WIDTH, HEIGHT = 444.0, 346.0
STRIP = Rect(PADDING, 206, WIDTH - 2 * PADDING, 48)
"""For the medal and the record. The panel grows downward to hold it."""
EMBLEM = 132.0
DROP = 8.0
"""The panel sits a little low, to balance the emblem that rises from it."""


@dataclass(frozen=True)
class EndingContent:
    heading: str
    paint: Paint
    emblem: ImageName
    remark: str
    figures: Sequence[tuple[str, str]]
    """Each a name and its value."""
    again: str
    """What the main button says."""


class Ending(Menu):
    shade = 0.4
    delay = 0.9

    def __init__(self, canvas: Canvas, shell: Shell, content: EndingContent) -> None:
        self._content = content
        super().__init__(canvas, shell)
        canvas.output.announce(f"{content.heading} {content.remark}")

    def compose(self) -> None:
        content, inner = self._content, WIDTH - 2 * PADDING
        panel = Rect.around(self.canvas.rect.centre, WIDTH, HEIGHT).moved(0, DROP)
        score_summary = self.shell.score_summary
        extra = STRIP.height + 10 if score_summary.par or score_summary.best else 0
        surface = self.canvas.surface(WIDTH, HEIGHT + extra, bleed=EMBLEM * 0.7)
        surface.box(surface.rect, PANEL)
        surface.icon(content.emblem, (WIDTH / 2, -14), EMBLEM)
        surface.text(content.heading, (WIDTH / 2, 72), 44, content.paint, "centre")
        surface.text(font.fitted(content.remark, 16, inner), (WIDTH / 2, 112), 16, LILAC, "centre")
        wells = Rect(PADDING, 136, inner, 62).columns([1] * len(content.figures), GAP)
        for well, (name, value) in zip(wells, content.figures, strict=True):
            surface.box(well, WELL)
            surface.text(name, (well.centre[0], well.y + 17), 13, MUTED, "centre")
            size = font.size_to_fit(value, 22, well.width - 8)
            surface.text(value, (well.centre[0], well.y + 41), size, CREAM, "centre")
        if extra:
            draw_strip(surface, STRIP, score_summary)
        Sprite(self, surface, (panel.x, panel.y))

        row = Rect(panel.x + PADDING, panel.y + 214 + extra, inner, 56)
        self.button(row, caption(content.again, 22, icons.RESTART), self.shell.restart, PRIMARY)
        row = row._replace(y=row.bottom + GAP, height=42)
        self.button_row(row, self._offers(watchable=score_summary.watchable), 16)

    def _offers(self, *, watchable: bool) -> dict[str, Callable[[], None]]:
        shell = self.shell
        offers: dict[str, Callable[[], None]] = {}
        if shell.config.renews:
            offers["Same maze"] = shell.retry
        else:
            offers["New maze"] = partial(shell.choose, run_config.new_maze)
        if watchable:
            offers["Watch replay"] = shell.watch
        return {**offers, "Back to title": shell.show_title}

    def back(self) -> None:
        self.shell.show_title()
