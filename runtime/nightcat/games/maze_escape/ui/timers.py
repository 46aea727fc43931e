"""The time left on a player's effects: for each an icon, a draining bar and whole seconds."""

import math

from nightcat.games.maze_escape.sim import EFFECTS, NUISANCES, Kind, MazeEscapeRules, Player
from nightcat.games.maze_escape.ui import wording
from nightcat.games.maze_escape.ui.art import ICONS, MINT
from nightcat.sim.core import TICKS_PER_SECOND
from nightcat.ui import font
from nightcat.ui.backend import BoxStyle, Paint
from nightcat.ui.canvas import Canvas, Layer, Sprite
from nightcat.ui.geometry import Point
from nightcat.ui.surface import Surface
from nightcat.ui.theme import CREAM, NIGHT, ROSE

BAR_HEIGHT = 4.0
BACKING = BoxStyle((*NIGHT[:3], 225), 7)


def whole_seconds(ticks: int) -> int:
    return math.ceil(ticks / TICKS_PER_SECOND)


def pill(
    canvas: Canvas, text: str, size: float, paint: Paint, style: BoxStyle = BACKING
) -> Surface:
    """A word that can be read on any background."""
    surface = canvas.panel(font.width_of(text, size) + size * 0.7, size * 1.3, style)
    surface.text(text, surface.rect.centre, size, paint, "centre")
    return surface


class Timer:
    def __init__(self, layer: Layer, kind: Kind, size: float, *, counted: bool) -> None:
        self._canvas, self._size = layer.canvas, size
        surface = self._canvas.surface(size, size + BAR_HEIGHT + 2)
        surface.icon(ICONS[kind], (size / 2, size / 2), size, wording.LEGEND[kind][0])
        surface.box(surface.rect._replace(y=size, height=BAR_HEIGHT + 2), BACKING)
        colour = ROSE if kind in NUISANCES else MINT
        self._icon = Sprite(layer, surface)
        self.bar = Sprite(layer, self._canvas.panel(size - 2, BAR_HEIGHT, BoxStyle(colour, 2)))
        self._count = Sprite(layer) if counted else None
        self._seconds = 0
        self.hide()

    def show(self, at: Point, ticks: int, full_ticks: int) -> None:
        x, y = at
        share = min(1.0, ticks / full_ticks)
        self._icon.place(at)
        middle = x - (1 - share) * self.bar.rect.width / 2
        self.bar.place((middle, y + self._size / 2), stretch=share)
        self._icon.fade(1)
        self.bar.fade(1)
        if self._count:
            if self._seconds != whole_seconds(ticks):
                self._seconds = whole_seconds(ticks)
                self._count.show(pill(self._canvas, str(self._seconds), 13, CREAM))
            self._count.place((x + self._size * 0.3, y + 2))
            self._count.fade(1)

    def hide(self) -> None:
        for sprite in (self._icon, self.bar, self._count):
            if sprite:
                sprite.fade(0)


class Timers:
    """A row of them, made as they are first needed."""

    def __init__(self, layer: Layer, rules: MazeEscapeRules, size: float, *, counted: bool) -> None:
        self._layer, self._rules, self._size, self._counted = layer, rules, size, counted
        self.timers: dict[Kind, Timer] = {}

    def show(self, player: Player, first: Point, pitch: Point) -> None:
        x, y = first
        for kind, ticks in zip(EFFECTS, player.effect_ticks, strict=True):
            if ticks:
                if kind not in self.timers:
                    self.timers[kind] = Timer(self._layer, kind, self._size, counted=self._counted)
                self.timers[kind].show((x, y), ticks, self._rules.ticks_of(kind))
                x, y = x + pitch[0], y + pitch[1]
            elif kind in self.timers:
                self.timers[kind].hide()
