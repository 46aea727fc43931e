"""The ghost's sheet, with its arms and the curl on its head, and the bones that move them."""

import numpy as np

from nightcat_blend.modelling.mesh import Array, Mesh, join, smoothstep
from nightcat_blend.modelling.objects import decimated, fused
from nightcat_blend.modelling.shapes import ellipsoid, lathe, spline, sweep
from nightcat_blend.modelling.skeleton import GAZE, Bone, chain
from nightcat_blend.modelling.skinning import (
    Piece,
    combined,
    enclosure,
    flexible,
    following,
    rigid,
)
from nightcat_blend.style.characters import Ghost

TRIANGLES = 4200
HEAD_CENTRE = (0.0, 0.0, 0.9)
HEAD_RADIUS = 0.58
HEM_BONES = 6
HEM_ANGLES = np.arange(HEM_BONES) * 2 * np.pi / HEM_BONES - np.pi / 2

# Radius and height, from under the skirt, round the hem and up to the head's equator.
SKIRT = [(0, 0.3), (0.25, 0.27), (0.4, 0.12), (0.52, 0.07), (0.57, 0.16), (0.525, 0.34)]
WAIST = [(0.51, 0.52), (0.553, 0.71)]
# Paths of x, y, z and radius. The curl lies on a diagonal, to show from the front and the side.
CURL = np.array(
    [
        (0, 0, 1.2, 0.3),
        (0, 0.02, 1.42, 0.17),
        (-0.03, 0.06, 1.58, 0.115),
        (-0.14, 0.15, 1.68, 0.1),
        (-0.26, 0.25, 1.66, 0.08),
        (-0.28, 0.27, 1.56, 0.06),
    ]
)
ARMS = {
    "L": np.array(
        [(0.38, -0.08, 0.55, 0.17), (0.55, -0.11, 0.52, 0.13), (0.68, -0.13, 0.55, 0.115)]
    ),
    "R": np.array(
        [(-0.36, -0.14, 0.6, 0.17), (-0.5, -0.2, 0.56, 0.135), (-0.62, -0.27, 0.52, 0.11)]
    ),
}
HAND = ARMS["L"][-1, :3]

_ARM_BONES = {
    side: Bone(f"arm.{side}", "body", path[0, :3], path[-1, :3]) for side, path in ARMS.items()
}
_CURL_BONES = chain(["curl.1", "curl.2"], "head", CURL[[1, 2, 4], :3])
_HEM_BONES = [
    Bone.at(f"hem.{n + 1}", "body", (0.4 * x, 0.4 * y, 0.55), (0.17 * x, 0.17 * y, -0.45))
    for n, (x, y) in enumerate(zip(np.cos(HEM_ANGLES), np.sin(HEM_ANGLES), strict=True))
]
BONES = [
    Bone.at("root", None, (0, 0, 0), (0, 0, 0.3)),
    Bone.at("body", "root", (0, 0, 0.6), (0, 0, 0.2)),
    Bone.at(GAZE, "body", (0, 0, 0.8), (0, 0, 0.3)),
    Bone.at("head", GAZE, (0, 0, 0.8), (0, 0, 0.6)),
    *_CURL_BONES,
    *_ARM_BONES.values(),
    *_HEM_BONES,
]


def sheet(look: Ghost) -> Piece:
    pieces = [
        _weighted(_bell(look.hem_waves)),
        _curl(),
        *(rigid(_limb(path), _ARM_BONES[side].name) for side, path in ARMS.items()),
    ]
    blockout = combined(pieces)
    skin = decimated(fused(blockout.mesh, voxel=0.024, smoothing=16), TRIANGLES)
    skin = skin.painted(look.sheet).painted(look.shade, smoothstep(1.0, -0.1, skin.points[:, 2]))
    skin = skin.painted(look.shade, np.clip(1.3 * enclosure(skin, 0.4), 0, 1))
    return following(skin, blockout, relax=3)


def _bell(waves: int) -> Mesh:
    def drape(points: Array) -> Array:
        x, y, z = points.T
        # A lobe hangs in the middle of the front, whatever their number.
        around = waves * np.arctan2(x, -y)
        # The second harmonic rounds the lobes and narrows the notches between them.
        lobe = np.cos(around) - 0.27 * np.cos(2 * around)
        outer = smoothstep(0.1, 0.5, np.hypot(x, y))
        low = smoothstep(0.62, 0.05, z) * outer
        points[:, :2] *= (1 + 0.075 * lobe * low)[:, None]
        points[:, 2] -= 0.06 * lobe * low**2 + 0.02 * low
        # The back trails, like a train.
        points[:, 1] += 0.08 * low**2 * smoothstep(0, 0.6, y)
        return points

    arc = np.linspace(0, np.pi / 2, 6)
    dome = HEAD_RADIUS * np.column_stack([np.cos(arc), np.sin(arc)]) + (0, HEAD_CENTRE[2])
    return lathe(spline([*SKIRT, *WAIST, *dome], 66), 96).bent(drape)


def _weighted(bell: Mesh) -> Piece:
    height = bell.points[:, 2]
    hem = flexible(bell, _HEM_BONES, softness=0.2)
    return hem.pulled("body", smoothstep(0.05, 0.7, height)).pulled(
        "head", smoothstep(0.5, 0.88, height)
    )


def _curl() -> Piece:
    mesh = _limb(CURL)
    return flexible(mesh, _CURL_BONES, 0.08).pulled(
        "head", smoothstep(1.56, 1.42, mesh.points[:, 2])
    )


def _limb(controls: Array) -> Mesh:
    path = spline(controls, 24)
    tip = ellipsoid(path[-1, 3]).moved(*path[-1, :3])
    return join([sweep(path[:, :3], path[:, 3], 20), tip])
