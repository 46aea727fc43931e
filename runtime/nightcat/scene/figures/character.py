"""A rigged figure: it blends between clips and turns to face where it goes."""

from math import atan2, degrees

from nightcat.scene.figures.figure import Figure
from nightcat.scene.vectors import ease
from nightcat.scene.world import World
from nightcat.sim.core import Body

BLEND_RATE = 13.0
NEGLIGIBLE = 0.015
GAITS = ("walk", "run")


def between(body: Body, blend: float) -> tuple[float, float]:
    """Where a body is drawn, part of the way through a step."""
    return (
        body.previous_x + (body.x - body.previous_x) * blend,
        body.previous_z + (body.z - body.previous_z) * blend,
    )


class Character(Figure):
    def __init__(self, world: World, name: str, *, turn_rate: float, solid: bool = True) -> None:
        super().__init__(world, name, solid=solid)
        self.model.clips = {}
        self._turn_rate = turn_rate
        self.heading = self._wanted_heading = 0.0
        self.weights = {"idle": 1.0}
        self.phases = dict.fromkeys(self.asset.clips, 0.0)
        self._clip = "idle"
        self._once = False

    def reset(self, heading: float = 0.0) -> None:
        self.heading = self._wanted_heading = heading
        self.weights, self._clip, self._once = {"idle": 1.0}, "idle", False

    def face(self, east: float, south: float) -> None:
        if east or south:
            self._wanted_heading = degrees(atan2(east, south))

    def loop(self, clip: str) -> None:
        """Blend to a clip, unless one that plays once is still going."""
        if not self._once:
            self._clip = clip

    def play_once(self, clip: str) -> None:
        self._clip, self._once = clip, True
        self.phases[clip] = 0.0

    def animate(self, dt: float, strides: float | None = None) -> None:
        """`strides` is how many loops of its walk or run the ground covered is worth."""
        turn = (self._wanted_heading - self.heading + 180) % 360 - 180
        self.heading += turn * ease(self._turn_rate, dt)
        self.turn(self.heading)
        for clip in self.phases:
            by_ground = clip in GAITS and strides is not None
            self.phases[clip] += (strides or 0) if by_ground else dt / self.asset.clips[clip]
        if self._once and self.phases[self._clip] >= 1:
            self._clip, self._once = "idle", False
        share = ease(BLEND_RATE, dt)
        self.weights = {clip: weight * (1 - share) for clip, weight in self.weights.items()}
        self.weights[self._clip] = self.weights.get(self._clip, 0) + share
        self.model.clips = {
            clip: (weight, self.phases[clip] % 1)
            for clip, weight in self.weights.items()
            if weight > NEGLIGIBLE and clip in self.phases
        }
