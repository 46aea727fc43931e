"""Bones as plain data, so that a body, its weights and its clips can all refer to them."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import pairwise

import numpy as np
from numpy.typing import ArrayLike

from nightcat_blend.modelling.mesh import Array

SIDES = {"L": 1, "R": -1}
"""The sign of X on each side of a character that faces -Y."""
GAZE = "gaze"
"""Under the head, upright like its parent. No clip moves it: the game may turn a face with it."""


@dataclass(frozen=True)
class Bone:
    """Its own Y runs from head to tail, and its own Z is as near to up as that allows."""

    name: str
    parent: str | None
    head: Array
    tail: Array

    @classmethod
    def at(cls, name: str, parent: str | None, head: ArrayLike, reach: ArrayLike) -> "Bone":
        start = np.asarray(head, dtype=np.float64)
        return cls(name, parent, start, start + np.asarray(reach))

    def distance(self, points: Array) -> Array:
        span = self.tail - self.head
        along = np.clip((points - self.head) @ span / (span @ span), 0, 1)
        return np.asarray(np.linalg.norm(points - self.head - along[:, None] * span, axis=1))


def socketed(bone: Bone) -> list[Bone]:
    """The bone under a still twin, which lets a clip resize it unevenly: see `Pose.resize`."""
    socket = replace(bone, name=f"socket_{bone.name}")
    return [socket, replace(bone, parent=socket.name)]


def chain(names: Sequence[str], parent: str, joints: ArrayLike) -> list[Bone]:
    """Bones from each joint to the next, each the child of the one before."""
    spans = pairwise(np.asarray(joints, dtype=np.float64))
    parents = [parent, *names[:-1]]
    return [Bone(n, p, *span) for n, p, span in zip(names, parents, spans, strict=True)]
