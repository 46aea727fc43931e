"""What the HUD reads of a game of fish, cats and a gate, and the markers for those."""

from collections.abc import Callable, Sequence, Sized
from typing import Any, Protocol

from nightcat.sim.core import Body, Outcome
from nightcat.ui.canvas import Canvas, Depth, Layer
from nightcat.ui.geometry import Point, Rect
from nightcat.ui.hud import Project
from nightcat.ui.hud.corner import corner_rect
from nightcat.ui.hud.markers import Marker, out_of_sight
from nightcat.ui.widgets.stick import stick_rect

CAT_BADGE, CAT_ARROW = "cat_badge", "arrow_rose"
GATE_BADGE, GATE_ARROW = "gate_badge", "arrow_gold"
FISH_HEIGHT, CAT_HEIGHT, GATE_TOP = 0.5, 0.8, 3.2
CAT_RADIUS = 1.5
"""From its middle to its nose, its ears or its tail."""
LOST_IN_FOG = 34.0
"""No game draws a cat that is farther off."""
BERTH = 30.0
"""A marker backs away from its own cat by this much, as it lags when the cat comes running."""


class _Hearts(Protocol):
    @property
    def hearts(self) -> int: ...


class Heist(Protocol):
    outcome: Outcome | None
    player: Body
    gate: Point
    hearts: int

    @property
    def rules(self) -> _Hearts: ...
    @property
    def cats(self) -> Sequence[Body]: ...
    @property
    def fish(self) -> Sized: ...
    @property
    def taken(self) -> int: ...
    @property
    def gate_open(self) -> bool: ...
    @property
    def seconds(self) -> float: ...


class HeistMarkers(Layer):
    def __init__(
        self, canvas: Canvas, game: Heist, project: Project, size_of: Callable[[Any, float], float]
    ) -> None:
        """`size_of` is given a cat and its distance: 1 is a full marker, and 0 is none."""
        self._game = game
        self._project = project
        self._size_of = size_of
        super().__init__(canvas, Depth.HUD)

    def draw(self) -> None:
        self.gate = Marker(self, GATE_BADGE, GATE_ARROW)
        self.cats = [Marker(self, CAT_BADGE, CAT_ARROW) for _ in self._game.cats]
        self._goals = [self.gate]
        self._controls = [stick_rect(self.canvas), corner_rect(self.canvas)]

    def goals(self) -> Sequence[Point | None]:
        """Where each marker that is not a cat's should point, if anywhere."""
        return [self._game.gate if self._game.gate_open else None]

    def update(self, dt: float, panels: Sequence[Rect]) -> None:
        """The `panels` hide what is under them. The controls are only to be kept clear of."""
        game, canvas, player = self._game, self.canvas, self._game.player
        playing = game.outcome is None
        obstacles = [*panels, *self._controls]
        shown = [marker for marker in (*self._goals, *self.cats) if marker.present]
        known: dict[Body, Rect | None] = {}
        for cat, marker in zip(game.cats, self.cats, strict=True):
            size = playing and self._size_of(cat, cat.distance_to(player.x, player.z))
            body = known[cat] = self.body_of(cat.x, cat.z) if size else None
            if body and out_of_sight(canvas.rect, body.centre, panels):
                marker.point_at(body.centre, [*obstacles, body.grown(BERTH)], dt, size)
            else:
                marker.hide(dt)
        for goal, marker in zip(self.goals(), self._goals, strict=True):
            if playing and goal:
                marker.point_at(canvas.from_view(self._project(*goal, GATE_TOP)), obstacles, dt)
            else:
                marker.hide(dt)
        # With those that have just gone, which have their last fading to do.
        if shown := [m for m in (*self._goals, *self.cats) if m.present or m in shown]:
            near = (c for c in game.cats if c.distance_to(player.x, player.z) < LOST_IN_FOG)
            bodies = (known.get(cat) or self.body_of(cat.x, cat.z) for cat in near)
            seen = [body for body in bodies if body.overlaps(canvas.rect)]
            for marker in shown:
                marker.give_way_to(seen)

    def body_of(self, x: float, z: float) -> Rect:
        """The part of the window that a cat there takes up."""
        middle = self.canvas.from_view(self._project(x, z, CAT_HEIGHT))
        side = self.canvas.from_view(self._project(x + CAT_RADIUS, z, CAT_HEIGHT))
        # Level with the camera's eye, perspective would make it endless.
        size = min(2 * (side[0] - middle[0]), self.canvas.rect.height / 2)
        return Rect.around(middle, size, size)
