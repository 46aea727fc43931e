"""The direction buttons, which steer the first player in a small window."""

from nightcat.games.maze_escape.ui.art import badge, colour_of
from nightcat.games.maze_escape.ui.layout import PAD_SIZE, is_small
from nightcat.sim.core import Command
from nightcat.ui import icons
from nightcat.ui.button import PLAIN
from nightcat.ui.canvas import Sprite
from nightcat.ui.geometry import Point, Rect
from nightcat.ui.pad import Pad
from nightcat.ui.theme import CLEAR, MARGIN, Surface

KEY = PAD_SIZE / 3
WAYS = {(0, -1): icons.up, (-1, 0): icons.left, (0, 1): icons.down, (1, 0): icons.right}
AT_REST = Surface(PLAIN.hover, 12, (220, 208, 255, 110))
HELD = Surface(CLEAR, 12, colour_of(0), border_width=3.5)


class DirectionButtons(Pad):
    """A finger may slide from one button to the next. Between two, it presses both."""

    @property
    def offered(self) -> bool:
        return is_small(self.canvas.size)

    def draw(self) -> None:
        self.rect = Rect(MARGIN, self.canvas.rect.bottom - MARGIN - PAD_SIZE, PAD_SIZE, PAD_SIZE)
        sheet = self.canvas.sheet(PAD_SIZE, PAD_SIZE)
        sheet.icon(badge(0), sheet.rect.centre, KEY * 0.6)
        keys = {
            way: Rect.around(sheet.rect.centre, KEY, KEY).moved(way[0] * KEY, way[1] * KEY)
            for way in WAYS
        }
        for way, key in keys.items():
            sheet.box(key, AT_REST)
            sheet.icon(WAYS[way], key.centre, KEY / 2)
        Sprite(self, sheet, (self.rect.x, self.rect.y))
        ring = self.canvas.panel(KEY, KEY, HELD)
        self._rings = {
            way: Sprite(self, ring, (self.rect.x + key.x, self.rect.y + key.y))
            for way, key in keys.items()
        }
        self._light()

    def drag(self, at: Point) -> None:
        self.held = True
        x, y = at[0] - self.rect.centre[0], at[1] - self.rect.centre[1]
        self.command = Command(*((off > KEY / 2) - (off < -KEY / 2) for off in (x, y)))
        self._light()

    def let_go(self) -> None:
        super().let_go()
        self._light()

    def _light(self) -> None:
        for (east, south), ring in self._rings.items():
            ring.fade(float(east * self.command.x + south * self.command.z > 0))
