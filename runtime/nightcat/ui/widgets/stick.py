"""Steering by mouse or finger: the stick, and what it shares with a game's own controls."""

import math

from nightcat.sim.core import STAND, Command
from nightcat.ui import icons
from nightcat.ui.canvas import Canvas, Depth, Layer, Sprite
from nightcat.ui.easing import toward
from nightcat.ui.geometry import Point, Rect
from nightcat.ui.theme import MARGIN

RESTING_OPACITY = 0.7
FADE_SECONDS = 0.25
SIZE = 108.0
KNOB = 48.0
TRAVEL = 32.0
DEAD_ZONE = 7.0
SPRING_SECONDS = 0.05


class Pad(Layer):
    """Steers the first player. A subclass sets `rect` in `draw`, and `command` in `drag`."""

    rect: Rect

    def __init__(self, canvas: Canvas) -> None:
        self.held = False
        self.command = STAND
        super().__init__(canvas, Depth.CONTROLS)
        self.fade(0)

    @property
    def offered(self) -> bool:
        """Whether it suits this window."""
        return True

    def drag(self, at: Point) -> None:
        """The pointer is down here, having gone down inside `rect`. Sets `held`."""
        raise NotImplementedError

    def let_go(self) -> None:
        self.held = False
        self.command = STAND

    def update(self, dt: float, *, wanted: bool) -> None:
        opacity = (1.0 if self.held else RESTING_OPACITY) if wanted else 0.0
        self.fade(toward(self.opacity, opacity, dt / FADE_SECONDS))


def stick_rect(canvas: Canvas) -> Rect:
    return Rect(MARGIN, canvas.rect.bottom - MARGIN - SIZE, SIZE, SIZE)


class Stick(Pad):
    def __init__(self, canvas: Canvas) -> None:
        self._offset: Point = (0.0, 0.0)
        super().__init__(canvas)

    def draw(self) -> None:
        self.rect = stick_rect(self.canvas)
        surface = self.canvas.icon("stick_base", SIZE)
        middle, reach = SIZE / 2, SIZE * 0.365
        for icon, x, y in (
            (icons.LEFT, -1, 0),
            (icons.RIGHT, 1, 0),
            (icons.UP, 0, -1),
            (icons.DOWN, 0, 1),
        ):
            surface.icon(icon, (middle + x * reach, middle + y * reach), 15)
        Sprite(self, surface, (self.rect.x, self.rect.y))
        self._knob = Sprite(self, self.canvas.icon("stick_knob", KNOB))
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
