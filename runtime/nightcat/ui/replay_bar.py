"""Says that this is a replay, and how far through it is."""

from nightcat.session.replay.drivers import Playback
from nightcat.sim.core import TICKS_PER_SECOND
from nightcat.ui.canvas import Canvas, Depth, Layer, Sprite
from nightcat.ui.geometry import Rect
from nightcat.ui.theme import GOLD, HUD_PANEL, LILAC, MARGIN, Surface

WIDTH, HEIGHT, PADDING = 150.0, 52.0, 12.0
TRACK, PLAYED = Surface((176, 156, 255, 60), 3), Surface(GOLD, 3)


class ReplayBar(Layer):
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
        sheet = self.canvas.panel(WIDTH, HEIGHT, HUD_PANEL)
        sheet.text("Replay", (PADDING, 19), 17, GOLD)
        sheet.text(f"{total - seconds} s left", (WIDTH - PADDING, 20), 13, LILAC, "right")
        track = Rect(PADDING, 35, WIDTH - 2 * PADDING, 6)
        sheet.box(track, TRACK)
        sheet.box(track._replace(width=max(track.height, track.width * seconds / total)), PLAYED)
        Sprite(self, sheet, (MARGIN, self.canvas.rect.bottom - MARGIN - HEIGHT))
