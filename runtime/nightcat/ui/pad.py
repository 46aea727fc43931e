"""What any on-screen way of steering has in common."""

from nightcat.sim.core import STAND
from nightcat.ui.canvas import Canvas, Depth, Layer
from nightcat.ui.easing import toward
from nightcat.ui.geometry import Point, Rect

RESTING_OPACITY = 0.7
FADE_SECONDS = 0.25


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
