"""The camera: where it stands, and how it eases, leans and is knocked."""

from dataclasses import dataclass
from math import exp, radians, sin, tan

from direct.showbase.ShowBase import ShowBase
from panda3d.core import LPoint3f, LVector3f, PerspectiveLens

from nightcat.session.settings import Settings

FIELD_OF_VIEW = 58.0
"""Vertical, in degrees."""
NEAR, FAR = 1.0, 4000.0
FOLLOW_RATE = 7.0
SHOT_RATE = 3.6
NUDGE_RATE = 7.0
NUDGE_WAVE = 17.0
BEHIND_THE_CAMERA = 1e-3


@dataclass(frozen=True)
class Shot:
    """Both are offsets from what the camera follows, Z up."""

    eye: tuple[float, float, float]
    aim: tuple[float, float, float] = (0, 0, 0)
    field_of_view: float = FIELD_OF_VIEW


PLAY_SHOT = Shot(eye=(0, -13.5, 12.5))
STEEP_SHOT = Shot(eye=(0, -7.5, 20.0))


def ease(rate: float, dt: float) -> float:
    """The share of the remaining way to go in this frame, whatever the frame rate."""
    return 1 - exp(-rate * dt)


class FollowCamera:
    def __init__(self, base: ShowBase, settings: Settings) -> None:
        self._base, self._settings = base, settings
        self.node = base.camera
        # ShowBase reshapes its own lens on every resize, and not by the vertical angle.
        self.lens = PerspectiveLens()
        self.lens.set_near_far(NEAR, FAR)
        base.cam.node().set_lens(self.lens)
        self.window = (0, 0)
        self._field_of_view = FIELD_OF_VIEW
        self.target = LPoint3f()
        self._eye = LVector3f()
        self._aim = LVector3f()
        self._placed = False
        self._nudge = 0.0
        self._since_nudge = 0.0

    def cut(self) -> None:
        """The next `follow` jumps."""
        self._placed = False

    def nudge(self, size: float) -> None:
        if not self._settings.reduced_motion:
            self._nudge, self._since_nudge = size, 0.0

    def follow(self, target: LPoint3f, shot: Shot, dt: float) -> None:
        self._fit_lens(shot.field_of_view)
        near, turn = (ease(FOLLOW_RATE, dt), ease(SHOT_RATE, dt)) if self._placed else (1, 1)
        self._placed = True
        self.target += (target - self.target) * near
        self._eye += (LVector3f(*shot.eye) - self._eye) * turn
        self._aim += (LVector3f(*shot.aim) - self._aim) * turn
        self._since_nudge += dt
        swing = sin(NUDGE_WAVE * self._since_nudge) * exp(-NUDGE_RATE * self._since_nudge)
        centre = self.target + LVector3f(1, 0, -0.6) * (self._nudge * swing)
        self.node.set_pos(centre + self._eye)
        self.node.look_at(centre + self._aim)

    def project(self, point: LPoint3f) -> tuple[float, float]:
        """From -1 to 1 across the window. What is behind the camera is far out on its own side."""
        seen = self.node.get_relative_point(self.node.get_parent(), point)
        x, y, _, depth = self.lens.get_projection_mat().xform((seen.x, seen.y, seen.z, 1))
        depth = max(depth, BEHIND_THE_CAMERA)
        return x / depth, y / depth

    def _fit_lens(self, field_of_view: float) -> None:
        window = max(1, self._base.win.get_x_size()), max(1, self._base.win.get_y_size())
        if (window, field_of_view) != (self.window, self._field_of_view):
            self.window, self._field_of_view = window, field_of_view
            # `set_fov` takes the horizontal angle, so the lens is set by its film instead.
            self.lens.set_film_size(window[0] / window[1], 1)
            self.lens.set_focal_length(0.5 / tan(radians(field_of_view / 2)))
