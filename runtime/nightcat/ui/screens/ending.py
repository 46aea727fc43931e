"""The panel that ends a run. It stands aside, and each game's view frames its hero beside it."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial

from nightcat.session import run_config
from nightcat.ui import font, icons
from nightcat.ui.backend import ImageName, Paint
from nightcat.ui.canvas import Canvas, Sprite
from nightcat.ui.geometry import Rect
from nightcat.ui.screens.offers import Offer
from nightcat.ui.screens.results import draw_strip
from nightcat.ui.screens.stage import COLUMN, EMBLEM_RISE, ENDING_HEIGHT, ending_panel
from nightcat.ui.shell import Shell
from nightcat.ui.surface import Surface
from nightcat.ui.theme import BUTTON, CREAM, LILAC, MUTED, PANEL, TIGHT_GAP, WELL
from nightcat.ui.widgets.button import PRIMARY
from nightcat.ui.widgets.menu import Menu

PADDING, EMBLEM, MAIN_HEIGHT = 16.0, 100.0, 62.0
INNER = COLUMN - 2 * PADDING
FIGURES = Rect(PADDING, 118, INNER, 54)
STRIP = Rect(PADDING, FIGURES.bottom + TIGHT_GAP, INNER, 44)
"""For the medal and the record. Without them the panel is shorter."""


@dataclass(frozen=True)
class EndingContent:
    heading: str
    paint: Paint
    emblem: ImageName
    remark: str
    figures: Sequence[tuple[str, str]]
    """Each a name and its value."""
    again: str
    """What the button for another run of the same maze says, when it is the main one."""


Offers = tuple[Offer, dict[str, Callable[[], None]]]
"""The main way on, and the other one."""


class Ending(Menu):
    delay = 0.9

    def __init__(self, canvas: Canvas, shell: Shell, content: EndingContent) -> None:
        self._content = content
        self._main, self._other = self.offers(shell)
        super().__init__(canvas, shell)
        canvas.output.announce(f"{content.heading} {content.remark}")

    @property
    def hides_hud(self) -> bool:
        return not self.delay

    @property
    def has_strip(self) -> bool:
        return bool(self.shell.score_summary.par or self.shell.score_summary.best)

    def offers(self, shell: Shell) -> Offers:
        return _usual_offers(shell, self._content.again)

    def draw_results(self, surface: Surface) -> None:
        """In FIGURES and STRIP."""
        figures = self._content.figures
        wells = FIGURES.columns([1] * len(figures), TIGHT_GAP)
        for well, (name, value) in zip(wells, figures, strict=True):
            surface.box(well, WELL)
            surface.text(name, (well.centre[0], well.y + 15), 13, MUTED, "centre")
            size = font.size_to_fit(value, 20, well.width - 8)
            surface.text(value, (well.centre[0], well.y + 36), size, CREAM, "centre")
        if self.has_strip:
            draw_strip(surface, STRIP, self.shell.score_summary)

    def compose(self) -> None:
        shell, main = self.shell, self._main
        height = ENDING_HEIGHT - (0 if self.has_strip else STRIP.height + TIGHT_GAP)
        self.panel = panel = ending_panel(self.canvas.rect, height)
        surface = self.canvas.surface(COLUMN, height, bleed=EMBLEM_RISE + 8)
        self._draw_panel(surface)
        self.draw_results(surface)
        Sprite(self, surface, (panel.x, panel.y))

        row = Rect(panel.x + PADDING, panel.bottom - PADDING - BUTTON, INNER, BUTTON)
        above = row._replace(y=row.y - TIGHT_GAP - MAIN_HEIGHT, height=MAIN_HEIGHT)
        self.button(above, main.face(22), main.action, PRIMARY)
        offers = dict(self._other)
        if shell.score_summary.watchable:
            offers["Watch replay"] = shell.watch
        self.button_row(row, {**offers, "Back to title": self.back}, 15, TIGHT_GAP)

    def back(self) -> None:
        self.shell.show_title()

    def _draw_panel(self, surface: Surface) -> None:
        content, middle = self._content, COLUMN / 2
        surface.box(surface.rect, PANEL)
        surface.icon(content.emblem, (middle, EMBLEM / 2 - EMBLEM_RISE - 4), EMBLEM)
        surface.text(content.heading, (middle, 62), 38, content.paint, "centre")
        surface.text(font.fitted(content.remark, 16, INNER), (middle, 97), 16, LILAC, "centre")


def _usual_offers(shell: Shell, again: str) -> Offers:
    """A win leads somewhere new, and a loss to another try."""
    config = shell.config
    same = shell.retry if config.renews else shell.restart
    fresh = partial(shell.play, run_config.new_maze)
    # A level that the picker does not list is being tried out, and has nothing after it.
    later = None
    if shell.score_summary.won:
        later = [] if config.random else shell.library.after(config.setup.level, shell.best_of)
    if later is None:
        return Offer(again, "The same maze", same, icons.RESTART), {"New maze": fresh}
    if later and (level := later[0].level):
        onward = partial(shell.play_level, later[0].address)
        return Offer("Next level", level.name, onward, icons.PLAY), {"Same maze": same}
    note = "A different one, made at random" if config.random else "That was the last level"
    return Offer("New maze", note, fresh, icons.PLAY), {"Same maze": same}
