"""The cat from the neck down: trunk, legs, tail and hackles, and their bones."""

import numpy as np
from numpy.typing import ArrayLike

from nightcat_blend.modelling.mesh import Array, Mesh, join, smoothstep
from nightcat_blend.modelling.objects import decimated, fused
from nightcat_blend.modelling.shapes import ellipsoid, spline, sweep
from nightcat_blend.modelling.skeleton import SIDES, Bone, chain
from nightcat_blend.modelling.skinning import Piece, combined, flexible, following, rigid
from nightcat_blend.models.cat.anatomy import Body
from nightcat_blend.style.characters import Cat

PAW = (0.165, 0.17, 0.125)
TOES = (-0.12, 0, 0.12)
LEGS = [(pair, side) for pair in ("fore", "hind") for side in SIDES]


def bones(shape: Body) -> list[Bone]:
    return [
        Bone.at("root", None, (0, 0, 0), (0, 0.5, 0)),
        *_spine(shape),
        Bone.at("hackles", "back", shape.trunk[3][:3], (0, 0, 0.5)),
        *_tail_bones(shape),
        *(bone for leg in LEGS for bone in _leg_bones(shape, *leg)),
    ]


def _spine(shape: Body) -> list[Bone]:
    trunk = np.array(shape.trunk)[:, :3]
    return [
        Bone("back", "root", trunk[2] + (0, 0.15, 0.12), trunk[3] + (0, 0.12, 0)),
        Bone.at("chest", "root", trunk[1], (0, 0, 0.2)),
        Bone.at("hips", "root", trunk[5], (0, 0.2, 0)),
    ]


def _tail_bones(shape: Body) -> list[Bone]:
    names = [f"tail.{n}" for n in range(1, len(shape.tail))]
    return chain(names, "hips", np.array(shape.tail)[:, :3])


def _leg_path(shape: Body, pair: str, side: str) -> Array:
    left = shape.fore if pair == "fore" else shape.hind
    return np.array([(SIDES[side] * x, *rest) for x, *rest in left])


def _leg_bones(shape: Body, pair: str, side: str) -> list[Bone]:
    joints = _leg_path(shape, pair, side)[:, :3]
    names = [f"{pair}_{part}.{side}" for part in ("upper", "lower", "paw")]
    parent = "chest" if pair == "fore" else "hips"
    return chain(names, parent, [*joints, joints[-1] + (0, -0.25, 0)])


def body(look: Cat, shape: Body) -> Piece:
    """All but the tail."""
    trunk = flexible(_limb(np.array(shape.trunk)), _spine(shape), softness=0.25)
    blockout = combined([trunk, *(_leg(shape, *leg) for leg in LEGS)])
    details = combined([_hackles(look, shape, trunk), *(_foot(shape, *leg) for leg in LEGS)])
    # Melted twice: the big forms thoroughly, then the details lightly, which keeps them sharp.
    smooth = fused(blockout.mesh, voxel=0.034, smoothing=10)
    dense = fused(join([smooth, details.mesh]), voxel=0.024, smoothing=2)
    skin = decimated(dense, shape.triangles)
    piece = following(skin, combined([blockout, details]), relax=4)
    socks = smoothstep(0.42, 0.12, skin.points[:, 2])
    pale = np.clip(0.7 * socks + 3 * piece.weights["hackles"], 0, 1)
    return piece.changed(lambda mesh: mesh.painted(look.fur).painted(look.sheen, pale))


def claws(look: Cat, shape: Body) -> Piece:
    claw = sweep([(0, -0.22, 0.08), (0, -0.3, 0.07), (0, -0.35, 0.01)], [0.032, 0.024, 0], 5)
    toes = join(claw.moved(x) for x in TOES).painted(look.teeth)
    return combined([_on_paw(toes, shape, "fore", side) for side in SIDES])


def tuft(root: ArrayLike, reach: ArrayLike, bend: ArrayLike, radius: float) -> Mesh:
    """A pointed lock of fur, whose tip `bend` carries aside."""
    along = np.linspace(0, 1, 8)[:, None]
    path = np.asarray(root) + along * np.asarray(reach) + along**2 * np.asarray(bend)
    return sweep(path, radius * (1 - along[:, 0] ** 1.3), 10)


def _limb(controls: Array) -> Mesh:
    path = spline(controls, 8 * len(controls))
    ends = [ellipsoid(path[end, 3]).moved(*path[end, :3]) for end in (0, -1)]
    return join([sweep(path[:, :3], path[:, 3], 16), *ends])


def tail(look: Cat, shape: Body) -> Piece:
    """Not melted with the rest, or it would be webbed to any hackle that it passes."""
    path = spline(shape.tail, shape.tail_rings)
    path[-4:, 3] *= (0.95, 0.85, 0.6, 0)
    links = _tail_bones(shape)
    piece = flexible(sweep(path[:, :3], path[:, 3], 10), links, softness=0.12)
    tip = smoothstep(0.2, 1, sum(piece.weights[bone.name] for bone in links[5:]))
    return piece.changed(lambda mesh: mesh.painted(look.fur).painted(look.sheen, 0.8 * tip))


def _foot(shape: Body, pair: str, side: str) -> Piece:
    toes = [ellipsoid((0.068, 0.11, 0.09), 10).moved(x, -0.17, 0.09) for x in TOES]
    return _on_paw(join([ellipsoid(PAW).moved(0, -0.03, PAW[2]), *toes]), shape, pair, side)


def _on_paw(mesh: Mesh, shape: Body, pair: str, side: str) -> Piece:
    paw = _leg_bones(shape, pair, side)[-1]
    return rigid(mesh.scaled(shape.paw_size).moved(*paw.head[:2]), paw.name)


def _leg(shape: Body, pair: str, side: str) -> Piece:
    upper, lower, paw = _leg_bones(shape, pair, side)
    shaft = _limb(_leg_path(shape, pair, side))
    leg = flexible(shaft, [upper, lower], softness=0.08)
    leg = leg.pulled(paw.name, smoothstep(0.3, 0.16, shaft.points[:, 2]))
    return leg.pulled(str(upper.parent), smoothstep(*shape.shoulders, shaft.points[:, 2]))


def _hackles(look: Cat, shape: Body, trunk: Piece) -> Piece:
    """Locks along the spine. They lean left and right by turns, to show from above."""
    path = spline(shape.trunk, 101)
    pieces = []
    for n, (share, height) in enumerate(shape.hackles):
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
