"""Which of the artist's bones and objects each point follows."""

from collections.abc import Iterator
from typing import Any

import bpy
import numpy as np

from nightcat_blend.modelling.mesh import Array

JointKey = tuple[str, str]
"""An object's name, and the name of one of its bones or else nothing."""


def read_weights(shown: Any, owner: Any) -> dict[JointKey, Array]:
    count = len(shown.data.vertices)
    joints = dict(_deforming_groups(shown))
    weights = {joint: np.zeros(count) for joint in joints.values()}
    for vertex in shown.data.vertices if joints else []:
        for member in vertex.groups:
            if member.group in joints:
                weights[joints[member.group]][vertex.index] = member.weight
    total = sum(weights.values(), np.zeros(count))
    weights = {joint: share / np.maximum(total, 1e-12) for joint, share in weights.items()}
    weights[owner.name_full, ""] = (total <= 0).astype(np.float64)
    return {joint: share for joint, share in weights.items() if share.any()}


def _deforming_groups(shown: Any) -> Iterator[tuple[int, JointKey]]:
    for modifier in shown.modifiers:
        if modifier.type == "ARMATURE" and modifier.object and modifier.show_viewport:
            armature = modifier.object.original
            for group in shown.vertex_groups:
                bone = armature.data.bones.get(group.name)
                if bone and bone.use_deform and armature.name in bpy.context.scene.objects:
                    yield group.index, (armature.name_full, bone.name)
