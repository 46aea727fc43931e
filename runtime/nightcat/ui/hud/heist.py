"""What the HUD reads of a game of fish, cats and a gate, and the markers for those."""

from collections.abc import Callable, Sequence, Sized
from typing import Any, Protocol

from nightcat.scene.metronome import REVIEW_SECONDS, Metronome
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
        self._shown: set[Marker] = set()
        self._reviews = Metronome()
        self._marked: list[Marker] = []
        self._in_sight: list[Rect] = []
        self._controls = [stick_rect(self.canvas), corner_rect(self.canvas)]

    def goals(self) -> Sequence[Point | None]:
        """Where each marker that is not a cat's should point, if anywhere."""
        return [self._game.gate if self._game.gate_open else None]

    def update(self, dt: float, panels: Sequence[Rect]) -> None:
        """The `panels` hide what is under them. The controls are only to be kept clear of."""
        canvas, obstacles = self.canvas, [*panels, *self._controls]
        if self._reviews.beats(dt, REVIEW_SECONDS) or not dt:
            self._review(panels)
        pointing: set[Marker] = set()
        if self._game.outcome is None:
            for marker in self._marked:
                marker.move(dt)
                pointing.add(marker)
            for goal, marker in zip(self.goals(), self._goals, strict=True):
                if goal:
                    marker.point_at(canvas.from_view(self._project(*goal, GATE_TOP)), obstacles, dt)
                    pointing.add(marker)
        for marker in self._shown - pointing:
            marker.hide(dt)
        if shown := self._shown | pointing:
            for marker in shown:
                marker.give_way_to(self._in_sight)
            self._shown = {marker for marker in shown if marker.present}

    def _review(self, panels: Sequence[Rect]) -> None:
        """Aims the cats' markers, and finds the cats that a marker may have to give way to."""
        player, window = self._game.player, self.canvas.rect
        self._marked, self._in_sight = [], []
        for cat, marker in zip(self._game.cats, self.cats, strict=True):
            gap = cat.distance_to(player.x, player.z)
            size = self._size_of(cat, gap)
            if not size and gap >= LOST_IN_FOG:
                continue
            body = self.body_of(cat.x, cat.z)
            if size and out_of_sight(window, body.centre, panels):
                marker.aim(body.centre, [*panels, *self._controls, body.grown(BERTH)], size)
                self._marked.append(marker)
            if gap < LOST_IN_FOG and body.overlaps(window):
                self._in_sight.append(body)

    def body_of(self, x: float, z: float) -> Rect:
        """The part of the window that a cat there takes up."""
        middle, side = self._project(x, z, CAT_HEIGHT), self._project(x + CAT_RADIUS, z, CAT_HEIGHT)
        _, _, width, height = self.canvas.rect
        # Level with the camera's eye, perspective would make it endless.
        size = min((side[0] - middle[0]) * width, height / 2)
        return Rect.around(self.canvas.from_view(middle), size, size)
