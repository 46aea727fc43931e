"""The cat's head, drawn about the origin and facing straight ahead, then set on the neck."""

import numpy as np

from nightcat_blend.modelling.mesh import Mesh, join, smoothstep
from nightcat_blend.modelling.objects import decimated, fused
from nightcat_blend.modelling.shapes import ellipsoid, loft
from nightcat_blend.modelling.skeleton import GAZE, SIDES, Bone
from nightcat_blend.modelling.skinning import Piece, combined, rigid
from nightcat_blend.models.cat.anatomy import Head, Point
from nightcat_blend.models.cat.body import tuft
from nightcat_blend.style.characters import Cat

TILT = 22
"""Degrees that the chin is raised, so that the grin is seen from the game's high camera."""
EAR_ROOT = np.array([0.31, 0.03, 0.17])


def mounted(mesh: Mesh, look: Cat, shape: Head) -> Mesh:
    return mesh.scaled(look.head_size).turned(x=-TILT).moved(*shape.centre)


def mounted_bone(bone: Bone, look: Cat, shape: Head) -> Bone:
    ends = mounted(Mesh.of([bone.head, bone.tail], []), look, shape)
    return Bone(bone.name, bone.parent, *ends.points)


def bones(look: Cat, shape: Head, nape: Point) -> list[Bone]:
    ears = [
        Bone.at(f"ear.{side}", "head", EAR_ROOT * (sign, 1, 1), (0.2 * sign, 0, 0.5))
        for side, sign in SIDES.items()
    ]
    neck = [
        Bone.at(GAZE, "chest", nape, (0, 0, 0.3)),
        Bone("head", GAZE, np.array(nape), np.array(shape.centre) - (0, 0.4, 0)),
    ]
    return [*neck, *(mounted_bone(ear, look, shape) for ear in ears)]


def skull(shape: Head) -> Mesh:
    parts = [
        ellipsoid((0.57, 0.48, 0.46), 32),
        ellipsoid(shape.jowls, 32).moved(0, -0.04, -0.12),
        ellipsoid((0.24, 0.22, 0.15)).moved(0, -0.38, -0.05),
    ]
    return fused(join(parts), voxel=0.03, smoothing=16)


def head(look: Cat, shape: Head, bare: Mesh) -> Piece:
    ruff = join(tuft(root, reach, (0, 0.04, 0.08), radius) for root, reach, radius in shape.cheeks)
    skin = decimated(
        fused(join([bare, ruff, ruff.mirrored()]), voxel=0.024, smoothing=2), shape.triangles
    )
    muzzle = smoothstep(0.36, 0.1, np.linalg.norm(skin.points - (0, -0.58, -0.08), axis=1))
    tips = smoothstep(0.6, 0.85, np.abs(skin.points[:, 0]))
    ear = _ear(look, shape)
    pieces = [
        rigid(skin.painted(look.fur).painted(look.sheen, 0.7 * muzzle + tips), "head"),
        rigid(ear, "ear.L"),
        rigid(ear.mirrored(), "ear.R"),
    ]
    return combined(pieces).changed(lambda mesh: mounted(mesh, look, shape))


def _ear(look: Cat, shape: Head) -> Mesh:
    """A tapering shell. Its section is a round back, a lip each side, and a hollow between."""
    back = [(np.cos(angle), np.sin(angle)) for angle in np.linspace(0, np.pi, 7)]
    front = [(-0.92, -0.25), (-0.7, -0.25), (-0.64, -0.1), (0, 0.4)]
    section = np.array([*back, *front, *((-x, y) for x, y in reversed(front[:-1]))])
    is_hollow = np.isin(np.arange(len(section)), len(back) + np.array([2, 3, 4]))
    heights = np.linspace(0, 1, 8)
    rings = [
        np.column_stack([section * (0.3, 0.27) * (1 - h**1.8), np.full(len(section), h)])
        for h in heights
    ]
    shell = loft(rings)
    height = shell.points[:, 2]
    lining = np.append(np.tile(is_hollow, len(heights) - 1), False)
    shell = shell.painted(look.fur).painted(look.sheen, smoothstep(0.3, 1, height))
    shell = shell.painted(look.ears, lining).scaled(np.array(shape.ear) * look.ear_size)
    return shell.turned(z=20).turned(x=14).turned(y=shape.ear_splay).moved(*EAR_ROOT)
