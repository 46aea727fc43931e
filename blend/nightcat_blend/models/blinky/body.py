"""Blinky's shroud and its bones. It lies level, to be long when seen from above."""

import numpy as np

from nightcat_blend.modelling.foliage import twig
from nightcat_blend.modelling.mesh import Array, Mesh, join, smoothstep
from nightcat_blend.modelling.objects import decimated, fused
from nightcat_blend.modelling.polar import polar, round_trip
from nightcat_blend.modelling.shapes import lathe, loft, spline, sweep
from nightcat_blend.modelling.skeleton import GAZE, SIDES, Bone, chain
from nightcat_blend.modelling.skinning import Piece, combined, enclosure, flexible, following, rigid
from nightcat_blend.style.ghost_maze import BlinkyStyle

TRIANGLES = 4400
HEAD = (0.0, -0.5, 0.9)
HEAD_SIZE = 1.3
FACE_TILT = 32
"""Degrees forward from facing straight up."""
COWL = [(0, -0.5), (0.36, -0.42), (0.56, -0.16), (0.61, 0.1), (0.58, 0.28), (0.51, 0.35)]
COWL += [(0.45, 0.27), (0.41, 0.08), (0.25, -0.02), (0, -0.04)]
"""Radius and height: up the outside, over the lip and down into the hollow."""

# Paths of x, y, z and radius. Those of the limbs are the left ones.
SPINE = np.array(
    [
        (0, -0.2, 0.42, 0.36),
        (0, 0.4, 0.44, 0.42),
        (0, 1.1, 0.44, 0.33),
        (0, 1.8, 0.46, 0.24),
        (0, 2.5, 0.52, 0.15),
        (0, 3.4, 0.66, 0.03),
    ]
)
HOOD_TIP = np.array(
    [(0, 0.24, 1.1, 0.2), (0, 0.44, 1.38, 0.16), (0.1, 0.62, 1.58, 0.09), (0.3, 0.68, 1.64, 0.03)]
)
_OUTER = [
    (0.42, 0.1, 0.45, 0.3),
    (0.7, 0.8, 0.42, 0.25),
    (0.78, 1.4, 0.36, 0.14),
    (1.0, 2, 0.4, 0.03),
]
_INNER = [
    (0.24, 0.6, 0.55, 0.26),
    (0.34, 1.5, 0.5, 0.2),
    (0.38, 2.2, 0.46, 0.12),
    (0.54, 2.85, 0.5, 0.03),
]
TATTERS = {"outer": np.array(_OUTER), "inner": np.array(_INNER)}
ARM = np.array([(0.4, 0.25, 0.5, 0.24), (1.0, -0.2, 0.6, 0.15), (1.0, -0.95, 0.6, 0.14)])
CUFF = [(0.07, 0), (0.13, 0.2), (0.19, 0.42), (0.27, 0.6), (0.2, 0.56), (0, 0.42)]
"""Radius and length: a bell, and back up inside it."""
CUFF_POINTS = 6
RIBS = 4
WRIST = np.array([1.0, -1.25, 0.6])
TAIL = [f"tail.{n}" for n in range(1, len(SPINE) - 1)]


def on_face(mesh: Mesh) -> Mesh:
    """From the face's own space: X across it, Y up it and Z out of it."""
    return mesh.scaled(HEAD_SIZE).turned(x=FACE_TILT).moved(*HEAD)


def peaked(points: Array) -> Array:
    """Draws a round hood up into a gothic point."""
    x, y, _ = points.T
    points[:, 1] += 0.32 * np.maximum(y, 0) * np.exp(-np.abs(np.arctan2(x, y)) * 2.4)
    return points * (0.94, 1.08, 1)


def _sided(path: Array, sign: int) -> Array:
    return np.asarray(path * (sign, 1, 1, 1))


def _limb_bones(side: str, sign: int) -> list[Bone]:
    wrist = WRIST * (sign, 1, 1)
    joints = [*_sided(ARM, sign)[:2, :3], wrist, wrist - (0, 0.2, 0)]
    bones = chain([f"arm.{side}", f"forearm.{side}", f"hand.{side}"], "body", joints)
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


def _following(mesh: Mesh, *names: str) -> Piece:
    return flexible(mesh, [bone for bone in BONES if bone.name in names], softness=0.2)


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
    skin = decimated(fused(blockout.mesh, voxel=0.03, smoothing=5), TRIANGLES)
    return combined([following(_painted(skin, look), blockout, relax=3), _ribs(look)])


def _painted(skin: Mesh, look: BlinkyStyle) -> Mesh:
    """The hood and cuffs are palest, so that they stand out from the body under them."""
    x, y, z = skin.points.T
    body = smoothstep(-0.5, 0.2, y) * smoothstep(1.05, 0.86, z) * 0.72
    ragged = smoothstep(0.7, 2.4, y + np.abs(x))
    in_fold = np.clip(1.6 * enclosure(skin, 0.3), 0, 1)
    faded = 1 - (1 - body) * (1 - ragged) * (1 - in_fold) * smoothstep(0.1, 0.6, z)
    return skin.painted(look.shroud).painted(look.tatters, faded)


def _ribs(look: BlinkyStyle) -> Piece:
    """Bones that show through the cloth of its back."""
    across = np.linspace(-1, 1, 11)
    ribs = []
    for n in range(RIBS):
        reach, y = 0.5 - 0.075 * n, 0.66 + 0.34 * n
        path = [(reach * x, y + 0.26 * abs(x) ** 1.5, 0.86 - 0.05 * n - 0.2 * x**2) for x in across]
        ribs.append(sweep(path, 0.055 * np.sqrt(1.05 - across**2), 5).painted(look.bones))
    return _following(join(ribs), "body", *TAIL)


def _sleeve(sign: int) -> Mesh:
    angles = round_trip(CUFF_POINTS * 6)
    jag = 1 - np.abs(np.sin(angles * CUFF_POINTS / 2))
    rings = [polar(angles, max(r, 0), z + 3.2 * max(r, 0) ** 2 * jag) for r, z in spline(CUFF, 16)]
    cuff = loft(rings).turned(x=90).moved(sign * WRIST[0], -0.45, WRIST[2])
    return join([twig(_sided(ARM, sign), 16, 12), cuff])
