"""Which scenery the camera can see, and which is near enough to deserve its full detail."""

from math import dist

import numpy as np
from numpy.typing import NDArray

from nightcat.scene.backend import Floats, Vector
from nightcat.scene.camera import FollowCamera
from nightcat.scene.vectors import add

SLACK = 1.2
"""A frustum holds until the camera, or a point far ahead of it, has moved this far."""
FAR_AHEAD = 40.0

Mask = NDArray[np.bool_]
Sizes = Floats | float


class Frustum:
    def __init__(self, camera: FollowCamera, fog_reach: float, detail_distance: float) -> None:
        self._eye, self._ahead, self._spread = camera.eye, _far_ahead(camera), camera.spread
        self.focus = np.array(camera.target[:2], np.float32)
        self.eye = np.array(camera.eye, np.float32)
        self.reach = fog_reach + SLACK
        self._detail_distance = detail_distance and detail_distance + camera.pulled_back
        axes = zip((camera.right, camera.up), camera.spread, strict=True)
        inward = np.array([add(camera.forward, a, s / half) for a, half in axes for s in (1, -1)])
        inward /= np.linalg.norm(inward, axis=1, keepdims=True)
        self._sides = np.column_stack([inward, -inward @ self.eye]).astype(np.float32)

    def holds_for(self, camera: FollowCamera, fog_reach: float, slack: float = SLACK) -> bool:
        moved = max(dist(self._eye, camera.eye), dist(self._ahead, _far_ahead(camera)))
        return moved < slack and self._spread == camera.spread and fog_reach <= self.reach

    def sees(self, centres: Floats, radii: Sizes, spread: Sizes | None = None) -> Mask:
        """Whether each of these balls is both in the picture and short of the fog's end.

        The fog goes by the plan, where a thing may `spread` less far than its radius.
        """
        left, right, low, high = self._sides[:, :3] @ centres.T + self._sides[:, 3:]
        inside = np.minimum(np.minimum(left, right), np.minimum(low, high))
        away = np.hypot(centres[:, 0] - self.focus[0], centres[:, 1] - self.focus[1])
        is_clear = away - (radii if spread is None else spread) < self.reach
        return np.asarray((inside > -radii - SLACK) & is_clear)

    def wants_detail(self, centres: Floats, normals: Floats) -> Mask:
        to_eye = self.eye - centres
        near = np.einsum("ij,ij->i", to_eye, to_eye) < self._detail_distance**2
        return np.asarray(near & (np.einsum("ij,ij->i", to_eye, normals) > -SLACK))


class Everything(Frustum):
    """For a picture that may be turned round: all is in sight, and in full detail."""

    def sees(self, centres: Floats, radii: Sizes, spread: Sizes | None = None) -> Mask:
        return np.ones(len(centres), bool)

    def wants_detail(self, centres: Floats, normals: Floats) -> Mask:
        return np.ones(len(centres), bool)


def _far_ahead(camera: FollowCamera) -> Vector:
    return add(camera.eye, camera.forward, FAR_AHEAD)
