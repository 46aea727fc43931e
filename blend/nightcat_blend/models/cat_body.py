"""The cat from the neck down: arched trunk, legs, tail and hackles, and their bones."""

import numpy as np
from numpy.typing import ArrayLike

from nightcat_blend.modelling.mesh import Array, Mesh, join, smoothstep
from nightcat_blend.modelling.objects import decimated, fused
from nightcat_blend.modelling.shapes import ellipsoid, spline, sweep
from nightcat_blend.modelling.skeleton import SIDES, Bone, chain
from nightcat_blend.modelling.skinning import Piece, combined, flexible, following, rigid
from nightcat_blend.style.characters import Cat

TRIANGLES = 3800
# Paths of x, y, z and radius; the legs are the left ones.
TRUNK = np.array(
    [
        (0, -0.8, 1.1, 0.26),
        (0, -0.42, 0.98, 0.35),
        (0, -0.1, 1.2, 0.33),
        (0, 0.22, 1.32, 0.29),
        (0, 0.52, 1.2, 0.3),
        (0, 0.68, 0.98, 0.28),
    ]
)
TAIL = np.array(
    [
        (0, 0.72, 1.12, 0.13),
        (0.05, 1.04, 1.14, 0.095),
        (0.24, 1.3, 1.32, 0.1),
        (0.46, 1.36, 1.64, 0.12),
        (0.5, 1.24, 1.98, 0.14),
        (0.3, 1.14, 2.24, 0.145),
        (-0.02, 1.24, 2.3, 0.125),
        (-0.2, 1.4, 2.12, 0.085),
        (-0.1, 1.46, 1.92, 0.03),
    ]
)
LEGS = {
    "fore": np.array(
        [(0.22, -0.45, 0.98, 0.19), (0.28, -0.34, 0.56, 0.11), (0.29, -0.5, 0.15, 0.095)]
    ),
    "hind": np.array([(0.2, 0.66, 1.02, 0.26), (0.31, 0.5, 0.6, 0.14), (0.31, 0.76, 0.15, 0.09)]),
}
PAW = (0.155, 0.19, 0.11)
TOES = (-0.095, 0, 0.095)
# How far along the trunk each stands, and its height.
HACKLES = [(0.27, 0.26), (0.38, 0.36), (0.5, 0.42), (0.62, 0.4), (0.73, 0.33), (0.84, 0.24)]
TAIL_BONES = [f"tail.{n}" for n in range(1, len(TAIL))]


def _leg_bones(pair: str, side: str) -> list[Bone]:
    joints = LEGS[pair][:, :3] * (SIDES[side], 1, 1)
    names = [f"{pair}_{part}.{side}" for part in ("upper", "lower", "paw")]
    parent = "chest" if pair == "fore" else "hips"
    return chain(names, parent, [*joints, joints[-1] + (0, -0.25, 0)])


_SPINE = [
    Bone.at("back", "root", TRUNK[3, :3] - (0, 0.22, 0), (0, 0.35, 0)),
    Bone("chest", "root", TRUNK[1, :3], TRUNK[0, :3]),
    Bone("hips", "root", TRUNK[5, :3], TRUNK[5, :3] + (0, 0.2, 0)),
]
_TAIL = chain(TAIL_BONES, "hips", TAIL[:, :3])
_LEGS = {(pair, side): _leg_bones(pair, side) for pair in LEGS for side in SIDES}
BONES = [
    Bone.at("root", None, (0, 0, 0), (0, 0.5, 0)),
    *_SPINE,
    Bone.at("hackles", "back", TRUNK[3, :3], (0, 0, 0.5)),
    *_TAIL,
    *(bone for leg in _LEGS.values() for bone in leg),
]


def body(look: Cat) -> Piece:
    trunk = flexible(_limb(TRUNK), _SPINE, softness=0.25)
    tail = flexible(_limb(TAIL), _TAIL, softness=0.1)
    blockout = combined([trunk, tail, *(_leg(*key) for key in _LEGS)])
    skin = decimated(fused(blockout.mesh, voxel=0.024, smoothing=8), TRIANGLES)
    piece = following(skin, blockout, relax=3)
    socks = smoothstep(0.42, 0.12, skin.points[:, 2])
    tip = smoothstep(0.2, 1, sum(piece.weights[name] for name in TAIL_BONES[-3:]))
    piece = piece.changed(
        lambda mesh: mesh.painted(look.fur).painted(look.sheen, 0.7 * (socks + tip))
    )
    return combined([piece, *_hackles(look, trunk)])


def claws(look: Cat) -> Piece:
    claw = sweep([(0, -0.22, 0.08), (0, -0.3, 0.07), (0, -0.35, 0.01)], [0.032, 0.024, 0], 5)
    return combined(
        [
            rigid(claw.painted(look.teeth).moved(paw.head[0] + x, paw.head[1]), paw.name)
            for *_, paw in (_LEGS["fore", side] for side in SIDES)
            for x in TOES
        ]
    )


def tuft(look: Cat, root: ArrayLike, reach: ArrayLike, bend: ArrayLike, radius: float) -> Mesh:
    """A pointed lock of fur, paler toward its tip, which `bend` carries aside."""
    along = np.linspace(0, 1, 6)[:, None]
    path = np.asarray(root) + along * np.asarray(reach) + along**2 * np.asarray(bend)
    lock = sweep(path, radius * (1 - along[:, 0] ** 1.5), 7)
    out = np.linalg.norm(lock.points - path[0], axis=1) / np.linalg.norm(path[-1] - path[0])
    return lock.painted(look.fur).painted(look.sheen, smoothstep(0.35, 1, out))


def _limb(controls: Array) -> Mesh:
    path = spline(controls, 8 * len(controls))
    ends = [ellipsoid(path[end, 3]).moved(*path[end, :3]) for end in (0, -1)]
    return join([sweep(path[:, :3], path[:, 3], 16), *ends])


def _leg(pair: str, side: str) -> Piece:
    upper, lower, paw = _LEGS[pair, side]
    toes = [ellipsoid((0.062, 0.09, 0.075), 10).moved(x, -0.18, 0.075) for x in TOES]
    foot = join([ellipsoid(PAW).moved(0, -0.05, PAW[2]), *toes]).moved(*paw.head[:2])
    shaft = _limb(LEGS[pair] * (SIDES[side], 1, 1, 1))
    leg = flexible(shaft, [upper, lower], softness=0.08)
    leg = leg.pulled(paw.name, smoothstep(0.3, 0.16, shaft.points[:, 2]))
    leg = leg.pulled(str(upper.parent), smoothstep(0.9, 1.2, shaft.points[:, 2]))
    return combined([leg, rigid(foot, paw.name)])


def _hackles(look: Cat, trunk: Piece) -> list[Piece]:
    """A tall row along the spine, and a lower one down each flank, which shows from above."""
    path = spline(TRUNK, 101)
    pieces = []
    for share, height in HACKLES:
        index = round(100 * share)
        centre, radius = path[index, :3], path[index, 3]
        _, back, rise = path[index + 1, :3] - path[index - 1, :3]
        for lean, length in ((0, 1), (0.85, 0.6), (-0.85, 0.6)):
            outward = np.array([lean, -0.6 * rise / np.hypot(back, rise), 1])
            outward /= np.linalg.norm(outward)
            reach = height * length * look.hackles
            root = centre + outward * (radius - 0.1)
            lock = tuft(
                look, root, outward * (reach + 0.1), (0, 0.5 * reach, 0), 0.1 + 0.05 * length
            )
            piece = following(lock, trunk)
            clear = smoothstep(0.1, 0.5, (lock.points - root) @ outward)
            pieces.append(piece.pulled("hackles", 0.6 * clear))
    return pieces
