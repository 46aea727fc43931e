"""The panel at the upper right: the objective, and the keys."""

from nightcat.controls import KEY_SETS, RESTART_KEY
from nightcat.ui import icons, lettering
from nightcat.ui.canvas import Canvas, Depth, Layer, Sprite
from nightcat.ui.geometry import Rect
from nightcat.ui.ink import Drawing
from nightcat.ui.sheet import Sheet
from nightcat.ui.theme import CREAM, GOLD, HUD_PANEL, KEYCAP, LILAC, MARGIN

WIDTH, HEIGHT, PADDING = 272.0, 104.0, 14.0
OBJECTIVE_SIZE = 15.0
KEY, KEY_GAP = 19.0, 2.5
ARROWS = (icons.up, icons.left, icons.down, icons.right)


class Guide(Layer):
    def __init__(self, canvas: Canvas, objective: str) -> None:
        self._objective = objective
        super().__init__(canvas, Depth.HUD)

    def set_objective(self, objective: str) -> None:
        if objective != self._objective:
            self._objective = objective
            self.redraw()

    def draw(self) -> None:
        sheet = self.canvas.panel(WIDTH, HEIGHT, HUD_PANEL)
        objective = lettering.fitted(self._objective, OBJECTIVE_SIZE, WIDTH - 2 * PADDING)
        sheet.text(objective, (PADDING, 23), OBJECTIVE_SIZE, GOLD)
        x = _keys(sheet, [self._name(key) for key in KEY_SETS[0]], PADDING, 53)
        x = sheet.text("or", (x, 53), 13, LILAC).right + 6
        sheet.text("Move", (_keys(sheet, list(ARROWS), x, 53), 53), 13, LILAC)
        x = _keys(sheet, [self._name(RESTART_KEY)], PADDING, 80)
        x = sheet.text("Restart", (x, 80), 13, LILAC).right + 16
        sheet.text("Pause", (_keys(sheet, ["Esc"], x, 80), 80), 13, LILAC)
        self.rect = Rect(self.canvas.rect.right - MARGIN - WIDTH, MARGIN, WIDTH, HEIGHT)
        Sprite(self, sheet, (self.rect.x, self.rect.y))

    def _name(self, key: str) -> str:
        return self.canvas.key_names.get(key, key).upper()


def _keys(sheet: Sheet, faces: list[str | Drawing], x: float, y: float) -> float:
    """Draw a row of keys, and say where the words after it begin."""
    for face in faces:
        width = max(KEY, lettering.width_of(face, 12) + 8) if isinstance(face, str) else KEY
        key = Rect(x, y - KEY / 2, width, KEY)
        sheet.box(key, KEYCAP)
        if isinstance(face, str):
            sheet.text(face, key.centre, 12, CREAM, "centre")
        else:
            sheet.icon(face, key.centre, 12)
        x += width + KEY_GAP
    return x + 4
