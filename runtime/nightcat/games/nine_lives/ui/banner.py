"""The night's name and idea, as it begins."""

from nightcat.games.nine_lives.ui.wording import reading_seconds
from nightcat.ui import font
from nightcat.ui.canvas import Canvas, Depth, Layer, Sprite
from nightcat.ui.easing import smooth
from nightcat.ui.geometry import is_narrow
from nightcat.ui.theme import CANDLELIGHT, HUD_PANEL, LILAC, MARGIN
from nightcat_maze.level import Level

WIDEST, PADDING = 520.0, 18.0
NAME_SIZE, IDEA_SIZE, LEADING, MOST_LINES = 30.0, 16.0, 21.0, 3
ROOMY_WIDTH, TOP, NARROW_TOP = 1200.0, 176.0, 216.0
"""It stands between the panels if the window has room, and otherwise under them."""
LONGEST_SECONDS, FADE_SECONDS = 5.0, 0.6


class Banner(Layer):
    def __init__(self, canvas: Canvas, level: Level, *, shown: bool) -> None:
        self._level = level
        self._left = min(LONGEST_SECONDS, reading_seconds(level.idea)) if shown else 0.0
        super().__init__(canvas, Depth.MESSAGES)
        if shown:
            canvas.output.announce(f"{level.name}. {level.idea}".strip())

    def draw(self) -> None:
        if self._left <= 0:
            return
        window, zoom = self.canvas.rect, self.canvas.text_zoom
        room = min(WIDEST, window.width - 2 * MARGIN) - 2 * PADDING
        size = NAME_SIZE * (0.8 if is_narrow(window) else 1)
        name = font.fitted(self._level.name, size, room)
        idea = list(
            filter(None, font.wrapped(self._level.idea, IDEA_SIZE * zoom, room, MOST_LINES))
        )
        widths = [font.width_of(name, size), *(font.width_of(s, IDEA_SIZE * zoom) for s in idea)]
        told = len(idea) * LEADING * zoom
        width, height = max(widths) + 2 * PADDING, size + told + 1.5 * PADDING
        surface = self.canvas.panel(width, height, HUD_PANEL)
        surface.text(name, (width / 2, 0.7 * PADDING + size / 2), size, CANDLELIGHT, "centre")
        middle = (width / 2, height - 0.6 * PADDING - told / 2)
        surface.lines(idea, middle, IDEA_SIZE * zoom, LEADING * zoom, LILAC, "centre")
        y = NARROW_TOP if is_narrow(window) else TOP
        y = MARGIN if window.width >= ROOMY_WIDTH else y
        Sprite(self, surface, (window.centre[0] - width / 2, y))

    def update(self, dt: float) -> None:
        if self._left > 0:
            self._left -= dt
            self.sprites[0].fade(smooth(self._left / FADE_SECONDS))
