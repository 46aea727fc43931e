"""Blinky's shroud and hands, and their bones. It lies level, to be long when seen from above."""

import numpy as np

from nightcat_blend.modelling.foliage import twig
from nightcat_blend.modelling.mesh import Array, Mesh, join, smoothstep
from nightcat_blend.modelling.objects import decimated, fused
from nightcat_blend.modelling.shapes import ellipsoid, lathe, spline
from nightcat_blend.modelling.skeleton import GAZE, SIDES, Bone, chain
from nightcat_blend.modelling.skinning import Piece, combined, flexible, following, rigid
from nightcat_blend.style.ghost_maze import BlinkyStyle

TRIANGLES = 4400
HEAD = (0.0, -0.35, 0.8)
FACE_TILT = 32
"""Degrees forward from facing straight up."""
COWL = [(0, -0.5), (0.36, -0.42), (0.56, -0.16), (0.61, 0.1), (0.58, 0.28), (0.51, 0.35)]
COWL += [(0.45, 0.27), (0.41, 0.08), (0.25, -0.02), (0, -0.04)]
"""Radius and height: up the outside, over the lip and down into the hollow."""

# Paths of x, y, z and radius. Those of the limbs are the left ones.
SPINE = np.array(
    [
        (0, -0.2, 0.45, 0.36),
        (0, 0.35, 0.46, 0.44),
        (0, 0.9, 0.46, 0.35),
        (0, 1.45, 0.48, 0.25),
        (0, 2.0, 0.55, 0.14),
        (0, 2.65, 0.68, 0.03),
    ]
)
HOOD_TIP = np.array(
    [(0, -0.1, 0.9, 0.36), (0, 0.35, 1.12, 0.2), (0.1, 0.75, 1.1, 0.11), (0.02, 1.15, 1.16, 0.03)]
)
TATTERS = {
    "outer": np.array(
        [
            (0.25, 0.15, 0.5, 0.24),
            (0.5, 0.65, 0.46, 0.2),
            (0.6, 1.15, 0.42, 0.12),
            (0.8, 1.6, 0.46, 0.03),
        ]
    ),
    "inner": np.array(
        [
            (0.15, 0.6, 0.6, 0.22),
            (0.25, 1.25, 0.55, 0.17),
            (0.33, 1.75, 0.48, 0.11),
            (0.47, 2.2, 0.5, 0.03),
        ]
    ),
}
ARM = np.array([(0.3, 0.1, 0.55, 0.24), (0.88, -0.22, 0.62, 0.135), (0.86, -0.92, 0.6, 0.2)])
CUFF_RAGS = [(0.32, 0.5, -0.1), (0.3, 0.2, -0.3)]
"""From the cuff to the tip of each rag that trails from it."""
WRIST = np.array([0.82, -1.12, 0.6])
FINGER = np.array(
    [(0, 0, 0, 0.06), (0, -0.27, 0.09, 0.055), (0, -0.5, 0.05, 0.045), (0, -0.72, -0.13, 0)]
)
FINGERS = [(-68, 0.68), (-24, 0.98), (5, 1.08), (34, 0.92)]
"""Degrees outward and length, from the thumb."""
TAIL = [f"tail.{n}" for n in range(1, len(SPINE) - 1)]


def on_face(mesh: Mesh) -> Mesh:
    """From the face's own space: X across it, Y up it and Z out of it."""
    return mesh.turned(x=FACE_TILT).moved(*HEAD)


def peaked(points: Array) -> Array:
    """Draws a round hood up into a gothic point."""
    x, y, _ = points.T
    points[:, 1] += 0.32 * np.maximum(y, 0) * np.exp(-np.abs(np.arctan2(x, y)) * 2.4)
    return points * (0.94, 1.08, 1)


def _sided(path: Array, sign: int) -> Array:
    return np.asarray(path * (sign, 1, 1, 1))


def _finger(sign: int, spread: float, length: float) -> Array:
    joints = Mesh.of(FINGER[:, :3] * length, []).turned(z=spread).moved(*WRIST).moved(y=-0.06)
    return _sided(np.column_stack([joints.points, FINGER[:, 3]]), sign)


def _limb_bones(side: str, sign: int) -> list[Bone]:
    wrist = WRIST * (sign, 1, 1)
    joints = [*_sided(ARM, sign)[:2, :3], wrist, wrist - (0, 0.2, 0)]
    bones = chain([f"arm.{side}", f"forearm.{side}", f"hand.{side}"], "body", joints)
    for n, finger in enumerate(FINGERS):
        knuckles = _finger(sign, *finger)[[1, 3], :3]
        bones += chain([f"finger.{n + 1}.{side}"], f"hand.{side}", knuckles)
    for (name, path), parent in zip(TATTERS.items(), ("body", TAIL[0]), strict=True):
        bones += chain([f"{name}.1.{side}", f"{name}.2.{side}"], parent, _sided(path, sign)[1:, :3])
    return bones


BONES = [
    Bone.at("root", None, (0, 0, 0), (0, 0, 0.3)),
    Bone("body", "root", SPINE[0, :3], SPINE[1, :3]),
    Bone.at(GAZE, "root", (0, -0.2, 0.5), (0, 0, 0.3)),
    Bone.at("head", GAZE, (0, -0.2, 0.5), (0, 0, 0.6)),
    *chain(["hood.1", "hood.2"], "head", HOOD_TIP[1:, :3]),
    *chain(TAIL, "body", SPINE[1:, :3]),
    *(bone for side, sign in SIDES.items() for bone in _limb_bones(side, sign)),
]


def _following(mesh: Mesh, *names: str, softness: float = 0.2) -> Piece:
    return flexible(mesh, [bone for bone in BONES if bone.name in names], softness)


def shroud(look: BlinkyStyle) -> Piece:
    pieces = [
        rigid(on_face(lathe(spline(COWL, 37), 48).bent(peaked)), "head"),
        _following(twig(HOOD_TIP, 20, 14), "head", "hood.1", "hood.2"),
        _following(twig(SPINE, 36, 18), "body", *TAIL),
    ]
    for side, sign in SIDES.items():
        for (name, path), parent in zip(TATTERS.items(), ("body", TAIL[0]), strict=True):
            tatter = twig(_sided(path, sign), 20, 12)
            pieces.append(_following(tatter, parent, f"{name}.1.{side}", f"{name}.2.{side}"))
        pieces.append(_following(_sleeve(sign), "body", f"arm.{side}", f"forearm.{side}"))
    blockout = combined(pieces)
    skin = decimated(fused(blockout.mesh, voxel=0.026, smoothing=5), TRIANGLES, symmetric=False)
    x, y, z = skin.points.T
    ragged = np.maximum(smoothstep(0.1, 1.9, y + 0.5 * np.abs(x)), 0.8 * smoothstep(0.68, 0.3, z))
    skin = skin.painted(look.shroud).painted(look.tatters, ragged)
    return following(skin, blockout, relax=3)


def _sleeve(sign: int) -> Mesh:
    cuff = ARM[-1, :3] + (0.06, 0.08, 0)
    rags = [
        np.array(
            [(*cuff, 0.14), (*cuff + np.array(way) * (0.7, 0.4, 0.5), 0.09), (*cuff + way, 0.03)]
        )
        for way in CUFF_RAGS
    ]
    return join(twig(_sided(path, sign), 16, 12) for path in [ARM, *rags])


def hands(look: BlinkyStyle) -> Piece:
    pieces = []
    for side, sign in SIDES.items():
        palm = ellipsoid((0.135, 0.24, 0.08), 10).moved(*WRIST * (sign, 1, 1))
        pieces.append(rigid(palm.painted(look.hands), f"hand.{side}"))
        for n, finger in enumerate(FINGERS):
            mesh = twig(_finger(sign, *finger), 10, 6).painted(look.hands)
            along = np.linalg.norm(mesh.points - WRIST * (sign, 1, 1), axis=1) / finger[1]
            curls = smoothstep(0.25, 0.45, along)
            pieces.append(rigid(mesh, f"hand.{side}").pulled(f"finger.{n + 1}.{side}", curls))
    return combined(pieces)
