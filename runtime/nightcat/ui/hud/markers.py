"""Badges at the window's edge, which point to things that cannot be seen."""

import math
from collections.abc import Sequence

from nightcat.ui.backend import ImageName
from nightcat.ui.canvas import Layer, Sprite
from nightcat.ui.easing import clamp, smooth, toward
from nightcat.ui.geometry import Point, Rect, clear_reach

BADGE = 50.0
ARROW = 22.0
ARROW_OFFSET = 31.0
REACH = ARROW_OFFSET + ARROW / 2 + 2
"""From a marker's centre to the farthest that any of it goes."""
CLEARANCE = 10.0
"""Over this last distance from a figure that can be seen, a marker fades to nothing."""
FADE_SECONDS = 0.3
GLIDE_SECONDS = 0.07
BOB_HERTZ = 1.3


def out_of_sight(window: Rect, point: Point, panels: Sequence[Rect]) -> bool:
    return not window.holds(point) or any(panel.holds(point) for panel in panels)


class Marker:
    """Its sprites belong to the layer, so make it in the layer's `draw`."""

    def __init__(self, layer: Layer, badge: ImageName, pointer: ImageName) -> None:
        self._window = layer.canvas.rect
        self._settings = layer.canvas.settings
        self._arrow = Sprite(layer, layer.canvas.icon(pointer, ARROW))
        self.badge = Sprite(layer, layer.canvas.icon(badge, BADGE))
        self._centre = self._window.centre
        self._presence = 0.0
        self._seconds = 0.0
        self.give_way_to(())

    @property
    def present(self) -> bool:
        return self._presence > 0

    def hide(self, dt: float) -> None:
        self._fade_toward(0, dt)

    def point_at(self, target: Point, panels: Sequence[Rect], dt: float) -> None:
        self.aim(target, panels)
        self.move(dt)

    def aim(self, target: Point, panels: Sequence[Rect], zoom: float = 1) -> None:
        """To sit at the edge, clear of the panels; or just above a target that is in sight."""
        above = (target[0], target[1] - REACH)
        reach, (x, y) = clear_reach(self._window, above, panels, REACH), self._window.centre
        self._seat = x + (above[0] - x) * reach, y + (above[1] - y) * reach
        self._target, self._zoom, self._at_edge = target, zoom, reach < 1

    def move(self, dt: float) -> None:
        """Toward where it was last aimed."""
        (x, y), target, zoom = self._seat, self._target, self._zoom
        if self._presence and self._at_edge:
            lag = math.exp(-dt / GLIDE_SECONDS)
            x, y = x + (self._centre[0] - x) * lag, y + (self._centre[1] - y) * lag
        self._centre = (x, y)
        self._seconds += 0 if self._settings.reduced_motion else dt
        angle = math.atan2(target[0] - x, y - target[1])
        offset = (ARROW_OFFSET + 2 * math.sin(math.tau * BOB_HERTZ * self._seconds)) * zoom
        tip = (x + math.sin(angle) * offset, y - math.cos(angle) * offset)
        self._arrow.place(tip, zoom, math.degrees(angle))
        self.badge.place(self._centre, zoom)
        self._fade_toward(1, dt)

    def give_way_to(self, figures: Sequence[Rect]) -> None:
        """Show it, unless it would cover one of these. Call it last in each frame."""
        parts = (self.badge, self._arrow)
        whole = Rect.around(self._centre, 2 * (REACH + CLEARANCE), 2 * (REACH + CLEARANCE))
        gaps = (part.rect.gap_to(f) for f in figures if f.overlaps(whole) for part in parts)
        for_figures = clamp(min(gaps, default=CLEARANCE) / CLEARANCE) if self._presence else 0
        for part in parts:
            part.fade(smooth(self._presence) * for_figures)

    def _fade_toward(self, goal: float, dt: float) -> None:
        self._presence = toward(self._presence, goal, dt / FADE_SECONDS)
