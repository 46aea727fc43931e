"""The on-screen stick, for a mouse or a finger."""

import math

from nightcat.sim.core import STAND, Command
from nightcat.ui import icons
from nightcat.ui.canvas import Canvas, Sprite
from nightcat.ui.geometry import Point, Rect
from nightcat.ui.ink import Ink
from nightcat.ui.pad import Pad
from nightcat.ui.theme import MARGIN

SIZE = 108.0
KNOB = 48.0
TRAVEL = 32.0
DEAD_ZONE = 7.0
SPRING_SECONDS = 0.05


def stick_rect(canvas: Canvas) -> Rect:
    return Rect(MARGIN, canvas.rect.bottom - MARGIN - SIZE, SIZE, SIZE)


def _base(ink: Ink) -> None:
    ink.oval((50, 50), 49, 49, ((24, 17, 46, 190), (12, 9, 26, 200)))
    ink.arc((50, 50), 48.4, (0, 360), 1.3, ((176, 156, 255, 120), (176, 156, 255, 50)))


def _knob(ink: Ink) -> None:
    ink.oval((50, 54), 45, 45, (52, 40, 92, 255))
    ink.oval((50, 47), 45, 44, ((190, 176, 236, 255), (122, 104, 186, 255)))
    ink.oval((50, 47), 29, 28, ((124, 106, 186, 255), (166, 150, 220, 255)))


class Stick(Pad):
    def __init__(self, canvas: Canvas) -> None:
        self._offset: Point = (0.0, 0.0)
        super().__init__(canvas)

    def draw(self) -> None:
        self.rect = stick_rect(self.canvas)
        sheet = self.canvas.icon(_base, SIZE)
        middle, reach = SIZE / 2, SIZE * 0.365
        for icon, x, y in (
            (icons.left, -1, 0),
            (icons.right, 1, 0),
            (icons.up, 0, -1),
            (icons.down, 0, 1),
        ):
            sheet.icon(icon, (middle + x * reach, middle + y * reach), 15)
        Sprite(self, sheet, (self.rect.x, self.rect.y))
        self._knob = Sprite(self, self.canvas.icon(_knob, KNOB))
        self._place_knob()

    def drag(self, at: Point) -> None:
        """Past the dead zone it gives full speed, as a key does."""
        self.held = True
        x, y = at[0] - self.rect.centre[0], at[1] - self.rect.centre[1]
        pull = math.hypot(x, y)
        self.command = Command(x / pull, y / pull) if pull > DEAD_ZONE else STAND
        shown = TRAVEL / max(pull, TRAVEL)
        self._offset = (x * shown, y * shown)
        self._place_knob()

    def update(self, dt: float, *, wanted: bool) -> None:
        super().update(dt, wanted=wanted)
        if not self.held and any(self._offset):
            left = math.exp(-dt / SPRING_SECONDS) if math.hypot(*self._offset) > 0.5 else 0.0
            self._offset = (self._offset[0] * left, self._offset[1] * left)
            self._place_knob()

    def _place_knob(self) -> None:
        self._knob.place(self.rect.moved(*self._offset).centre)
