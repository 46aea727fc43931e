"""Turns bones and weighted pieces into an armature and one skinned mesh."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import bpy
import numpy as np

from nightcat_blend.modelling.objects import add_object, add_to_scene
from nightcat_blend.modelling.skeleton import Bone
from nightcat_blend.modelling.skinning import Piece, combined
from nightcat_blend.scene import select_only

BONES_PER_POINT = 4
FAINTEST_WEIGHT = 0.01


@dataclass(frozen=True)
class Rig:
    armature: Any
    scale: float
    """World units to each unit that the character was drawn in, and is posed in."""


def add_character(
    name: str, bones: Sequence[Bone], parts: Sequence[tuple[Piece, Any]], size: float
) -> Rig:
    """Each part is a piece and its material. The whole is scaled until its longest side is `size`.

    The scale goes into the points and the bones, so that no object carries a transform.
    """
    whole = combined([piece for piece, _ in parts])
    scale = size / float(np.ptp(whole.mesh.points, axis=0).max())
    armature = _add_armature(f"{name}_rig", bones, scale)
    skin = add_object(name, whole.mesh.scaled(scale))
    for _, surface in parts:
        skin.data.materials.append(surface)
    slots = [slot for slot, (piece, _) in enumerate(parts) for _ in piece.mesh.faces]
    skin.data.polygons.foreach_set("material_index", slots)
    _write_weights(skin, whole)
    # Decimation flattens bubbles left inside a remeshed skin into doubled faces.
    skin.data.validate()
    # Unless the mesh is the armature's child, Panda3D plays the clips on nothing.
    skin.parent = armature
    skin.modifiers.new("Armature", "ARMATURE").object = armature
    return Rig(armature, scale)


def _add_armature(name: str, bones: Sequence[Bone], scale: float) -> Any:
    armature = add_to_scene(name, bpy.data.armatures.new(name))
    select_only([armature])
    bpy.ops.object.mode_set(mode="EDIT")
    made = armature.data.edit_bones
    for bone in bones:
        edited = made.new(bone.name)
        edited.head, edited.tail = bone.head * scale, bone.tail * scale
        edited.parent = made[bone.parent] if bone.parent else None
        is_upright = abs(edited.vector.normalized().z) > 0.99
        edited.align_roll((0, -1, 0) if is_upright else (0, 0, 1))
    bpy.ops.object.mode_set(mode="OBJECT")
    return armature


def _write_weights(skin: Any, piece: Piece) -> None:
    groups = [skin.vertex_groups.new(name=name) for name in piece.weights]
    for index, row in enumerate(np.column_stack(list(piece.weights.values()))):
        strongest = np.argsort(-row, kind="stable")[:BONES_PER_POINT]
        kept = strongest[row[strongest] >= FAINTEST_WEIGHT]
        for bone, weight in zip(kept, row[kept] / row[kept].sum(), strict=True):
            groups[bone].add([index], weight, "REPLACE")
