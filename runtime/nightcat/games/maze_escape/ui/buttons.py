"""The direction buttons, which steer the first player in a small or narrow window."""

from nightcat.games.maze_escape.ui.art import BADGES, colour_of
from nightcat.games.maze_escape.ui.layout import PAD_SIZE, is_small
from nightcat.sim.core import Command
from nightcat.ui import icons
from nightcat.ui.backend import CLEAR, BoxStyle
from nightcat.ui.canvas import Sprite
from nightcat.ui.geometry import Point, Rect, is_narrow
from nightcat.ui.theme import MARGIN
from nightcat.ui.widgets.button import PLAIN
from nightcat.ui.widgets.stick import Pad

KEY = PAD_SIZE / 3
WAYS = {(0, -1): icons.UP, (-1, 0): icons.LEFT, (0, 1): icons.DOWN, (1, 0): icons.RIGHT}
AT_REST = BoxStyle(PLAIN.hover, 12, (220, 208, 255, 110))
HELD = BoxStyle(CLEAR, 12, colour_of(0), border_width=3.5)


class DirectionButtons(Pad):
    """A finger may slide from one button to the next. Between two, it presses both."""

    @property
    def offered(self) -> bool:
        return is_small(self.canvas.size) or is_narrow(self.canvas.rect)

    def draw(self) -> None:
        self.rect = Rect(MARGIN, self.canvas.rect.bottom - MARGIN - PAD_SIZE, PAD_SIZE, PAD_SIZE)
        surface = self.canvas.surface(PAD_SIZE, PAD_SIZE)
        surface.icon(BADGES[0], surface.rect.centre, KEY * 0.6)
        keys = {
            way: Rect.around(surface.rect.centre, KEY, KEY).moved(way[0] * KEY, way[1] * KEY)
            for way in WAYS
        }
        for way, key in keys.items():
            surface.box(key, AT_REST)
            surface.icon(WAYS[way], key.centre, KEY / 2)
        Sprite(self, surface, (self.rect.x, self.rect.y))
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
