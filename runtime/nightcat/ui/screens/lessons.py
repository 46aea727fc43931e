"""How to play: the player's own keys, then the game's lessons, on a page that waits to be read."""

from collections.abc import Sequence

from nightcat.ui import font
from nightcat.ui.canvas import Canvas
from nightcat.ui.geometry import Rect
from nightcat.ui.hud.messages import Message
from nightcat.ui.screens.page import HEADER, Page
from nightcat.ui.shell import Shell
from nightcat.ui.surface import Surface
from nightcat.ui.theme import CREAM, LILAC, TIGHT_GAP, WELL
from nightcat.ui.widgets.action_buttons import button_key
from nightcat.ui.widgets.keycaps import draw_keys, width_of_keys

WIDTH = 660.0
ROW, ROW_GAP, ICON, TEXT_X = 68.0, 6.0, 44.0, 68.0
SIZE, LEADING = 17.0, 1.25
KEYS_SIZE, KEYS_PITCH, KEYS_GAP, KEYS_PADDING = 15.0, 27.0, 16.0, 8.0

Phrase = tuple[str, Sequence[str]]
"""Some words, and the keys that follow them."""


class Lessons(Page):
    def __init__(self, canvas: Canvas, shell: Shell, lessons: Sequence[Message]) -> None:
        self._lessons = lessons
        super().__init__(canvas, shell)

    def compose(self) -> None:
        width, padding = self.width_up_to(WIDTH), self.padding
        well = Rect(padding, HEADER, width - 2 * padding, 0)
        controls = self._lines_of_keys(well.width - 2 * KEYS_PADDING)
        well = well._replace(height=len(controls) * KEYS_PITCH + 2 * KEYS_PADDING)
        count = len(self._lessons)
        room = self.canvas.rect.height - 2 * TIGHT_GAP - well.bottom - padding
        pitch = min(ROW * self.canvas.text_zoom + ROW_GAP, room / max(1, count))
        surface = self.headed_panel("How to play", width, well.bottom + count * pitch + padding)
        self._draw_keys(surface, well, controls)
        well = well._replace(y=well.bottom + ROW_GAP, height=pitch - ROW_GAP)
        size, paragraphs = self._fit(well.width - TEXT_X - 10, well.height - 4)
        for lesson, lines in zip(self._lessons, paragraphs, strict=True):
            surface.box(well, WELL)
            surface.icon(lesson.icon, (well.x + TEXT_X / 2, well.centre[1]), ICON)
            surface.lines(lines, (well.x + TEXT_X, well.centre[1]), size, size * LEADING, CREAM)
            well = well.moved(0, pitch)
        self.add_back_button(self.put_up(surface))

    def _lines_of_keys(self, room: float) -> list[list[Phrase]]:
        bindings, setup = self.canvas.bindings, self.shell.config.setup
        people = setup.players - setup.ai
        phrases: list[Phrase] = [("Move", bindings.moves(0)), ("or", bindings.moves(1))]
        if people > 1:
            phrases = [(f"Player {slot + 1}", bindings.moves(slot)) for slot in range(people)]
        buttons = self.shell.config.mode.buttons
        phrases += [(button.label, [button_key(self.canvas, button.name)]) for button in buttons]
        phrases += [(action.title(), [bindings.keys[action]]) for action in ("restart", "pause")]
        lines: list[list[Phrase]] = [[]]
        for phrase in phrases:
            if lines[-1] and self._width([*lines[-1], phrase]) > room:
                lines.append([])
            lines[-1].append(phrase)
        stick = ", mouse or touch" if self.canvas.settings.stick else ""
        return [*lines, [(f"Or steer by gamepad{stick}.", ())]]

    def _width(self, line: Sequence[Phrase]) -> float:
        return -KEYS_GAP + sum(
            font.width_of(words, KEYS_SIZE) + width_of_keys(self.canvas, keys) + KEYS_GAP
            for words, keys in line
        )

    def _draw_keys(self, surface: Surface, well: Rect, lines: Sequence[Sequence[Phrase]]) -> None:
        surface.box(well, WELL)
        for row, line in enumerate(lines):
            x = well.centre[0] - self._width(line) / 2
            y = well.y + KEYS_PADDING + (row + 0.5) * KEYS_PITCH
            for words, keys in line:
                x = surface.text(words, (x, y), KEYS_SIZE, LILAC).right + 6
                x = draw_keys(surface, self.canvas, keys, x, y) + KEYS_GAP - 6

    def _fit(self, width: float, height: float) -> tuple[float, list[list[str]]]:
        """The largest type, up to the player's size, in which nothing is cut."""
        size = SIZE * self.canvas.text_zoom
        while True:
            paragraphs = [font.wrapped(each.text, size, width, 99) for each in self._lessons]
            if all(len(lines) * size * LEADING <= height for lines in paragraphs):
                return size, paragraphs
            size *= 0.95
