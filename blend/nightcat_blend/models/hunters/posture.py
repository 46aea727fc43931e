"""Poses any shape of cat by where its parts should be. Pose the trunk, then what hangs from it."""

from collections.abc import Callable
from math import cos, radians, sin
from typing import Any

from mathutils import Quaternion, Vector

from nightcat_blend.modelling.pose import Pose, rotation
from nightcat_blend.modelling.skeleton import SIDES
from nightcat_blend.models.cat.anatomy import Body, Point
from nightcat_blend.models.cat.clips import FOOTFALLS, put_paw, tail_bones

BELLY = "belly"
"""It lies as the back does, and holds the back's share of the skin, so a clip can swell it."""
EYE_SINKS = 0.09
"""How far into the skull a shut eye goes, leaving the closed lid that is drawn under it."""


class Posture:
    def __init__(self, pose: Pose, shape: Body) -> None:
        self.pose, self.shape = pose, shape
        self.chest, self.hips = pose.rest_position("chest"), pose.rest_position("hips")
        self.girth = max(radius for *_, radius in shape.trunk)
        self.clearance = min(z - radius for _, _, z, radius in shape.trunk)
        """How far the trunk can sink before it lies on the floor."""

    def trunk(
        self, chest: Point, hips: Point, *, arch: float = 1, curl: float = 0, roll: float = 0
    ) -> None:
        """Move each end so far from rest. `curl` turns both ends to its left, in degrees."""
        front, rear = self.chest + Vector(chest), self.hips + Vector(hips)
        line = self.hips - self.chest
        turned = line.rotation_difference(rear - front) @ rotation(y=roll)
        hump = Vector(self.shape.trunk[3][:3]).z - (self.chest.z + self.hips.z) / 2
        back = self.pose.rest_position("back") - (self.chest + self.hips) / 2
        back += Vector((-0.36 * line.length * sin(radians(curl)), 0, (arch - 1) * hump))
        slope = (1 - arch) * 60 * hump
        self.pose.place("chest", front, turned @ rotation(x=0.3 * slope, z=curl))
        self.pose.place("back", (front + rear) / 2 + turned @ back, turned)
        self.pose.place("hips", rear, turned @ rotation(x=slope, z=-curl))

    def sit(self, upright: float, sway: float = 0, nod: float = 0) -> None:
        """On its haunches, with its back that many degrees from level and its hind paws flat."""
        seat = Vector((0, self.hips.y - 0.25, self.girth + 0.1))
        angle = radians(upright + nod)
        reach = 0.92 * (self.hips - self.chest).length * Vector((sway, -cos(angle), sin(angle)))
        self.trunk(seat + reach - self.chest, seat - self.hips, arch=0.45)
        for side, sign in SIDES.items():
            paw = Vector((sign * (self.shape.hind[2][0] + 0.12), seat.y - 0.2, 0.15))
            self.pose.reach(f"hind_paw.{side}", paw, rotation(z=sign * 25))

    def head(self, x: float = 0, y: float = 0, z: float = 0, moved: Point = (0, 0, 0)) -> None:
        """Turned so from rest, whichever way the chest faces."""
        self.pose.place("head", self.pose.position("head") + Vector(moved), rotation(x, y, z))

    def ears(self, *, back: float = 0, out: float = 0) -> None:
        for side, sign in SIDES.items():
            self.pose.turn(f"ear.{side}", x=-back, y=sign * out)

    def widen_eyes(self, factor: float) -> None:
        for side in SIDES:
            self.pose.resize(f"eye.{side}", up=factor)
            self.pose.push(f"eye.{side}", 0.03)

    def shut_eyes(self) -> None:
        for side in SIDES:
            self.pose.resize(f"eye.{side}", across=0.3, along=0.3, up=0.05)
            self.pose.push(f"eye.{side}", -EYE_SINKS)

    def stand(self, spread: float = 0) -> None:
        for paw in FOOTFALLS:
            put_paw(self.pose, paw, aside=SIDES[paw[-1]] * spread)

    def tail(
        self,
        course: Callable[[float], tuple[float, float]],
    ) -> None:
        """Lay it along a course, but not through the floor.

        From 0 at the root to 1 at the tip, the course gives the degrees that it rises by, and
        those that it has swung to the left from straight behind.
        """
        bones, joints = tail_bones(self.pose), [Vector(each[:3]) for each in self.shape.tail]
        lowest = max(radius for *_, radius in self.shape.tail[1:]) + 0.02
        turned = Quaternion()
        for n, bone in enumerate(bones):
            rest, start = joints[n + 1] - joints[n], self.pose.position(bone)
            rise, swing = map(radians, course(n / (len(bones) - 1)))
            up = min(max(sin(rise), (lowest - start.z) / rest.length), 1)
            level = (1 - up**2) ** 0.5 * (1 if cos(rise) >= 0 else -1)
            wanted = Vector((level * sin(swing), level * cos(swing), up))
            # Carrying the last bone's turn forward keeps the tail from twisting.
            turned = (turned @ rest).rotation_difference(wanted) @ turned
            self.pose.place(bone, start, turned)
            self.pose.locations[bone].zero()

    def part_way(self, share: float) -> None:
        """Only this much of the way from rest to all that has been posed."""
        for bone, turned in self.pose.rotations.items():
            self.pose.rotations[bone] = Quaternion().slerp(turned, share)
            self.pose.locations[bone] *= share

    def on_face(self, bone: str, offset: Point) -> Any:
        """A place beside a bone of the head, with the offset turned as the head is."""
        turned = self.pose.deformation("head").to_quaternion()
        return self.pose.position(bone) + turned @ Vector(offset)
