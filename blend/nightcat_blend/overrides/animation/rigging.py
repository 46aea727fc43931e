"""Turns recorded motion into one armature, within the game's budget of bones."""

from collections.abc import Mapping, Sequence
from functools import partial
from math import pi
from typing import Any

import bpy
import numpy as np
from mathutils import Matrix, Vector

from nightcat_blend.modelling.clips import Clip, add_clips
from nightcat_blend.modelling.mesh import Array
from nightcat_blend.modelling.objects import add_to_scene
from nightcat_blend.modelling.pose import Pose
from nightcat_blend.modelling.rig import Rig
from nightcat_blend.overrides.animation.motion import (
    ROOT,
    Motion,
    is_collapsed,
    is_shape,
    nearest_rotation,
)
from nightcat_blend.overrides.animation.weights import JointKey
from nightcat_blend.overrides.parts import Part
from nightcat_blend.scene import FRAMES_PER_SECOND, select_only

BONE_LENGTH = 0.1
LANDMARKS = ("flame", "eye")
"""The game puts lights on bones whose names begin so."""
UPRIGHT = Matrix.Rotation(pi / 2, 4, "X")
"""panda3d-gltf stretches a bone along its parent's axes, and a root along glTF's. With this turn,
those are the axes of an object that stands straight."""


def prune(
    motion: Motion, influence: Mapping[JointKey, float], budget: int, notes: list[str]
) -> dict[JointKey, JointKey]:
    """Drop joints from `motion.parents`. Gives, for every joint, the one that now stands for it."""
    heirs = {joint: joint for joint in motion.rests}
    weight = {joint: influence.get(joint, 0.0) for joint in motion.rests}

    def drop(joint: JointKey) -> None:
        parent = motion.parents.pop(joint)
        weight[parent] += weight[joint]
        for table in (heirs, motion.parents):
            table.update({key: parent for key, value in table.items() if value == joint})

    carriers = {above for joint in influence for above in _ancestry(motion, joint)}
    for joint in list(motion.parents):
        if not joint[1] and (joint not in carriers or _is_rigid(motion, joint)):
            drop(joint)
    given = len(motion.parents)
    while len(motion.parents) + _needs_root(motion, weight[ROOT]) > budget:
        drop(min(motion.parents, key=lambda j: (_is_needed(j), weight[j])))
    if len(motion.parents) < given:
        notes.append(f"Merged the least used of its {given} bones, as the game moves {budget}.")
    if not _needs_root(motion, weight[ROOT]):
        del motion.rests[ROOT]
    return heirs


def add_armature(name: str, motion: Motion) -> tuple[Any, dict[JointKey, str]]:
    """The armature with its clips, and the name of each joint's bone."""
    armature = add_to_scene(f"{name}_rig", bpy.data.armatures.new(f"{name}_rig"))
    select_only([armature])
    bpy.ops.object.mode_set(mode="EDIT")
    made: dict[JointKey, Any] = {}
    for joint in [ROOT] * (ROOT in motion.rests) + list(motion.parents):
        bone = made[joint] = armature.data.edit_bones.new(joint[1] or joint[0] or "whole")
        location, rotation, _ = Matrix(motion.rests[joint]).decompose()
        bone.tail = (0, BONE_LENGTH, 0)
        place = Matrix.LocRotScale(location, rotation, None)
        bone.matrix = place if joint[1] else place @ UPRIGHT
        bone.parent = made.get(motion.parents[joint]) if joint != ROOT else None
    names = {joint: bone.name for joint, bone in made.items()}
    bpy.ops.object.mode_set(mode="OBJECT")
    clips = []
    for clip, moves in motion.clips.items():
        by_bone = {bone: moves[joint] for joint, bone in names.items()}
        seconds = (len(moves[ROOT]) - 1) / FRAMES_PER_SECOND
        clips.append(Clip(clip, seconds, partial(_act, armature.data.bones, by_bone)))
    add_clips(Rig(armature, 1), clips)
    return armature, names


def _act(bones: Any, moves: Mapping[str, Any], pose: Pose, phase: float) -> None:
    for bone in bones:
        frame = round(phase * (len(moves[bone.name]) - 1))
        move = Matrix(moves[bone.name][frame])
        if bone.parent:
            move = Matrix(moves[bone.parent.name][frame]).inverted_safe() @ move
        own = _decomposed(bone.matrix_local.inverted() @ move @ bone.matrix_local)
        pose.locations[bone.name], pose.rotations[bone.name], pose.scales[bone.name] = own


def _decomposed(matrix: Any) -> tuple[Any, Any, Any]:
    """Blender finds no sound rotation in a matrix that is scaled to nothing along an axis."""
    location, rotation, scale = matrix.decompose()
    values: Array = np.array(matrix)
    if is_collapsed(values):
        turn = nearest_rotation(values[:3, :3] + 1e-6 * np.eye(3))
        rotation, scale = Matrix(turn).to_quaternion(), Vector(np.diag(turn.T @ values[:3, :3]))
    return location, rotation, scale


def _is_needed(joint: JointKey) -> bool:
    return is_shape(joint) or joint[1].startswith(LANDMARKS)


def _ancestry(motion: Motion, joint: JointKey) -> list[JointKey]:
    line = []
    while joint != ROOT:
        line.append(joint)
        joint = motion.parents[joint]
    return line


def _is_rigid(motion: Motion, joint: JointKey) -> bool:
    parent = motion.parents[joint]
    return all(np.allclose(clip[joint], clip[parent], atol=1e-4) for clip in motion.clips.values())


def _needs_root(motion: Motion, weight: float) -> bool:
    is_moved = any(not np.allclose(clip[ROOT], np.eye(4)) for clip in motion.clips.values())
    return weight > 0 or is_moved or list(motion.parents.values()).count(ROOT) != 1


def add_weights(skin: Any, parts: Sequence[Part], bones: Mapping[JointKey, str]) -> None:
    """`bones` names the bone that stands for each of the artist's joints."""
    groups = {name: skin.vertex_groups.new(name=name) for name in sorted(set(bones.values()))}
    first = 0
    for part in parts:
        for joint, weights in part.weights.items():
            for index in np.flatnonzero(weights).tolist():
                groups[bones[joint]].add([first + index], weights[index], "ADD")
        first += len(part.points)
