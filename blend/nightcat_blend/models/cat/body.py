"""The cat from the neck down: arched trunk, legs, tail and hackles, and their bones."""

import numpy as np
from numpy.typing import ArrayLike

from nightcat_blend.modelling.mesh import Array, Mesh, join, smoothstep
from nightcat_blend.modelling.objects import decimated, fused
from nightcat_blend.modelling.shapes import ellipsoid, spline, sweep
from nightcat_blend.modelling.skeleton import SIDES, Bone, chain
from nightcat_blend.modelling.skinning import Piece, combined, flexible, following, rigid
from nightcat_blend.style.characters import Cat

TRIANGLES = 4400
# Paths of x, y, z and radius; the legs are the left ones.
TRUNK = np.array(
    [
        (0, -0.8, 1.25, 0.25),
        (0, -0.44, 0.96, 0.35),
        (0, -0.06, 1.14, 0.33),
        (0, 0.27, 1.37, 0.3),
        (0, 0.58, 1.24, 0.32),
        (0, 0.68, 0.96, 0.31),
    ]
)
# It curls on a diagonal, and out past the flank, so that the curl shows in every heading.
TAIL = np.array(
    [
        (0, 0.7, 1.0, 0.19),
        (0.06, 1.06, 1.08, 0.11),
        (0.15, 1.21, 1.34, 0.1),
        (0.09, 1.1, 1.68, 0.105),
        (0.03, 0.95, 2.04, 0.12),
        (0.18, 0.98, 2.36, 0.13),
        (0.52, 1.28, 2.42, 0.13),
        (0.76, 1.5, 2.14, 0.115),
        (0.6, 1.38, 1.88, 0.08),
    ]
)
LEGS = {
    "fore": np.array(
        [(0.24, -0.46, 0.96, 0.2), (0.27, -0.38, 0.55, 0.14), (0.26, -0.52, 0.15, 0.115)]
    ),
    "hind": np.array(
        [(0.22, 0.68, 1.02, 0.27), (0.35, 0.56, 0.58, 0.17), (0.39, 0.8, 0.15, 0.105)]
    ),
}
PAW = (0.165, 0.17, 0.125)
TOES = (-0.12, 0, 0.12)
# How far along the trunk each stands, and its height.
HACKLES = [(0.35, 0.17), (0.45, 0.28), (0.55, 0.35), (0.65, 0.32), (0.75, 0.2)]
TAIL_BONES = [f"tail.{n}" for n in range(1, len(TAIL))]


def _leg_bones(pair: str, side: str) -> list[Bone]:
    joints = LEGS[pair][:, :3] * (SIDES[side], 1, 1)
    names = [f"{pair}_{part}.{side}" for part in ("upper", "lower", "paw")]
    parent = "chest" if pair == "fore" else "hips"
    return chain(names, parent, [*joints, joints[-1] + (0, -0.25, 0)])


_SPINE = [
    Bone("back", "root", TRUNK[2, :3] + (0, 0.15, 0.12), TRUNK[3, :3] + (0, 0.12, 0)),
    Bone.at("chest", "root", TRUNK[1, :3], (0, 0, 0.2)),
    Bone.at("hips", "root", TRUNK[5, :3], (0, 0.2, 0)),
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
    blockout = combined([trunk, *(_leg(*key) for key in _LEGS)])
    details = combined([_hackles(look, trunk), *(_foot(paw) for *_, paw in _LEGS.values())])
    # Melted twice: the big forms thoroughly, then the details lightly, which keeps them sharp.
    smooth = fused(blockout.mesh, voxel=0.034, smoothing=10)
    skin = decimated(fused(join([smooth, details.mesh]), voxel=0.024, smoothing=2), TRIANGLES)
    piece = following(skin, combined([blockout, details]), relax=4)
    socks = smoothstep(0.42, 0.12, skin.points[:, 2])
    pale = np.clip(0.7 * socks + 3 * piece.weights["hackles"], 0, 1)
    coat = piece.changed(lambda mesh: mesh.painted(look.fur).painted(look.sheen, pale))
    return combined([coat, _tail(look)])


def claws(look: Cat) -> Piece:
    claw = sweep([(0, -0.22, 0.08), (0, -0.3, 0.07), (0, -0.35, 0.01)], [0.032, 0.024, 0], 5)
    return combined(
        [
            rigid(claw.painted(look.teeth).moved(paw.head[0] + x, paw.head[1]), paw.name)
            for *_, paw in (_LEGS["fore", side] for side in SIDES)
            for x in TOES
        ]
    )


def tuft(root: ArrayLike, reach: ArrayLike, bend: ArrayLike, radius: float) -> Mesh:
    """A pointed lock of fur, whose tip `bend` carries aside."""
    along = np.linspace(0, 1, 8)[:, None]
    path = np.asarray(root) + along * np.asarray(reach) + along**2 * np.asarray(bend)
    return sweep(path, radius * (1 - along[:, 0] ** 1.3), 10)


def _limb(controls: Array) -> Mesh:
    path = spline(controls, 8 * len(controls))
    ends = [ellipsoid(path[end, 3]).moved(*path[end, :3]) for end in (0, -1)]
    return join([sweep(path[:, :3], path[:, 3], 16), *ends])


def _tail(look: Cat) -> Piece:
    """Not melted with the rest, or it would be webbed to any hackle that it passes."""
    path = spline(TAIL, 48)
    path[-4:, 3] *= (0.95, 0.85, 0.6, 0)
    tail = flexible(sweep(path[:, :3], path[:, 3], 10), _TAIL, softness=0.12)
    tip = smoothstep(0.2, 1, sum(tail.weights[name] for name in TAIL_BONES[-3:]))
    return tail.changed(lambda mesh: mesh.painted(look.fur).painted(look.sheen, 0.8 * tip))


def _foot(paw: Bone) -> Piece:
    toes = [ellipsoid((0.068, 0.11, 0.09), 10).moved(x, -0.17, 0.09) for x in TOES]
    foot = join([ellipsoid(PAW).moved(0, -0.03, PAW[2]), *toes])
    return rigid(foot.moved(*paw.head[:2]), paw.name)


def _leg(pair: str, side: str) -> Piece:
    upper, lower, paw = _LEGS[pair, side]
    shaft = _limb(LEGS[pair] * (SIDES[side], 1, 1, 1))
    leg = flexible(shaft, [upper, lower], softness=0.08)
    leg = leg.pulled(paw.name, smoothstep(0.3, 0.16, shaft.points[:, 2]))
    return leg.pulled(str(upper.parent), smoothstep(0.9, 1.2, shaft.points[:, 2]))


def _hackles(look: Cat, trunk: Piece) -> Piece:
    """Locks along the spine. They lean left and right by turns, to show from above."""
    path = spline(TRUNK, 101)
    pieces = []
    for n, (share, height) in enumerate(HACKLES):
        index = round(100 * share)
        centre, radius = path[index, :3], path[index, 3]
        _, back, rise = path[index + 1, :3] - path[index - 1, :3]
        outward = np.array([0.1 * (-1) ** n, -0.7 * rise / np.hypot(back, rise), 1])
        outward /= np.linalg.norm(outward)
        reach = height * look.hackles
        root = centre + outward * (radius - 0.16)
        lock = tuft(root, outward * (reach + 0.19), (0, 0.45 * reach, 0), 0.19)
        clear = smoothstep(0.14, 0.55, (lock.points - root) @ outward)
        pieces.append(following(lock, trunk).pulled("hackles", 0.6 * clear))
    return combined(pieces)
