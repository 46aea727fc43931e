"""The panel at the upper right: the objective, and the keys."""

from nightcat.ui import font
from nightcat.ui.canvas import Canvas, Depth, Layer, Sprite
from nightcat.ui.geometry import Rect
from nightcat.ui.surface import Surface
from nightcat.ui.theme import GOLD, HUD_PANEL, LILAC, MARGIN
from nightcat.ui.widgets.keycaps import draw_keys, width_of_keys

WIDTH, HEIGHT, PADDING = 272.0, 104.0, 14.0
OBJECTIVE_SIZE, WORD_SIZE = 15.0, 13.0
WORD_GAP, HINT_GAP = 6.0, 16.0
"""After a word that joins two sets of keys, and between one hint and the next."""


class Guide(Layer):
    def __init__(self, canvas: Canvas, objective: str) -> None:
        self._objective = objective
        super().__init__(canvas, Depth.HUD)

    def set_objective(self, objective: str) -> None:
        if objective != self._objective:
            self._objective = objective
            self.redraw()

    def draw(self) -> None:
        surface = self.canvas.panel(WIDTH, HEIGHT, HUD_PANEL)
        objective = font.fitted(self._objective, OBJECTIVE_SIZE, WIDTH - 2 * PADDING)
        surface.text(objective, (PADDING, 23), OBJECTIVE_SIZE, GOLD)
        bindings = self.canvas.bindings
        first, second, keys = bindings.moves(0), bindings.moves(1), bindings.keys
        self._row(surface, 53, [(first, "or"), (second, "Move")], [(first, "Move")])
        restart, pause = ([keys["restart"]], "Restart"), ([keys["pause"]], "Pause")
        self._row(surface, 80, [restart, pause], [pause])
        self.rect = Rect(self.canvas.rect.right - MARGIN - WIDTH, MARGIN, WIDTH, HEIGHT)
        Sprite(self, surface, (self.rect.x, self.rect.y))

    def _row(self, surface: Surface, y: float, *versions: list[tuple[list[str], str]]) -> None:
        """Draw the first version that fits: a rebound key may have a long name."""
        for hints in versions:
            width = sum(
                width_of_keys(self.canvas, keys) + font.width_of(word, WORD_SIZE) + _gap(word)
                for keys, word in hints
            )
            if PADDING + width - HINT_GAP + WORD_GAP <= WIDTH:
                x = PADDING
                for keys, word in hints:
                    x = draw_keys(surface, self.canvas, keys, x, y)
                    x = surface.text(word, (x, y), WORD_SIZE, LILAC).right + _gap(word)
                return


def _gap(word: str) -> float:
    return WORD_GAP if word == "or" else HINT_GAP
