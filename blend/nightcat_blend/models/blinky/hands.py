"""Blinky's bony hands, whose long fingers each have a bone to curl them."""

import numpy as np

from nightcat_blend.modelling.foliage import twig
from nightcat_blend.modelling.mesh import Array, Mesh, smoothstep
from nightcat_blend.modelling.shapes import ellipsoid
from nightcat_blend.modelling.skeleton import SIDES, Bone
from nightcat_blend.modelling.skinning import Piece, combined, rigid
from nightcat_blend.models.blinky.body import WRIST
from nightcat_blend.style.ghost_maze import BlinkyStyle

FINGER = np.array(
    [(0, 0, 0, 0.07), (0, -0.3, 0.1, 0.066), (0, -0.56, 0.05, 0.054), (0, -0.82, -0.14, 0)]
)
FINGERS = [(-68, 0.68), (-24, 0.98), (5, 1.08), (34, 0.92)]
"""Degrees outward and length, from the thumb."""


def _finger(sign: int, spread: float, length: float) -> Array:
    joints = Mesh.of(FINGER[:, :3] * length, []).turned(z=spread).moved(*WRIST).moved(y=-0.06)
    return np.column_stack([joints.points * (sign, 1, 1), FINGER[:, 3]])


BONES = [
    Bone(f"finger.{n + 1}.{side}", f"hand.{side}", *_finger(sign, *finger)[[1, 3], :3])
    for side, sign in SIDES.items()
    for n, finger in enumerate(FINGERS)
]


def hands(look: BlinkyStyle) -> Piece:
    pieces = []
    for side, sign in SIDES.items():
        palm = ellipsoid((0.135, 0.24, 0.08), 10).moved(*WRIST * (sign, 1, 1))
        pieces.append(rigid(palm.painted(look.bones), f"hand.{side}"))
        for n, finger in enumerate(FINGERS):
            mesh = twig(_finger(sign, *finger), 10, 6).painted(look.bones)
            along = np.linalg.norm(mesh.points - WRIST * (sign, 1, 1), axis=1) / finger[1]
            curls = smoothstep(0.25, 0.45, along)
            pieces.append(rigid(mesh, f"hand.{side}").pulled(f"finger.{n + 1}.{side}", curls))
    return combined(pieces)
