"""The level picker: a card, with a map, for each level that the game ships."""

import math
from functools import partial

from nightcat.ui import font, icons
from nightcat.ui.backend import ImageName
from nightcat.ui.canvas import Canvas
from nightcat.ui.geometry import Rect
from nightcat.ui.screens.page import BACK, HEADER, Page
from nightcat.ui.shell import Shell
from nightcat.ui.surface import Surface
from nightcat.ui.theme import CREAM, GOLD, LILAC, MUTED, PADDING, WELL
from nightcat.ui.widgets.button import CARD, caption
from nightcat.ui.widgets.thumbnail import describe, draw_thumbnail
from nightcat_maze.errors import UserError
from nightcat_maze.level import Level

WIDTH = 688.0
COLUMNS, ROWS = 3, 2
CARD_HEIGHT, CARD_GAP = 212.0, 14.0
CARD_WIDTH = (WIDTH - 2 * PADDING - (COLUMNS - 1) * CARD_GAP) / COLUMNS


class Picker(Page):
    def __init__(self, canvas: Canvas, shell: Shell, cover: ImageName | None = None) -> None:
        """A `cover` is drawn in place of every map."""
        self._cover = cover
        current = shell.config.setup.level
        self._levels = {slug: _read(shell, slug) for slug in shell.config.mode.levels}
        known = list(self._levels.values())
        self._page, focus = divmod(known.index(current) if current in known else 0, COLUMNS * ROWS)
        super().__init__(canvas, shell, focus)

    def compose(self) -> None:
        every, first = list(self._levels), self._page * COLUMNS * ROWS
        slugs = every[first : first + COLUMNS * ROWS]
        rows = min(ROWS, math.ceil(len(every) / COLUMNS))
        height = HEADER + rows * (CARD_HEIGHT + CARD_GAP) - CARD_GAP + PADDING
        panel = self.put_up(self.headed_panel("Choose a maze", WIDTH, height))

        for index, slug in enumerate(slugs):
            row, column = divmod(index, COLUMNS)
            beside = min(COLUMNS, len(slugs) - row * COLUMNS)
            x = panel.centre[0] + (column - (beside - 1) / 2) * (CARD_WIDTH + CARD_GAP)
            y = panel.y + HEADER + row * (CARD_HEIGHT + CARD_GAP)
            card = Rect(x - CARD_WIDTH / 2, y, CARD_WIDTH, CARD_HEIGHT)
            pick = partial(self.shell.open_level, slug)
            self.button(card, partial(self._draw_card, slug, first + index + 1), pick, CARD)
        if len(every) > len(slugs):
            more = BACK._replace(x=WIDTH - PADDING - BACK.width).moved(panel.x, panel.y)
            self.button(more, caption("More", 16, icons.RIGHT), self._turn_page)
        self.add_back_button(panel)

    def _turn_page(self) -> None:
        self._page = (self._page + 1) % math.ceil(len(self._levels) / (COLUMNS * ROWS))
        self.focus = 0
        self.redraw()

    def _draw_card(self, slug: str, number: int, surface: Surface, card: Rect) -> None:
        level = self._levels[slug]
        well = Rect(card.x + 8, card.y + 8, card.width - 16, 142)
        surface.box(well, WELL)
        if level and self._cover:
            surface.icon(self._cover, well.centre, well.height - 12)
        elif level:
            draw_thumbnail(surface, level, well.grown(-6))
        else:
            surface.icon(icons.WARNING, well.centre, 48)
        x, y, right = card.x + 14, well.bottom + 20, card.right - 12
        name_x = surface.text(str(number), (x, y), 17, GOLD).right + 7
        name = font.fitted(level.name if level else slug, 17, right - name_x)
        surface.text(name, (name_x, y), 17, CREAM if level else MUTED)
        details = describe(level) if level else "Cannot be read"
        surface.text(font.fitted(details, 13, right - x), (x, y + 21), 13, LILAC)


def _read(shell: Shell, slug: str) -> Level | None:
    """One broken file must not hide the others. Picking it says what is wrong."""
    try:
        return shell.read_level(slug)
    except UserError:
        return None
