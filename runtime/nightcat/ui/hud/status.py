"""The panel at the upper left, or one row across a narrow window: fish, hearts and time."""

import math

from nightcat.ui import font, icons
from nightcat.ui.backend import Paint
from nightcat.ui.canvas import Canvas, Depth, Layer, Sprite
from nightcat.ui.easing import Pulse, bump, ease_out, smooth
from nightcat.ui.geometry import Point, Rect, is_narrow
from nightcat.ui.hud.heist import Heist
from nightcat.ui.theme import CREAM, GOLD, HUD_PANEL, LILAC, MARGIN

HEIGHT, PADDING = 104.0, 14.0
SIZE, TIME_SIZE = 20.0, 15.0
FISH_Y, HEARTS_Y, TIME_Y = 25.0, 55.0, 83.0
FISH = 30.0
HEARTS_X, HEART, WIDEST_HEARTS = 90.0, 26.0, 160.0
STRIP_HEIGHT, STRIP_CLOCK = 44.0, 62.0
POP_SECONDS, BREAK_SECONDS, HEARTBEAT_HERTZ = 0.45, 0.8, 1.2


class Status(Layer):
    def __init__(self, canvas: Canvas, game: Heist, noun: str) -> None:
        """`noun` is what the game calls its fish."""
        self._game = game
        self._noun = noun
        self.pop = Pulse(POP_SECONDS)
        """Fired when a fish reaches the counter."""
        self.heartbreak = Pulse(BREAK_SECONDS)
        self._seconds = 0.0
        super().__init__(canvas, Depth.HUD)

    def draw(self) -> None:
        total, hearts = len(self._game.fish), self._game.rules.hearts
        widest_count = font.width_of(f"{self._noun}: {'0' * len(str(total))}/{total}", SIZE)
        count_end = PADDING + FISH + 8 + widest_count
        self._strip = is_narrow(self.canvas.rect)
        if self._strip:
            self.rect = Rect(MARGIN, MARGIN, self.canvas.rect.width - 2 * MARGIN, STRIP_HEIGHT)
            room, y = self.rect.width - count_end - STRIP_CLOCK - 2 * PADDING, STRIP_HEIGHT / 2
            self._pitch = min(HEART + 1, room / hearts)
            self._count_at: Point = (count_end - widest_count, y)
            self._hearts_at: Point = (count_end + PADDING + (room - hearts * self._pitch) / 2, y)
            self.counter: Point = (MARGIN + PADDING + FISH / 2, MARGIN + y)
        else:
            self._pitch = min(HEART + 1, WIDEST_HEARTS / hearts)
            width = max(count_end, HEARTS_X + hearts * self._pitch) + PADDING
            self.rect = Rect(MARGIN, MARGIN, width, HEIGHT)
            self._count_at, self._hearts_at = (PADDING, FISH_Y), (HEARTS_X, HEARTS_Y)
            self.counter = (self.rect.right - PADDING - FISH / 2, MARGIN + FISH_Y)
        self._panel = Sprite(self, at=(MARGIN, MARGIN))
        self._clock = Sprite(self, at=(MARGIN + PADDING, MARGIN + TIME_Y - TIME_SIZE / 2))
        self._fish = Sprite(self, self.canvas.icon(icons.FISH, FISH))
        self._last_heart = Sprite(self, self.canvas.icon(icons.HEART, self._pitch - 2))
        self._lost_heart = Sprite(self, self.canvas.icon(icons.HEART, self._pitch - 2))
        self._counts: tuple[int, int] | None = None
        self._whole_seconds: int | None = None
        self.update(0)

    def update(self, dt: float) -> None:
        game = self._game
        self._seconds += 0 if self.canvas.settings.reduced_motion else dt
        if (game.taken, game.hearts) != self._counts:
            self._counts = (game.taken, game.hearts)
            self._draw_panel()
        if int(game.seconds) != self._whole_seconds:
            self._whole_seconds = int(game.seconds)
            self._draw_clock()
        pop = bump(self.pop.advance(dt))
        self._fish.place(self.counter, 1 + 0.5 * pop, -14 * pop)

        self._last_heart.fade(float(game.hearts == 1))
        if game.hearts == 1:
            beat = max(0.0, math.sin(math.tau * HEARTBEAT_HERTZ * self._seconds)) ** 2
            self._last_heart.place(self._heart_place(0, MARGIN), 1 + 0.22 * beat)
        fall = self.heartbreak.advance(dt)
        self._lost_heart.fade(1 - smooth(fall))
        if fall < 1:
            x, y = self._heart_place(game.hearts, MARGIN)
            self._lost_heart.place((x + 10 * fall, y + 46 * fall**2), 1 + ease_out(fall), 35 * fall)

    def _heart_place(self, index: int, offset: float = 0) -> Point:
        x, y = self._hearts_at
        return offset + x + (index + 0.5) * self._pitch, offset + y

    def _draw_panel(self) -> None:
        game = self._game
        surface = self.canvas.panel(self.rect.width, self.rect.height, HUD_PANEL)
        paint: Paint = GOLD if game.gate_open else CREAM
        count = f"{self._noun}: {game.taken}/{len(game.fish)}"
        surface.text(count, self._count_at, SIZE, paint)
        if not self._strip:
            surface.text("Hearts:", (PADDING, HEARTS_Y), SIZE)
        for index in range(game.rules.hearts):
            heart, alt = (
                (icons.HEART, "full") if index < game.hearts else (icons.EMPTY_HEART, "lost")
            )
            surface.icon(heart, self._heart_place(index), self._pitch - 2, alt)
        self._panel.show(surface)
        self._panel.fade(1)

    def _draw_clock(self) -> None:
        text = f"{'' if self._strip else 'Time: '}{self._whole_seconds} s"
        surface = self.canvas.surface(font.width_of(text, TIME_SIZE), TIME_SIZE, bleed=2)
        surface.text(text, (0, TIME_SIZE / 2), TIME_SIZE, LILAC)
        self._clock.show(surface)
        if self._strip:
            x = self.rect.right - PADDING - surface.rect.width / 2
            self._clock.place((x, self.rect.centre[1]))
        self._clock.fade(1)
