"""Records how an override moves. Bones and plain objects alike become joints.

Recording where things end up bakes in constraints and inverse kinematics. It also gives the game
a skin for animated objects, whose own animation panda3d-gltf drops.
"""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

import bpy
import numpy as np
from numpy.typing import NDArray

from nightcat_blend.modelling.mesh import Array
from nightcat_blend.overrides.animation.weights import JointKey

ROOT: JointKey = ("", "")
NO_SIZE = 0.02
"""Of its full scale. Artists hide a part with 0.01 or 0.001 as often as with 0."""


@dataclass
class Motion:
    """In the fitted model's space."""

    parents: dict[JointKey, JointKey]
    """Every joint but `ROOT`, parents first."""
    rests: dict[JointKey, Array]
    clips: dict[str, dict[JointKey, Array]]
    """For each joint and frame, the matrix that carries a point from rest to there."""


@dataclass(frozen=True)
class Skeleton:
    """Its `moves` are arrays of such matrices, by frame and then in the order of `joints`."""

    parents: dict[JointKey, JointKey]
    rests: Array

    @classmethod
    def read(cls) -> "Skeleton":
        """The scene must be at rest."""
        parents = _hierarchy()
        return cls(parents, np.insert(_matrices(parents), 0, np.eye(4), axis=0))

    @property
    def joints(self) -> list[JointKey]:
        return [ROOT, *self.parents]

    @property
    def parent_numbers(self) -> list[int]:
        """`ROOT` is its own parent."""
        numbers = {joint: number for number, joint in enumerate(self.joints)}
        return [0, *(numbers[parent] for parent in self.parents.values())]

    def moves_now(self) -> Array:
        posed = np.insert(_matrices(self.parents), 0, np.eye(4), axis=0)
        return np.asarray(posed @ np.linalg.pinv(self.rests))

    def fitted(self, fit: Array) -> "Skeleton":
        return Skeleton(self.parents, np.insert(fit @ self.rests[1:], 0, np.eye(4), axis=0))

    def motion(self, clips: Mapping[str, Array]) -> Motion:
        def by_joint(values: Array) -> dict[JointKey, Array]:
            return dict(zip(self.joints, values, strict=True))

        moves = {clip: by_joint(each.swapaxes(0, 1)) for clip, each in clips.items()}
        return Motion(dict(self.parents), by_joint(self.rests), moves)


def shape_joint(number: int) -> JointKey:
    """One that is added to stand for shape keys."""
    return "", f"shape.{number + 1}"


def is_shape(joint: JointKey) -> bool:
    return not joint[0] and joint != ROOT


def is_collapsed(moves: Array) -> NDArray[np.bool_]:
    return np.asarray(np.linalg.svd(moves[..., :3, :3], compute_uv=False)[..., -1] < NO_SIZE)


def nearest_rotation(matrices: Array) -> Array:
    left, _, right = np.linalg.svd(matrices)
    left[..., 2] *= np.linalg.det(left @ right)[..., None]
    return np.asarray(left @ right)


def _hierarchy() -> dict[JointKey, JointKey]:
    parents: dict[JointKey, JointKey] = {}

    def visit(thing: Any, parent: JointKey) -> None:
        name = thing.name_full
        parents[name, ""] = parent
        bones = thing.data.bones if thing.type == "ARMATURE" else []
        for bone in sorted(bones, key=lambda bone: len(bone.parent_recursive)):
            parents[name, bone.name] = (name, bone.parent.name if bone.parent else "")
        for child in (child for child in thing.children if child in objects):
            on_bone = child.parent_type == "BONE" and (name, child.parent_bone) in parents
            visit(child, (name, child.parent_bone if on_bone else ""))

    objects = set(bpy.context.scene.objects)
    for thing in bpy.context.scene.objects:
        if thing.parent not in objects:
            visit(thing, ROOT)
    return parents


def _matrices(joints: Mapping[JointKey, JointKey]) -> Array:
    graph = bpy.context.evaluated_depsgraph_get()
    shown = {each.name_full: each.evaluated_get(graph) for each in bpy.context.scene.objects}
    return np.array(
        [
            shown[name].matrix_world @ shown[name].pose.bones[bone].matrix
            if bone
            else shown[name].matrix_world
            for name, bone in joints
        ]
    )
