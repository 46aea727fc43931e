"""What is pinned to the maze: each player's number and timers, calls for help, the exit's sign."""

import math

from nightcat.games.maze_escape.sim import Kind, MazeEscapeSnapshot, Player, Status
from nightcat.games.maze_escape.ui import art
from nightcat.games.maze_escape.ui.timers import Timers, pill, whole_seconds
from nightcat.ui.backend import BoxStyle, Colour
from nightcat.ui.canvas import Canvas, Depth, Layer, Sprite
from nightcat.ui.easing import toward
from nightcat.ui.geometry import Point
from nightcat.ui.hud import Project
from nightcat.ui.surface import Surface
from nightcat.ui.theme import CREAM, NIGHT, RED

BADGE, TIMER, SPACING = 24.0, 20.0, 21.0
HEIGHT = 2.0
"""Of the point in the maze that a tag is pinned to."""
OVERHEAD = 2.0
"""How far up the window, in the maze's units, a figure's top seems to be."""
GROWN_BY = 0.9
ELBOW_ROOM = 64.0
"""With a teammate so near, timers stand above a badge and not beside it."""
SPREAD_SPEED = 160.0
BUBBLE = (82.0, 34.0)
HELP_SIZE, HELP_HOP, HELP_HERTZ = 17.0, 5.0, 1.4


class PlayerTag:
    def __init__(
        self, layer: Layer, game: MazeEscapeSnapshot, player: Player, call: Sprite
    ) -> None:
        self._game, self.player = game, player
        self.badge = Sprite(layer, layer.canvas.icon(art.BADGES[player.slot], BADGE))
        self.help = call
        self.timers = Timers(layer, game.rules, TIMER, counted=False)
        self.shift = 0.0
        """How far it stands aside, for a teammate's tag."""

    def show(self, at: Point, lift: float, timers_run: Point) -> None:
        """`timers_run` is from the badge to the first timer, and from each to the next."""
        x, y = at[0] + self.shift, at[1] - BADGE / 2
        self.badge.fade(float(self.player.status is Status.ACTIVE))
        self.badge.place((x, y))
        self.help.fade(float(self.player.status is Status.FALLEN and not self._game.outcome))
        if self.help.opacity:
            self.help.place((at[0], y - 4 - lift))
        self.timers.show(self.player, (x + timers_run[0], y + timers_run[1]), timers_run)


class Tags(Layer):
    def __init__(self, canvas: Canvas, game: MazeEscapeSnapshot, project: Project) -> None:
        self._game, self._project = game, project
        self._seconds = 0.0
        super().__init__(canvas, Depth.HUD)

    def draw(self) -> None:
        canvas = self.canvas
        self._signs = {
            True: Sprite(self, pill(canvas, "EXIT", 14, NIGHT, _sign(art.MINT))),
            False: Sprite(self, pill(canvas, "SHUT", 14, CREAM, _sign(RED))),
        }
        self._thaws = [Sprite(self) for _ in self._game.holes]
        self._thaw_seconds = [0] * len(self._thaws)
        # Calls come first, to lie under the number of whoever answers them.
        calls = {
            each: Sprite(self, _call_for_help(canvas, each.slot)) for each in self._game.players
        }
        self.players = [PlayerTag(self, self._game, each, call) for each, call in calls.items()]
        self.update(0)

    def update(self, dt: float) -> None:
        game = self._game
        self._seconds += dt
        is_open = game.exit_open
        self._signs[not is_open].fade(0)
        self._signs[is_open].fade(1)
        x, y = self._over(*game.exit)
        self._signs[is_open].place((x, y - 9))
        self._count_down_ice()
        hop = HELP_HOP * abs(math.sin(math.pi * HELP_HERTZ * self._seconds))
        tags = [(self._over_head_of(tag.player), tag) for tag in self.players]
        calling: list[Point] = []
        for at, tag in tags:
            huddle = [
                other
                for there, other in tags
                if math.dist(at, there) < BADGE and other.player.status is Status.ACTIVE
            ]
            place = huddle.index(tag) - (len(huddle) - 1) / 2 if tag in huddle else 0
            tag.shift = toward(tag.shift, place * SPACING, SPREAD_SPEED * dt)
            lift = 0 if self.canvas.settings.reduced_motion else hop
            if tag.player.status is Status.FALLEN:
                lift += BUBBLE[1] * sum(math.dist(at, other) < BUBBLE[0] for other in calling)
                calling.append(at)
            crowded = sum(math.dist(at, there) < ELBOW_ROOM for there, _ in tags) > 1
            inward = math.copysign(BADGE, self.canvas.rect.centre[0] - at[0])
            tag.show(at, lift, (0, -BADGE - 3) if crowded else (inward, 0))

    def _count_down_ice(self) -> None:
        for index, (hole, sprite) in enumerate(zip(self._game.holes, self._thaws, strict=True)):
            seconds = whole_seconds(hole.frozen_ticks) if hole.present else 0
            if seconds != self._thaw_seconds[index]:
                self._thaw_seconds[index] = seconds
                sprite.show(pill(self.canvas, f"{seconds} s", 14, art.FROST))
                sprite.fade(float(seconds > 0))
            if seconds:
                # Under it, since a player's tag is often over it.
                x, y = self._over(hole.x, hole.z, -OVERHEAD)
                sprite.place((x, y + 6))

    def _over_head_of(self, player: Player) -> Point:
        grown = GROWN_BY * bool(player.ticks_of(Kind.SPINACH))
        return self._over(player.x, player.z, OVERHEAD + grown)

    def _over(self, x: float, z: float, by: float = OVERHEAD) -> Point:
        """North is up the window or, where the view is turned, east is."""
        north, east = (self._project(*at, HEIGHT) for at in ((x, z - by), (x + by, z)))
        return self.canvas.from_view(north if (north[1] - east[1]) * by > 0 else east)


def _sign(colour: Colour) -> BoxStyle:
    return BoxStyle(colour, 7, NIGHT, 1.5)


def _call_for_help(canvas: Canvas, slot: int) -> Surface:
    surface = canvas.surface(*BUBBLE)
    bubble = surface.rect._replace(height=28)
    surface.icon(art.BUBBLE_TAIL, (41, 28), 12)
    surface.box(bubble, BoxStyle(CREAM, 12))
    surface.icon(art.BADGES[slot], (15, 14), 22)
    surface.text("Help!", (29, 14), HELP_SIZE, (196, 24, 54, 255))
    return surface
