"""Feedback over the whole window: a pickup that flies to its counter, and the red edge of a hit."""

from collections.abc import Callable
from dataclasses import dataclass

from nightcat.ui.backend import Backdrop, ImageName
from nightcat.ui.canvas import Canvas, Depth, Layer, Sprite
from nightcat.ui.easing import Pulse, bump, clamp, ease_out, smooth
from nightcat.ui.geometry import Point

HURT_SECONDS = 1.0
STEADY_HURT = 0.35
POP_SECONDS, FLIGHT_SECONDS = 0.28, 0.5
PICKUP, BURST = 54.0, 130.0
HOP = 84.0


class HurtVignette(Layer):
    def __init__(self, canvas: Canvas) -> None:
        self.pulse = Pulse(HURT_SECONDS)
        super().__init__(canvas, Depth.HUD)

    def draw(self) -> None:
        self._sprite = Sprite(self)
        self._sprite.cover(Backdrop("hurt_edge"))

    def update(self, dt: float) -> None:
        strength = STEADY_HURT if self.canvas.settings.steady_light else 1
        self._sprite.fade(bump(self.pulse.advance(dt)) * strength)


@dataclass
class _Flight:
    pickup: Sprite
    burst: Sprite
    start: Point
    seconds: float = 0.0


class FlyingPickups(Layer):
    def __init__(self, canvas: Canvas, icon: ImageName, landed: Callable[[], None]) -> None:
        self._icon = icon
        self._landed = landed
        super().__init__(canvas, Depth.MESSAGES)

    def draw(self) -> None:
        self._flights: list[_Flight] = []

    def launch(self, start: Point) -> None:
        if self.canvas.settings.reduced_motion:
            self._landed()
            return
        burst = Sprite(self, self.canvas.icon("burst", BURST))
        pickup = Sprite(self, self.canvas.icon(self._icon, PICKUP))
        self._flights.append(_Flight(pickup, burst, start))

    def update(self, dt: float, counter: Point, size: float) -> None:
        """They shrink to `size` on their way to the counter."""
        for flight in self._flights:
            flight.seconds += dt
            pop = ease_out(flight.seconds / POP_SECONDS)
            way = smooth((flight.seconds - POP_SECONDS) / FLIGHT_SECONDS)
            x, y = flight.start[0], flight.start[1] - HOP * pop
            # Rising sooner than it crosses bends the path into an arc.
            at = (x + (counter[0] - x) * way, y + (counter[1] - y) * (1 - (1 - way) ** 2))
            zoom = (0.4 + 0.6 * pop) * (1 + (size / PICKUP - 1) * way)
            flight.pickup.place(at, zoom, -25 * bump(clamp(way)))
            spread = flight.seconds / (POP_SECONDS * 1.6)
            flight.burst.place(flight.start, 0.3 + 0.7 * ease_out(spread))
            flight.burst.fade(1 - smooth(spread))
        while self._flights and self._flights[0].seconds >= POP_SECONDS + FLIGHT_SECONDS:
            flight = self._flights.pop(0)
            self.remove(flight.pickup, flight.burst)
            self._landed()
