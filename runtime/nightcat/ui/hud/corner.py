"""The lower corners during play: the Restart and pause buttons, and a replay's progress."""

from nightcat.session.replay.drivers import Playback
from nightcat.sim.core import TICKS_PER_SECOND
from nightcat.ui import icons
from nightcat.ui.backend import BoxStyle
from nightcat.ui.canvas import Canvas, Depth, Layer, Sprite
from nightcat.ui.geometry import Rect
from nightcat.ui.theme import GOLD, HUD_PANEL, LILAC, MARGIN
from nightcat.ui.widgets.button import QUIET, caption
from nightcat.ui.widgets.keycaps import draw_keys, width_of_keys
from nightcat.ui.widgets.menu import Menu

WIDTH, HEIGHT = 160.0, 44.0
BAR_WIDTH, BAR_HEIGHT, PADDING = 156.0, 102.0, 12.0
KEYLESS_HEIGHT = 54.0
HINTS_Y, HINT_PITCH, WORD_ROOM = 60.0, 24.0, 40.0
TRACK, PLAYED = BoxStyle((176, 156, 255, 60), 3), BoxStyle(GOLD, 3)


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
            self.button(restart, caption("Skip", 16, icons.RIGHT), self.shell.skip_replay, QUIET)
        else:
            self.button(restart, caption("Restart", 16, icons.RESTART), self.shell.restart, QUIET)
        self.button(pause, caption("", 18, icons.PAUSE), self.shell.pause, QUIET, name="Pause")


class ReplayBar(Layer):
    """How much is left, and the keys that a viewer has."""

    def __init__(self, canvas: Canvas) -> None:
        self.playback: Playback | None = None
        self._shown: tuple[int, int] | None = None
        super().__init__(canvas, Depth.CONTROLS)

    def update(self, *, wanted: bool) -> None:
        shown = None
        if wanted and (playback := self.playback):
            shown = playback.game.tick // TICKS_PER_SECOND, playback.replay.ticks
        if shown != self._shown:
            self._shown = shown
            self.redraw()

    def draw(self) -> None:
        if self._shown is None:
            return
        seconds, total = self._shown[0], max(1, self._shown[1] // TICKS_PER_SECOND)
        height = KEYLESS_HEIGHT if self.canvas.keyless else BAR_HEIGHT
        surface = self.canvas.panel(BAR_WIDTH, height, HUD_PANEL)
        surface.text("Replay", (PADDING, 19), 17, GOLD)
        surface.text(f"{total - seconds} s left", (BAR_WIDTH - PADDING, 20), 13, LILAC, "right")
        track = Rect(PADDING, 35, BAR_WIDTH - 2 * PADDING, 6)
        surface.box(track, TRACK)
        surface.box(track._replace(width=max(track.height, track.width * seconds / total)), PLAYED)
        pause = self.canvas.bindings.keys["pause"]
        if width_of_keys(self.canvas, [pause]) > track.width - WORD_ROOM:
            pause = "escape"  # It pauses however the keys are bound.
        hints = () if self.canvas.keyless else (("enter", "Skip"), (pause, "Pause"))
        for row, (key, word) in enumerate(hints):
            y = HINTS_Y + row * HINT_PITCH
            surface.text(word, (draw_keys(surface, self.canvas, [key], PADDING, y), y), 13, LILAC)
        Sprite(self, surface, (MARGIN, self.canvas.rect.bottom - MARGIN - height))
