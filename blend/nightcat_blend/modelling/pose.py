"""One moment of a clip: forward and inverse kinematics, with no need to evaluate the scene."""

from math import radians, sqrt
from typing import Any

from mathutils import Euler, Matrix, Quaternion, Vector

from nightcat_blend.modelling.rig import Rig

STRAIGHTEST = 0.985
"""Of a limb's length. Beyond it the limb stretches, because a joint that locks is seen to pop."""


def rotation(x: float = 0, y: float = 0, z: float = 0) -> Any:
    """Degrees about X (nose down), then Y (top to the left), then Z (nose to the left)."""
    return Euler((radians(x), radians(y), radians(z))).to_quaternion()


class Pose:
    """Starts at rest. Directions are the model's at rest, and are carried along by the parent."""

    def __init__(self, rig: Rig) -> None:
        self._bones = rig.armature.data.bones
        self._scale = rig.scale
        self.locations = {bone.name: Vector() for bone in self._bones}
        self.rotations = {bone.name: Quaternion() for bone in self._bones}
        self.scales = {bone.name: Vector((1, 1, 1)) for bone in self._bones}

    def move(self, bone: str, x: float = 0, y: float = 0, z: float = 0) -> None:
        self.locations[bone] += self._axes(bone).inverted() @ Vector((x, y, z)) * self._scale

    def push(self, bone: str, distance: float) -> None:
        """Along the bone's own length."""
        self.locations[bone].y += distance * self._scale

    def turn(self, bone: str, x: float = 0, y: float = 0, z: float = 0) -> None:
        axes = self._axes(bone)
        self.rotations[bone] = axes.inverted() @ rotation(x, y, z) @ axes @ self.rotations[bone]

    def resize(self, bone: str, across: float = 1, along: float = 1, up: float = 1) -> None:
        """By the bone's own axes.

        panda3d-gltf scales a bone along its parent's axes instead. So resize only a bone that
        lies as its parent does, or an upright root, and do not also turn it.
        """
        self.scales[bone] *= Vector((across, along, up))

    def stretch(self, bone: str, factor: float) -> None:
        """Along the bone, keeping its volume. Below 1 it squashes."""
        self.resize(bone, 1 / sqrt(factor), factor, 1 / sqrt(factor))

    def rest_position(self, bone: str) -> Any:
        return self._bones[bone].head_local / self._scale

    def position(self, bone: str) -> Any:
        return self._posed(bone).translation / self._scale

    def deformation(self, bone: str) -> Any:
        """The matrix that takes the bone's share of the skin from rest to here, in world units."""
        return self._posed(bone) @ self._bones[bone].matrix_local.inverted()

    def place(self, bone: str, position: Any, turned: Any) -> None:
        """Put a bone at a position, turned so from rest, whatever its parents have done so far."""
        wanted = Matrix.LocRotScale(position * self._scale, turned @ self._axes(bone), None)
        location, self.rotations[bone], _ = (self._carried(bone).inverted() @ wanted).decompose()
        self.locations[bone] = location

    def reach(self, end: str, target: Any, turned: Any) -> None:
        """Bend the two bones above `end`, the way that they bend at rest, to put it on `target`."""
        lower = self._bones[end].parent.name
        upper = self._bones[lower].parent.name
        top, joint, tip = (self.rest_position(name) for name in (upper, lower, end))
        hinge = (joint - top).cross(tip - joint)
        start = self.position(upper)
        line = target - start
        lengths = Vector(((joint - top).length, (tip - joint).length))
        first, second = lengths * max(1, line.length / (STRAIGHTEST * (lengths.x + lengths.y)))
        along = (first**2 - second**2 + line.length_squared) / (2 * line.length)
        aside = sqrt(max(first**2 - along**2, 0))
        bend = start + line.normalized() * along + line.cross(hinge).normalized() * aside
        self.place(upper, start, (joint - top).rotation_difference(bend - start))
        self.place(lower, bend, (tip - joint).rotation_difference(target - bend))
        self.place(end, target, turned)

    def _axes(self, bone: str) -> Any:
        return self._bones[bone].matrix_local.to_quaternion()

    def _carried(self, name: str) -> Any:
        """Where the bone's parents alone have taken it."""
        bone = self._bones[name]
        if bone.parent is None:
            return bone.matrix_local
        offset = bone.parent.matrix_local.inverted() @ bone.matrix_local
        return self._posed(bone.parent.name) @ offset

    def _posed(self, bone: str) -> Any:
        own = Matrix.LocRotScale(self.locations[bone], self.rotations[bone], self.scales[bone])
        return self._carried(bone) @ own
