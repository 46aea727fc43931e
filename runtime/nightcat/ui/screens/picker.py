"""The level picker: a card for each of the game's levels, with its map, idea and medal."""

import math
from functools import partial

from nightcat.session.library import Entry
from nightcat.ui import font, icons
from nightcat.ui.canvas import Canvas
from nightcat.ui.geometry import Rect
from nightcat.ui.screens.page import HEADER, Page
from nightcat.ui.screens.results import draw_medal
from nightcat.ui.screens.title_parts import random_mazes
from nightcat.ui.shell import Shell
from nightcat.ui.surface import Surface
from nightcat.ui.theme import BUTTON, CREAM, GAP, GOLD, LILAC, MUTED, ROSE, TIGHT_GAP, WELL
from nightcat.ui.widgets.button import CARD, caption
from nightcat.ui.widgets.thumbnail import describe, draw_thumbnail
from nightcat.ui.words import timed, without_commands
from nightcat_maze.problems import LevelError

WIDTH, PER_PAGE = 860.0, 6
TALLEST_CARD, PLAIN_CARD = 132.0, 104.0
"""The type on a card is measured for a plain one, and grows or shrinks with it."""
PICTURE_SHARE, TEXT_WIDTH = 0.3, 215.0
NOTE_SIZE, NOTE_LINES, MEDAL = 13.0, 2, 34.0
PAGER_WIDTH = 96.0


class Picker(Page):
    def __init__(self, canvas: Canvas, shell: Shell) -> None:
        current = shell.config.setup.level
        self._card = shell.card_of(current.mode)
        self._entries = shell.library.of_game(current.mode)
        place = next((i for i, each in enumerate(self._entries) if each.holds(current)), 0)
        self._page, focus = divmod(place, PER_PAGE)
        self._pages = math.ceil(len(self._entries) / PER_PAGE)
        super().__init__(canvas, shell, focus)

    def compose(self) -> None:
        count, padding = min(PER_PAGE, len(self._entries)), self.padding
        columns, gap = (1, TIGHT_GAP) if self.narrow or count == 1 else (2, GAP)
        width = self.width_up_to(WIDTH if columns > 1 else WIDTH * 0.6)
        rows = max(1, math.ceil(count / columns))
        # A campaign's title has no room for the random mazes, so they are here.
        randoms = random_mazes(self.shell) if self.shell.config.mode.campaign else {}
        frame = HEADER + padding - gap + (BUTTON + gap) * ((self._pages > 1) + bool(randoms))
        pitch = min(TALLEST_CARD + gap, (self.canvas.rect.height - 2 * TIGHT_GAP - frame) / rows)
        surface = self.headed_panel("Choose a maze", width, frame + rows * pitch)
        foot = Rect(padding, HEADER + rows * pitch, width - 2 * padding, BUTTON)
        if self._pages > 1:
            page = f"Page {self._page + 1} of {self._pages}"
            surface.text(page, (foot.x + 8, foot.centre[1]), 15, MUTED)
        panel = self.put_up(surface)

        foot, first = foot.moved(panel.x, panel.y), self._page * PER_PAGE
        cards = foot._replace(y=panel.y + HEADER, height=pitch - gap).columns([1] * columns, gap)
        for index, entry in enumerate(self._shown()):
            row, column = divmod(index, columns)
            face = partial(self._draw_card, entry, first + index + 1)
            pick = partial(self.shell.open_level, entry.address)
            self.button(cards[column].moved(0, row * pitch), face, pick, CARD)
        if self._pages > 1:
            more = foot._replace(x=foot.right - PAGER_WIDTH, width=PAGER_WIDTH)
            earlier = more._replace(x=more.x - TIGHT_GAP - BUTTON, width=BUTTON)
            turn_back = partial(self._turn_page, -1)
            self.button(earlier, caption("", 16, icons.LEFT), turn_back, name="Previous page")
            self.button(more, caption("More", 16, icons.RIGHT), partial(self._turn_page, 1))
        if randoms:
            self.button_row(foot._replace(y=panel.bottom - padding - BUTTON), randoms, 16, gap)
        self.add_back_button(panel)

    def _shown(self) -> list[Entry]:
        return self._entries[self._page * PER_PAGE :][:PER_PAGE]

    def _turn_page(self, step: int) -> None:
        """The focus stays on the button, so that each press turns another page."""
        self._page = (self._page + step) % self._pages
        self.focus = len(self._shown()) + (step > 0)
        self.redraw()

    def _draw_card(self, entry: Entry, number: int, surface: Surface, card: Rect) -> None:
        level = entry.level
        well = card.grown(-7)._replace(width=card.width * PICTURE_SHARE)
        self._draw_picture(entry, surface, well)
        x, right = well.right + 10, card.right - 8
        unit = min(card.height / PLAIN_CARD, (right - x) / TEXT_WIDTH) ** 0.5
        best = self.shell.best_of(level) if level else None
        details = describe(level, self._card.prizes) if level else "Cannot be read"
        details += f" · {timed(best.seconds)}" if best else ""
        note = level.idea if level else _cause(entry)
        lines = font.wrapped(note, NOTE_SIZE * unit, right - x, NOTE_LINES)
        rows = [(line, LILAC) for line in lines if line]
        rows.append((details, MUTED if level else ROSE))
        if not entry.shipped:
            # Its file tells it from another of the same title, and is what to delete.
            rows.append((entry.path.name, MUTED))
        pitch = min(18 * unit, (card.height - 34) / len(rows))
        y = card.centre[1] - len(rows) * pitch / 2 - 2
        name_x = surface.text(str(number), (x, y), 17 * unit, GOLD).right + 7
        name = font.fitted(level.name if level else entry.name, 17 * unit, right - MEDAL - name_x)
        surface.text(name, (name_x, y), 17 * unit, CREAM if level else MUTED)
        for row, (text, paint) in enumerate(rows, start=1):
            line = font.fitted(text, NOTE_SIZE * unit, right - x)
            surface.text(line, (x, y + 5 + row * pitch), NOTE_SIZE * unit, paint)
        if level and self.shell.config.mode.par_seconds:
            draw_medal(surface, best, (right - MEDAL / 2, card.y + 5 + MEDAL / 2), MEDAL)

    def _draw_picture(self, entry: Entry, surface: Surface, well: Rect) -> None:
        surface.box(well, WELL)
        room = well.grown(-5)
        if not entry.level:
            surface.icon(icons.WARNING, room.centre, 40)
        elif self._card.cover:
            surface.icon(self._card.cover, room.centre, min(room.width, room.height))
        else:
            draw_thumbnail(surface, entry.level, room)


def _cause(entry: Entry) -> str:
    """Its beginning. Picking the card says it all."""
    fault = entry.fault
    cause = fault.problems[0].placed_message if isinstance(fault, LevelError) else str(fault)
    return without_commands(cause)
