"""Points strewn evenly over a character, by which its movement is judged."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass

import numpy as np

from nightcat_blend.modelling.mesh import Array
from nightcat_blend.overrides.animation.weights import JointKey
from nightcat_blend.overrides.parts import Part

SAMPLES = 2000


@dataclass(frozen=True)
class Skin:
    points: Array
    weights: Array
    """By point and joint."""
    triangles: Array
    """The corners of all that the points were strewn over."""

    @classmethod
    def of(
        cls,
        parts: Sequence[Part],
        joints: Sequence[JointKey],
        hidden: Collection[JointKey],
        fit: Array,
    ) -> "Skin":
        """By area, so that a detailed face does not outweigh a plain body."""
        corners = np.concatenate([part.points[part.triangles] for part in parts])
        corners = corners @ fit[:3, :3].T + fit[:3, 3]

        def at_corners(joint: JointKey) -> Array:
            shares = (p.weights.get(joint, np.zeros(len(p.points)))[p.triangles] for p in parts)
            return np.concatenate(list(shares))

        is_shown = sum(map(at_corners, hidden), np.zeros((len(corners), 3))).mean(axis=1) < 0.5
        is_shown |= not is_shown.any()
        sides = corners[:, 1:] - corners[:, :1]
        areas = (np.linalg.norm(np.cross(sides[:, 0], sides[:, 1]), axis=1) + 1e-20) * is_shown
        picked = np.searchsorted(areas.cumsum(), (np.arange(SAMPLES) + 0.5) / SAMPLES * areas.sum())
        shares = np.random.default_rng(0).dirichlet(np.ones(3), SAMPLES)
        weights = np.zeros((SAMPLES, len(joints)))
        for joint in {joint for part in parts for joint in part.weights}:
            weights[:, joints.index(joint)] = (at_corners(joint)[picked] * shares).sum(axis=1)
        return cls(np.einsum("pc,pcx->px", shares, corners[picked]), weights, corners[is_shown])

    def posed(self, moves: Array) -> Array:
        return skinned(self.points, self.weights, moves)


def carried(points: Array, matrices: Array) -> Array:
    """By frame and point, for a matrix in each frame."""
    return np.asarray(points @ matrices[:, :3, :3].swapaxes(1, 2) + matrices[:, None, :3, 3])


def skinned(points: Array, weights: Array, moves: Array) -> Array:
    """By frame and point."""
    places = np.zeros((len(moves), len(points), 3))
    for joint in np.flatnonzero(weights.any(axis=0)):
        held = np.flatnonzero(weights[:, joint])
        places[:, held] += weights[held, joint, None] * carried(points[held], moves[:, joint])
    return places
