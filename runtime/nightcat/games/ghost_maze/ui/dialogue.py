"""What a sign says, typed out while play goes on."""

import math

from nightcat.games.ghost_maze.sim import GhostMazeSnapshot
from nightcat.games.ghost_maze.sim.signs import TYPING_SECONDS
from nightcat.games.ghost_maze.ui import art, wording
from nightcat.ui import font, icons
from nightcat.ui.canvas import Canvas, Depth, Layer, Sprite
from nightcat.ui.easing import smooth, toward
from nightcat.ui.geometry import Rect, is_narrow
from nightcat.ui.hud.guide import STRIP_TOP
from nightcat.ui.theme import CREAM, GOLD, MARGIN, WELL

WIDEST, PADDING, DIAL = 500.0, 14.0, 52.0
CORNER = 190.0
"""The room left on either side, for the health pips."""
HEADING_SIZE, SIZE, LEADING = 22.0, 16.0, 1.3
LINGER_SECONDS = 2.2
"""A sign is passed in a second, which is too soon to have read it."""
FADE_SECONDS = 0.2


class Dialogue(Layer):
    def __init__(self, canvas: Canvas, game: GhostMazeSnapshot) -> None:
        self._game = game
        self._index: int | None = None
        self._progress = 0.0
        self._seconds_left = 0.0
        self._presence = 0.0
        super().__init__(canvas, Depth.MESSAGES)

    def update(self, dt: float) -> None:
        game = self._game
        if game.reading is not None:
            self._seconds_left = LINGER_SECONDS
            if game.reading != self._index:
                self._index, self._progress = game.reading, 0.0
                lines = wording.inscription(game.signs[game.reading], game.reading, game.rules)
                self.canvas.output.announce(" ".join(lines))
                self.redraw()
        if self._index is None:
            return
        self._seconds_left -= dt
        wanted = self._seconds_left > 0 and not game.outcome
        self._presence = toward(self._presence, float(wanted), dt / FADE_SECONDS)
        self._progress += dt / TYPING_SECONDS
        self._type()
        if not wanted and not self._presence:
            self._index = None
            self.redraw()

    def draw(self) -> None:
        self._lines: list[tuple[str, float, Sprite]] = []
        self._typed: list[int] = []
        self.rect: Rect | None = None
        """Where the box is, while there is one."""
        if self._index is None:
            return
        canvas, sign = self.canvas, self._game.signs[self._index]
        heading, *sentences = wording.inscription(sign, self._index, self._game.rules)
        size = SIZE * canvas.text_zoom
        side, top = (MARGIN, STRIP_TOP) if is_narrow(canvas.rect) else (CORNER, MARGIN)
        width = min(WIDEST, canvas.rect.width - 2 * side)
        left = DIAL + 2 * PADDING
        room = width - left - PADDING
        if font.width_of(" ".join(sentences), size) <= room:
            sentences = [" ".join(sentences)]
        body = [line for each in sentences for line in font.wrapped(each, size, room, 3)]
        lines = [(heading, HEADING_SIZE * canvas.text_zoom), *((line, size) for line in body)]
        height = 2 * PADDING + sum(LEADING * size for _, size in lines)
        self.rect = box = Rect((canvas.rect.width - width) / 2, top, width, height)
        surface = canvas.panel(width, height, art.SLATE)
        dial = Rect.around((PADDING + DIAL / 2, height / 2), DIAL, DIAL)
        surface.box(dial, WELL)
        Sprite(self, surface, (box.x, box.y))
        self.arrow = Sprite(self, canvas.icon(icons.POINTER, DIAL * 0.7))
        bearing = math.degrees(math.atan2(sign.east, -sign.south))
        self.arrow.place(dial.moved(box.x, box.y).centre, 1, bearing)
        y = box.y + PADDING
        for text, size in lines:
            blank = canvas.surface(font.width_of(text, size), LEADING * size, size / 2)
            self._lines.append((text, size, Sprite(self, blank, (box.x + left, y))))
            self._typed.append(0)
            y += LEADING * size
        self._type()

    def _type(self) -> None:
        """Only the line that has gained a letter is drawn again."""
        letters = int(self._progress * sum(len(text) for text, _, _ in self._lines))
        for number, (text, size, sprite) in enumerate(self._lines):
            count = max(0, min(len(text), letters))
            letters -= len(text)
            if count != self._typed[number]:
                self._typed[number] = count
                surface = self.canvas.surface(sprite.rect.width, sprite.rect.height, size / 2)
                surface.text(
                    text[:count], (0, surface.rect.centre[1]), size, CREAM if number else GOLD
                )
                sprite.show(surface)
        for sprite in self.sprites:
            sprite.fade(smooth(self._presence))
