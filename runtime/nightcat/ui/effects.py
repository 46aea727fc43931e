"""Feedback over the whole window: a prize that flies to its counter, and the red edge of a hit."""

import math
from collections.abc import Callable
from dataclasses import dataclass

import numpy as np
from PIL import Image

from nightcat.ui.canvas import Canvas, Depth, Layer, Sprite
from nightcat.ui.easing import Pulse, bump, clamp, ease_out, smooth
from nightcat.ui.geometry import Point
from nightcat.ui.ink import Drawing, Ink, painted
from nightcat.ui.theme import CREAM, GOLD

HURT_SECONDS = 1.0
STEADY_HURT = 0.35
HURT_COLOUR = (206, 12, 44, 170)
POP_SECONDS, FLIGHT_SECONDS = 0.28, 0.5
PRIZE, BURST = 54.0, 130.0
HOP = 84.0


class HurtEdge(Layer):
    def __init__(self, canvas: Canvas) -> None:
        self.pulse = Pulse(HURT_SECONDS)
        super().__init__(canvas, Depth.HUD)

    def draw(self) -> None:
        side = np.abs(np.linspace(-1, 1, 256)) ** 4
        edge = np.clip(((side + side[:, np.newaxis]) ** 0.25 - 0.66) / 0.48, 0, 1) ** 2
        self._sprite = Sprite(self)
        self._sprite.cover(painted(Image.fromarray((edge * 255).astype(np.uint8)), HURT_COLOUR))

    def update(self, dt: float) -> None:
        strength = STEADY_HURT if self.canvas.settings.steady_light else 1
        self._sprite.fade(bump(self.pulse.advance(dt)) * strength)


def _burst(ink: Ink) -> None:
    for ray in range(10):
        x, y = math.sin(math.tau * ray / 10), math.cos(math.tau * ray / 10)
        near, far = (38, 48) if ray % 2 else (41, 45)
        ink.line([(50 + x * near, 50 + y * near), (50 + x * far, 50 + y * far)], 3.4, GOLD)
    ink.arc((50, 50), 31, (0, 360), 2, CREAM)


@dataclass
class _Flight:
    prize: Sprite
    burst: Sprite
    start: Point
    seconds: float = 0.0


class Prizes(Layer):
    def __init__(self, canvas: Canvas, icon: Drawing, landed: Callable[[], None]) -> None:
        self._icon = icon
        self._landed = landed
        super().__init__(canvas, Depth.MESSAGES)

    def draw(self) -> None:
        self._flights: list[_Flight] = []

    def launch(self, start: Point) -> None:
        if self.canvas.settings.reduced_motion:
            self._landed()
            return
        burst = Sprite(self, self.canvas.icon(_burst, BURST))
        prize = Sprite(self, self.canvas.icon(self._icon, PRIZE))
        self._flights.append(_Flight(prize, burst, start))

    def update(self, dt: float, counter: Point, size: float) -> None:
        """Prizes shrink to `size` on their way to the counter."""
        for flight in self._flights:
            flight.seconds += dt
            pop = ease_out(flight.seconds / POP_SECONDS)
            way = smooth((flight.seconds - POP_SECONDS) / FLIGHT_SECONDS)
            x, y = flight.start[0], flight.start[1] - HOP * pop
            # Rising sooner than it crosses bends the path into an arc.
            at = (x + (counter[0] - x) * way, y + (counter[1] - y) * (1 - (1 - way) ** 2))
            zoom = (0.4 + 0.6 * pop) * (1 + (size / PRIZE - 1) * way)
            flight.prize.place(at, zoom, -25 * bump(clamp(way)))
            spread = flight.seconds / (POP_SECONDS * 1.6)
            flight.burst.place(flight.start, 0.3 + 0.7 * ease_out(spread))
            flight.burst.fade(1 - smooth(spread))
        while self._flights and self._flights[0].seconds >= POP_SECONDS + FLIGHT_SECONDS:
            flight = self._flights.pop(0)
            self.remove(flight.prize, flight.burst)
            self._landed()
