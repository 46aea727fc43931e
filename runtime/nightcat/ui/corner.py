"""The Restart and pause buttons that stay on screen during play."""

from nightcat.ui import icons
from nightcat.ui.button import QUIET, caption
from nightcat.ui.canvas import Canvas, Depth
from nightcat.ui.geometry import Rect
from nightcat.ui.menu import Menu
from nightcat.ui.theme import MARGIN

WIDTH, HEIGHT = 160.0, 44.0


def corner_rect(canvas: Canvas) -> Rect:
    return Rect(
        canvas.rect.right - MARGIN - WIDTH, canvas.rect.bottom - MARGIN - HEIGHT, WIDTH, HEIGHT
    )


class CornerButtons(Menu):
    depth = Depth.CONTROLS
    takes_keys = False

    def compose(self) -> None:
        restart, pause = corner_rect(self.canvas).columns((108, 44), gap=8)
        if self.shell.watching:
            self.button(restart, caption("Skip", 16, icons.right), self.shell.skip_replay, QUIET)
        else:
            self.button(restart, caption("Restart", 16, icons.restart), self.shell.restart, QUIET)
        self.button(pause, caption("", 18, icons.pause), self.shell.pause, QUIET)
