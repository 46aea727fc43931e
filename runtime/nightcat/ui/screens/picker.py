"""The level picker: a card, with a map, for each of the game's levels."""

import math
from functools import partial

from nightcat.session.library import Entry
from nightcat.ui import font, icons
from nightcat.ui.backend import ImageName
from nightcat.ui.canvas import Canvas
from nightcat.ui.geometry import Rect
from nightcat.ui.screens.page import BACK, HEADER, Page
from nightcat.ui.shell import Shell
from nightcat.ui.surface import Surface
from nightcat.ui.theme import CREAM, GOLD, LILAC, MUTED, PADDING, ROSE, WELL
from nightcat.ui.widgets.button import CARD, caption
from nightcat.ui.widgets.thumbnail import describe, draw_thumbnail
from nightcat_maze.problems import LevelError

WIDTH = 688.0
COLUMNS, ROWS = 3, 2
PER_PAGE = COLUMNS * ROWS
CARD_WIDTH, CARD_HEIGHT, CARD_GAP = 204.0, 236.0, 14.0
"""What is on a card is measured for one of this size."""
WELL_HEIGHT, FILE_HEIGHT = 134.0, 16.0
NOTE_SIZE, NOTE_PITCH, NOTE_LINES = 12.0, 15.0, 2
PAGE_NUMBER_ROOM = 8.0
TALL_WINDOW = 1260.0
"""From this height, which a phone has, there is room for fewer columns of larger cards."""


class Picker(Page):
    def __init__(self, canvas: Canvas, shell: Shell, cover: ImageName | None = None) -> None:
        """A `cover` is drawn in place of every map."""
        self._cover = cover
        current = shell.config.setup.level
        self._entries = shell.library.of_game(current.mode)
        known = [(each.level, each.level and each.level.pack) for each in self._entries]
        wanted = current, current.pack
        self._page, focus = divmod(known.index(wanted) if wanted in known else 0, PER_PAGE)
        self._pages = math.ceil(len(self._entries) / PER_PAGE)
        super().__init__(canvas, shell, focus)

    def compose(self) -> None:
        columns = ROWS if self.canvas.rect.height >= TALL_WINDOW else COLUMNS
        width = (WIDTH - 2 * PADDING - (columns - 1) * CARD_GAP) / columns
        height = CARD_HEIGHT * width / CARD_WIDTH
        rows = math.ceil(min(PER_PAGE, len(self._entries)) / columns)
        top = HEADER + (PAGE_NUMBER_ROOM if self._pages > 1 else 0)
        surface = self.headed_panel(
            "Choose a maze", WIDTH, top + rows * (height + CARD_GAP) - CARD_GAP + PADDING
        )
        if self._pages > 1:
            page = f"Page {self._page + 1} of {self._pages}"
            surface.text(page, (WIDTH / 2, top - 16), 13, MUTED, "centre")
        panel = self.put_up(surface)

        first, shown = self._page * PER_PAGE, self._shown()
        for index, entry in enumerate(shown):
            row, column = divmod(index, columns)
            beside = min(columns, len(shown) - row * columns)
            x = panel.centre[0] + (column - (beside - 1) / 2) * (width + CARD_GAP)
            card = Rect(x - width / 2, panel.y + top + row * (height + CARD_GAP), width, height)
            pick = partial(self.shell.open_level, entry.address)
            self.button(card, partial(self._draw_card, entry, first + index + 1), pick, CARD)
        if self._pages > 1:
            more = BACK._replace(x=WIDTH - PADDING - BACK.width).moved(panel.x, panel.y)
            earlier = more._replace(x=more.x - 8 - more.height, width=more.height)
            turn_back = partial(self._turn_page, -1)
            self.button(earlier, caption("", 16, icons.LEFT), turn_back, name="Previous page")
            self.button(more, caption("More", 16, icons.RIGHT), partial(self._turn_page, 1))
        self.add_back_button(panel)

    def _shown(self) -> list[Entry]:
        return self._entries[self._page * PER_PAGE :][:PER_PAGE]

    def _turn_page(self, step: int) -> None:
        """The focus stays on the button, so that each press turns another page."""
        self._page = (self._page + step) % self._pages
        self.focus = len(self._shown()) + (step > 0)
        self.redraw()

    def _draw_card(self, entry: Entry, number: int, surface: Surface, card: Rect) -> None:
        level, unit = entry.level, card.width / CARD_WIDTH
        well = card.grown(-8 * unit)._replace(height=WELL_HEIGHT * unit)
        self._draw_well(entry, surface, well, unit)
        x, y, right = card.x + 14 * unit, well.bottom + 17 * unit, card.right - 10 * unit
        name_x = surface.text(str(number), (x, y), 17 * unit, GOLD).right + 7 * unit
        name = font.fitted(level.name if level else entry.name, 17 * unit, right - name_x)
        surface.text(name, (name_x, y), 17 * unit, CREAM if level else MUTED)
        details = font.fitted(describe(level) if level else "Cannot be read", 13 * unit, right - x)
        surface.text(details, (x, y + 20 * unit), 13 * unit, MUTED if level else ROSE)
        note = level.idea if level else _cause(entry)
        lines = font.wrapped(note, NOTE_SIZE * unit, right - x, NOTE_LINES)
        for row, line in enumerate(filter(None, lines)):
            surface.text(line, (x, y + (38 + row * NOTE_PITCH) * unit), NOTE_SIZE * unit, LILAC)

    def _draw_well(self, entry: Entry, surface: Surface, well: Rect, unit: float) -> None:
        surface.box(well, WELL)
        room = well.grown(-6 * unit)
        if not entry.shipped:
            # Its file tells it from another of the same title, and is what to delete.
            room = room._replace(height=room.height - FILE_HEIGHT * unit)
            file = font.fitted(entry.path.name, 11 * unit, room.width)
            surface.text(
                file, (room.centre[0], room.bottom + 11 * unit), 11 * unit, MUTED, "centre"
            )
        if not entry.level:
            surface.icon(icons.WARNING, room.centre, 48 * unit)
        elif self._cover:
            surface.icon(self._cover, room.centre, room.height)
        else:
            draw_thumbnail(surface, entry.level, room)


def _cause(entry: Entry) -> str:
    """Its beginning. Picking the card says it all."""
    fault = entry.fault
    return fault.problems[0].placed_message if isinstance(fault, LevelError) else str(fault)
