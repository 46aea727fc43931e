"""The camera: where it stands, and how it eases, leans and is knocked."""

from dataclasses import dataclass
from itertools import product
from math import atan2, cos, dist, exp, hypot, radians, sin, tan

from nightcat.scene.backend import ORIGIN, Camera, Vector
from nightcat.scene.context import RenderContext
from nightcat.scene.vectors import add, ease, mix
from nightcat_maze.level import Level
from nightcat_maze.space import CELL_SIZE, WALL_HEIGHT

FIELD_OF_VIEW = 58.0
"""Vertical, in degrees."""
FOLLOW_RATE = 7.0
SHOT_RATE = 3.6
NUDGE_RATE = 7.0
NUDGE_WAVE = 17.0
NUDGE_DIRECTION = (1, 0, -0.6)
BEHIND_THE_CAMERA = 1e-3
LEAST_ACROSS = 7.05 * CELL_SIZE
TALL_PITCH = 66.0
"""A shot that is pulled back tips toward this, to fill the height with maze and not with fog."""
ARRIVED = 0.04
"""The camera has arrived when it is within this share of its shot's distance."""
OVERVIEW_FIELD_OF_VIEW, OVERVIEW_PITCH = 24.0, 68.0
REFINEMENTS = 12
LEAST_ROOM = 0.2
"""The share of the window that an overview's margins must leave."""


@dataclass(frozen=True)
class Shot:
    """Both are offsets from what the camera follows, Z up."""

    eye: Vector
    aim: Vector = (0, 0, 0)
    field_of_view: float = FIELD_OF_VIEW
    least_across: float = 0.0
    """In a window too narrow to show this much ground at its aim, the camera pulls back."""

    def eye_for(self, aspect: float) -> Vector:
        x, y, z = add(self.eye, self.aim, -1)
        level, whole = hypot(x, y), hypot(x, y, z)
        distance = self.least_across / (2 * tan(radians(self.field_of_view / 2)) * aspect)
        if distance <= whole:
            return self.eye
        pitch = atan2(z, level)
        pitch += max(0, radians(TALL_PITCH) - pitch) * (1 - whole / distance)
        run = cos(pitch) / level
        return add(self.aim, (x * run, y * run, sin(pitch)), distance)


PLAY_SHOT = Shot(eye=(0, -13.5, 12.5), least_across=LEAST_ACROSS)
STEEP_SHOT = Shot(eye=(0, -7.5, 20.0), least_across=LEAST_ACROSS)


class FollowCamera:
    def __init__(self, context: RenderContext) -> None:
        self._context = context
        self.target = self._eye = self._aim = ORIGIN
        self._placed = False
        self.arrived = True
        """Whether it has all but finished moving to the shot that it was last given."""
        self.pulled_back = 0.0
        """How much farther off it stands than in a wide window."""
        self._nudge = 0.0
        self._since_nudge = 0.0
        self._look(Camera(PLAY_SHOT.eye, ORIGIN, FIELD_OF_VIEW))

    def cut(self) -> None:
        """The next `follow` jumps."""
        self._placed = False

    def nudge(self, size: float) -> None:
        if not self._context.settings.reduced_motion:
            self._nudge, self._since_nudge = size, 0.0

    def follow(self, target: Vector, shot: Shot, dt: float) -> None:
        near, turn = (ease(FOLLOW_RATE, dt), ease(SHOT_RATE, dt)) if self._placed else (1, 1)
        self._placed = True
        self.target = mix(self.target, target, near)
        width, height = self._context.renderer.size
        eye = shot.eye_for(width / height)
        self._eye, self._aim = mix(self._eye, eye, turn), mix(self._aim, shot.aim, turn)
        distance = dist(eye, shot.aim)
        self.arrived = max(dist(self._eye, eye), dist(self._aim, shot.aim)) < ARRIVED * distance
        self.pulled_back += (distance - dist(shot.eye, shot.aim) - self.pulled_back) * turn
        self._since_nudge += dt
        swing = sin(NUDGE_WAVE * self._since_nudge) * exp(-NUDGE_RATE * self._since_nudge)
        centre = add(self.target, NUDGE_DIRECTION, self._nudge * swing)
        self._look(Camera(add(centre, self._eye), add(centre, self._aim), shot.field_of_view))

    def project(self, point: Vector) -> tuple[float, float]:
        """From -1 to 1 across the window. What is behind the camera is far out on its own side."""
        eye, ahead, right, up, spread = self.eye, self.forward, self.right, self.up, self.spread
        x, y, z = point[0] - eye[0], point[1] - eye[1], point[2] - eye[2]
        depth = max(x * ahead[0] + y * ahead[1] + z * ahead[2], BEHIND_THE_CAMERA)
        across, rise = x * right[0] + y * right[1], x * up[0] + y * up[1] + z * up[2]
        return across / spread[0] / depth, rise / spread[1] / depth

    def _look(self, camera: Camera) -> None:
        self.record, self.eye = camera, camera.eye
        x, y, z = add(camera.aim, camera.eye, -1)
        level, whole = hypot(x, y), hypot(x, y, z)
        self.forward: Vector = x / whole, y / whole, z / whole
        self.right: Vector = y / level, -x / level, 0
        self.up: Vector = -x * z / level / whole, -y * z / level / whole, level / whole
        width, height = self._context.renderer.size
        half = tan(radians(camera.field_of_view / 2))
        self.spread = half * width / height, half
        """Half of the picture's width and height, one unit ahead."""


def middle_of(level: Level) -> tuple[float, float]:
    return level.width * CELL_SIZE / 2, level.height * CELL_SIZE / 2


def overview_shot(
    level: Level,
    window: tuple[int, int],
    margins: tuple[float, float, float, float] = (0, 0, 0, 0),
    pitch: float = OVERVIEW_PITCH,
    *,
    turned: bool = False,
) -> Shot:
    """Follow `middle_of(level)` with it. Margins are pixels: left, top, right and bottom.

    One that is `turned` looks east, so that the level's rows run up the window.
    """
    width, height = max(window[0], 1), max(window[1], 1)
    left, top, right, bottom = margins
    room = (
        max(width - left - right, width * LEAST_ROOM),
        max(height - top - bottom, height * LEAST_ROOM),
    )
    focal = height / 2 / tan(radians(OVERVIEW_FIELD_OF_VIEW / 2))
    east, north = middle_of(level)[:: -1 if turned else 1]
    corners = list(product((-east, east), (-north, north), (0, WALL_HEIGHT)))
    rise, run = sin(radians(pitch)), cos(radians(pitch))
    # Perspective makes the fit nonlinear, so it is approached: measure, correct, and again.
    distance, x, y = focal * 2 * max(east / room[0], north / room[1]) + north, 0.0, 0.0
    for _ in range(REFINEMENTS):
        scales = [focal / (distance + (b - y) * run - c * rise) for _, b, c in corners]
        across = [(a - x) * scale for (a, _, _), scale in zip(corners, scales, strict=True)]
        up = [((b - y) * rise + c * run) * s for (_, b, c), s in zip(corners, scales, strict=True)]
        x += (min(across) + max(across) - (left - right)) / 2 * distance / focal
        y += (min(up) + max(up) - (bottom - top)) / 2 * distance / focal / rise
        distance *= max((max(across) - min(across)) / room[0], (max(up) - min(up)) / room[1])
    eye, aim = (x, y - distance * run, distance * rise), (x, y, 0.0)
    if turned:
        eye, aim = (eye[1], -x, eye[2]), (y, -x, 0.0)
    return Shot(eye, aim, OVERVIEW_FIELD_OF_VIEW)
