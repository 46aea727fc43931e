"""A standing pose, for a character that only walks."""

import numpy as np

from nightcat_blend.modelling.mesh import Array
from nightcat_blend.overrides.animation.motion import (
    Skeleton,
    is_collapsed,
    is_shape,
    nearest_rotation,
)
from nightcat_blend.overrides.animation.skin import Skin

LEAST_AGREEMENT = 0.5
"""Rotations whose mean is smaller go right round, as a wheel's do, and have no middle."""


def stance_of(walk: Array, skeleton: Skeleton, skin: Skin) -> Array:
    """Each joint in the middle of its swing. No one frame will do: each has a foot out or up."""
    parents = skeleton.parent_numbers
    cycle = walk[:-1]
    own = np.linalg.pinv(cycle[:, parents]) @ cycle
    # Bones that stand for shape keys make sense only together, so they share one frame.
    shapes = np.array([is_shape(joint) for joint in skeleton.joints])
    plainest = np.abs(own[:, shapes] - np.eye(4)).sum(axis=(1, 2, 3)).argmin()
    stance = np.tile(np.eye(4), (len(parents), 1, 1))
    for joint in range(1, len(parents)):
        pivot = skeleton.rests[joint][:3, 3]
        pose = own[plainest, joint] if shapes[joint] else _middle(own[:, joint], pivot)
        stance[joint] = stance[parents[joint]] @ pose
    stance[1:, 2, 3] += skin.posed(walk)[..., 2].min() - skin.posed(stance[None])[..., 2].min()
    return stance


def _middle(moves: Array, pivot: Array) -> Array:
    linear = moves[:, :3, :3]
    turns = nearest_rotation(linear)
    mean = turns.mean(axis=0)
    if is_collapsed(moves).any() or np.linalg.svd(mean)[1][-1] < LEAST_AGREEMENT:
        return np.asarray(moves[0])
    middle = np.eye(4)
    middle[:3, :3] = nearest_rotation(mean) @ (turns.swapaxes(1, 2) @ linear).mean(axis=0)
    middle[:3, 3] = (linear @ pivot + moves[:, :3, 3]).mean(axis=0) - middle[:3, :3] @ pivot
    return middle
