"""Which scenery the camera can see, and which is near enough to deserve its full detail."""

import numpy as np
from numpy.typing import NDArray
from panda3d.core import LPoint3f

from nightcat.desktop.renderer.geometry import Floats
from nightcat.scene.camera import FollowCamera

SLACK = 1.2
"""A sight holds until the camera, or a point far ahead of it, has moved this far."""
FAR_AHEAD = LPoint3f(0, 40, 0)

Mask = NDArray[np.bool_]


class Sight:
    def __init__(self, camera: FollowCamera, fog_reach: float, detail_distance: float) -> None:
        self._marks = _marks(camera)
        self._lens = camera.lens.get_last_change().seq
        self.focus = np.array(camera.target.xy, np.float32)
        self.eye = np.array(camera.node.get_pos(), np.float32)
        self.reach = fog_reach + SLACK
        self._detail_distance = detail_distance
        to_camera = np.linalg.inv(np.array(camera.node.get_mat()))
        to_clip = (to_camera @ np.array(camera.lens.get_projection_mat())).T
        sides = np.array([to_clip[3] + sign * to_clip[axis] for axis in (0, 1) for sign in (1, -1)])
        self._sides = (sides / np.linalg.norm(sides[:, :3], axis=1, keepdims=True)).astype("f4")

    def holds_for(self, camera: FollowCamera) -> bool:
        moved = max((a - b).length() for a, b in zip(self._marks, _marks(camera), strict=True))
        return moved < SLACK and self._lens == camera.lens.get_last_change().seq

    def sees(self, centres: Floats, radii: Floats | float) -> Mask:
        """Whether each of these balls is both in the picture and short of the fog's end."""
        inside = (centres @ self._sides[:, :3].T + self._sides[:, 3]).min(axis=1)
        away = np.linalg.norm(centres[:, :2] - self.focus, axis=1)
        return np.asarray((inside > -radii - SLACK) & (away - radii < self.reach))

    def wants_detail(self, centres: Floats, normals: Floats) -> Mask:
        to_eye = self.eye - centres
        near = np.linalg.norm(to_eye, axis=1) < self._detail_distance
        return np.asarray(near & (np.einsum("ij,ij->i", to_eye, normals) > -SLACK))


def _marks(camera: FollowCamera) -> tuple[LPoint3f, LPoint3f]:
    return camera.node.get_pos(), LPoint3f(camera.node.get_mat().xform_point(FAR_AHEAD))
