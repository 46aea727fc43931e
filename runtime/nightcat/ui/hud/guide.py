"""The panel at the upper right, or across a narrow window: the objective, and the keys."""

from collections.abc import Sequence

from nightcat.sim.mode import Button
from nightcat.ui import font
from nightcat.ui.canvas import Canvas, Depth, Layer, Sprite
from nightcat.ui.geometry import Rect, is_narrow
from nightcat.ui.surface import Surface
from nightcat.ui.theme import GOLD, HUD_PANEL, LILAC, MARGIN
from nightcat.ui.widgets.action_buttons import button_key
from nightcat.ui.widgets.keycaps import draw_keys, width_of_keys

WIDTH, PADDING = 272.0, 14.0
STRIP_TOP = 68.0
"""In a narrow window it leaves room above it for one row of a game's own."""
OBJECTIVE_Y, ROWS_Y, ROW_PITCH, FOOT = 23.0, 53.0, 27.0, 24.0
OBJECTIVE_SIZE, OBJECTIVE_LEADING, WORD_SIZE = 15.0, 19.0, 13.0
WORD_GAP, HINT_GAP = 6.0, 16.0
"""After a word that joins two sets of keys, and between one hint and the next."""
TIGHTEST = 0.5
"""The gaps shrink to this share, before a hint is left out."""

Hints = list[tuple[list[str], str]]


class Guide(Layer):
    def __init__(self, canvas: Canvas, objective: str, buttons: Sequence[Button] = ()) -> None:
        """The keys of `buttons` take the place of Restart's."""
        self._objective = objective
        self._buttons = buttons
        super().__init__(canvas, Depth.HUD)

    def set_objective(self, objective: str) -> None:
        if objective != self._objective:
            self._objective = objective
            self.redraw()

    def follow_device(self) -> None:
        """For a game with buttons, which a gamepad calls by other names."""
        if self.canvas.device is not self._device:
            self.redraw()

    def draw(self) -> None:
        self._device = self.canvas.device
        window, rows = self.canvas.rect, self._rows()
        width = window.width - 2 * MARGIN if is_narrow(window) else WIDTH
        lines = font.wrapped(self._objective, OBJECTIVE_SIZE, width - 2 * PADDING, 2)
        extra = (len(lines) - 1) * OBJECTIVE_LEADING
        height = FOOT + extra + (ROWS_Y + (len(rows) - 1) * ROW_PITCH if rows else OBJECTIVE_Y)
        self.rect = Rect(window.right - MARGIN - WIDTH, MARGIN, WIDTH, height)
        if is_narrow(window):
            self.rect = Rect(MARGIN, STRIP_TOP, width, height)
        surface = self.canvas.panel(self.rect.width, height, HUD_PANEL)
        middle = (PADDING, OBJECTIVE_Y + extra / 2)
        surface.lines(lines, middle, OBJECTIVE_SIZE, OBJECTIVE_LEADING, GOLD)
        for number, versions in enumerate(rows):
            self._row(surface, ROWS_Y + extra + number * ROW_PITCH, versions)
        Sprite(self, surface, (self.rect.x, self.rect.y))

    def _rows(self) -> list[list[Hints]]:
        """A replay has none, as its own bar says what a viewer can do."""
        if self.canvas.watching or self.canvas.keyless:
            return []
        bindings = self.canvas.bindings
        first, second, keys = bindings.moves(0), bindings.moves(1), bindings.keys
        move, restart = (first, "Move"), ([keys["restart"]], "Restart")
        pause = ([keys["pause"]], "Pause")
        verbs = [([button_key(self.canvas, each.name)], each.label) for each in self._buttons]
        rest = [[*(verbs or [restart]), pause], verbs or [pause], [pause]]
        if is_narrow(self.canvas.rect):
            return [[*([move, *hints] for hints in rest[:2]), *rest[1:]]]
        return [[[(first, "or"), (second, "Move")], [move]], rest]

    def _row(self, surface: Surface, y: float, versions: list[Hints]) -> None:
        """Draw the first version that fits: a rebound key may have a long name."""
        for hints in versions:
            filled = sum(
                width_of_keys(self.canvas, keys) + font.width_of(word, WORD_SIZE)
                for keys, word in hints
            )
            gaps = [WORD_GAP if word == "or" else HINT_GAP for _, word in hints[:-1]]
            spare = self.rect.width - 2 * PADDING - filled
            if spare >= TIGHTEST * sum(gaps):
                x, share = PADDING, min(1.0, spare / sum(gaps)) if gaps else 1.0
                for (keys, word), gap in zip(hints, [*gaps, 0], strict=True):
                    x = draw_keys(surface, self.canvas, keys, x, y)
                    x = surface.text(word, (x, y), WORD_SIZE, LILAC).right + share * gap
                return
