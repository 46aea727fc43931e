"""Inky's hunched body, its hair of running ink and its puddle, and their bones."""

import numpy as np

from nightcat_blend.modelling.foliage import twig
from nightcat_blend.modelling.mesh import Array, Mesh, join, smoothstep
from nightcat_blend.modelling.objects import decimated, fused
from nightcat_blend.modelling.polar import from_axis, polar, round_trip
from nightcat_blend.modelling.shapes import ellipsoid, loft, spline
from nightcat_blend.modelling.skeleton import GAZE, SIDES, Bone, chain
from nightcat_blend.modelling.skinning import Piece, combined, flexible, following, rigid
from nightcat_blend.style.ghost_maze import InkyStyle

TRIANGLES = 2800
HEAD_CENTRE = (0.0, -0.3, 0.88)
HEAD_RADIUS = 0.56
PUDDLE_DEPTH = 0.05
HEAP = [(0.86, 0.02, 1), (0.8, 0.12, 1), (0.64, 0.3, 0.6), (0.62, 0.65, 0.2), (0.6, 1.0, 0)]
HEAP += [(0.4, 1.3, 0), (0, 1.42, 0)]
"""Radius, height, and how strongly the folds show."""
# Paths of x, y, z and radius, on the left.
ARM = np.array([(0.42, 0.15, 0.85, 0.22), (0.7, -0.25, 0.5, 0.16), (0.42, -0.76, 0.58, 0.125)])
LOCK = np.array(
    [
        (0.3, -0.08, 1.26, 0.17),
        (0.62, -0.1, 1.16, 0.15),
        (0.82, -0.08, 0.88, 0.12),
        (0.88, -0.08, 0.6, 0.16),
    ]
)
HAIR_TILT = 42
"""Degrees back from upright, which keeps the fringe out of the upturned face."""
DRIPS = 11

BONES = [
    Bone.at("root", None, (0, 0, 0), (0, 0, 0.3)),
    Bone.at("body", "root", (0, 0, 0.05), (0, 0, 0.4)),
    Bone.at("back", "body", (0, 0.25, 0.45), (0, 0, 0.7)),
    Bone.at(GAZE, "back", (0, -0.05, 0.8), (0, 0, 0.3)),
    Bone.at("head", GAZE, (0, -0.05, 0.8), (0, 0, 0.5)),
]
_ARMS = {
    s: chain([f"arm.{s}", f"hand.{s}"], "back", ARM[:, :3] * (x, 1, 1)) for s, x in SIDES.items()
}
_LOCKS = {
    s: chain([f"lock.1.{s}", f"lock.2.{s}"], "head", LOCK[1:, :3] * (x, 1, 1))
    for s, x in SIDES.items()
}
BONES += [bone for limb in [*_ARMS.values(), *_LOCKS.values()] for bone in limb]


def body(look: InkyStyle) -> Piece:
    heap = _heap()
    height = heap.points[:, 2]
    trunk = rigid(heap, "root").pulled("body", smoothstep(0.05, 0.3, height))
    pieces = [
        trunk.pulled("back", smoothstep(0.25, 0.9, height)),
        rigid(ellipsoid(HEAD_RADIUS, 32).scaled((1.08, 1, 1)).moved(*HEAD_CENTRE), "head"),
    ]
    blockout = combined(pieces)
    skin = decimated(fused(blockout.mesh, voxel=0.03, smoothing=8), TRIANGLES)
    _, y, z = skin.points.T
    soaked = np.maximum(smoothstep(0.6, 0.05, z), 0.72 * smoothstep(-0.2, 0.35, y))
    skin = skin.painted(look.skin).painted(look.ink, soaked)
    arms = [flexible(_arm(look, sign), _ARMS[side], 0.15) for side, sign in SIDES.items()]
    return combined([following(skin, blockout, relax=2), *arms])


def _heap() -> Mesh:
    angles = round_trip(56)
    rings = [
        polar(angles, max(radius, 0) * (1 + 0.1 * folds * np.cos(7 * angles + 1)), z)
        for radius, z, folds in spline(HEAP, 25)
    ]
    return loft(rings).moved(y=0.3)


def _bulbed(path: Array, bulb: float) -> Mesh:
    return join([twig(path, 12, 10), ellipsoid(bulb, 12).moved(*path[-1, :3])])


def _arm(look: InkyStyle, sign: int) -> Mesh:
    arm = _bulbed(ARM * (sign, 1, 1, 1), 0.165)
    return arm.painted(look.skin).painted(look.ink, 0.72 * smoothstep(-0.65, 0, arm.points[:, 1]))


def ink(look: InkyStyle) -> Piece:
    pieces = [rigid(_hair().painted(look.ink), "head"), rigid(_puddle(look), "root")]
    for side, sign in SIDES.items():
        lock = _bulbed(LOCK * (sign, 1, 1, 1), 0.175).painted(look.ink)
        on_head = smoothstep(0.7, 0.45, np.abs(lock.points[:, 0]))
        pieces.append(flexible(lock, _LOCKS[side], 0.12).pulled("head", on_head))
    return combined(pieces)


def _hair() -> Mesh:
    """A cap with a thick edge that runs down in drips, and is shortest over the face."""
    angles = round_trip(DRIPS * 6) - np.pi / 2
    from_front = angles + np.pi / 2
    drip = np.abs(np.cos(from_front * DRIPS / 2)) ** 0.8
    hem = np.radians(50 + 34 * np.sin(from_front / 2) ** 2 + 13 * drip)
    rings = []
    for share, lift in [
        (1, -0.03),
        (1.01, 0.04),
        (0.93, 0.085),
        (0.7, 0.09),
        (0.36, 0.09),
        (0, 0.09),
    ]:
        down = share * (hem if share > 0.8 else (hem + hem.mean()) / 2)
        radius = HEAD_RADIUS + lift
        rings.append(polar(angles, radius * np.sin(down), radius * np.cos(down)))
    return loft(rings, capped=False).scaled((1.08, 1, 1)).turned(x=-HAIR_TILT).moved(*HEAD_CENTRE)


def _puddle(look: InkyStyle) -> Mesh:
    angles = round_trip(56)
    edge = (
        1.24
        + 0.07 * np.sin(5 * angles + 0.5)
        + 0.045 * np.sin(8 * angles)
        + 0.1 * np.cos(2 * angles)
    )
    rows = [(1, 0), (0.99, 0.035), (0.94, PUDDLE_DEPTH), (0, PUDDLE_DEPTH)]
    puddle = loft([polar(angles, edge * reach, z) for reach, z in rows], capped=False)
    deep = np.array(look.ink) * 0.3
    return puddle.painted(deep).painted(look.ink, 0.7 * smoothstep(0.9, 1.3, from_axis(puddle)))
