"""The panel that ends a run."""

from collections.abc import Sequence
from dataclasses import dataclass

from nightcat import choices
from nightcat.ui import icons, lettering
from nightcat.ui.button import PRIMARY, caption
from nightcat.ui.canvas import Canvas, Sprite
from nightcat.ui.geometry import Rect
from nightcat.ui.ink import Drawing
from nightcat.ui.menu import Menu, Shell
from nightcat.ui.theme import CREAM, GAP, LILAC, MUTED, PADDING, PANEL, WELL, Paint

WIDTH, HEIGHT = 380.0, 346.0
EMBLEM = 132.0
DROP = 8.0
"""The panel sits a little low, to balance the emblem that rises from it."""


@dataclass(frozen=True)
class Verdict:
    heading: str
    paint: Paint
    emblem: Drawing
    remark: str
    figures: Sequence[tuple[str, str]]
    """Each a name and its value."""
    again: str
    """What the main button says."""


class Ending(Menu):
    shade = 0.4
    delay = 0.9

    def __init__(self, canvas: Canvas, shell: Shell, verdict: Verdict) -> None:
        self._verdict = verdict
        super().__init__(canvas, shell)

    def compose(self) -> None:
        verdict, inner = self._verdict, WIDTH - 2 * PADDING
        panel = Rect.around(self.canvas.rect.centre, WIDTH, HEIGHT).moved(0, DROP)
        sheet = self.canvas.sheet(WIDTH, HEIGHT, bleed=EMBLEM * 0.7)
        sheet.box(sheet.rect, PANEL)
        sheet.icon(verdict.emblem, (WIDTH / 2, -14), EMBLEM)
        sheet.text(verdict.heading, (WIDTH / 2, 72), 44, verdict.paint, "centre")
        sheet.text(
            lettering.fitted(verdict.remark, 16, inner), (WIDTH / 2, 112), 16, LILAC, "centre"
        )
        wells = Rect(PADDING, 136, inner, 62).columns([1] * len(verdict.figures), GAP)
        for well, (name, value) in zip(wells, verdict.figures, strict=True):
            sheet.box(well, WELL)
            sheet.text(name, (well.centre[0], well.y + 17), 13, MUTED, "centre")
            sheet.text(value, (well.centre[0], well.y + 41), 22, CREAM, "centre")
        Sprite(self, sheet, (panel.x, panel.y))

        row = Rect(panel.x + PADDING, panel.y + 214, inner, 56)
        self.button(row, caption(verdict.again, 22, icons.restart), self.shell.restart, PRIMARY)
        fresh, title = row._replace(y=row.bottom + GAP, height=42).columns((1, 1), GAP)
        self.button(fresh, caption("New maze", 16), lambda: self.shell.choose(choices.new_maze))
        self.button(title, caption("Back to title", 16), self.shell.show_title)

    def back(self) -> None:
        self.shell.show_title()
