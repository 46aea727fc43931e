"""The cat's head, drawn about the origin and facing straight ahead, then set on the neck."""

import numpy as np

from nightcat_blend.modelling.mesh import Mesh, join, smoothstep
from nightcat_blend.modelling.objects import decimated, fused
from nightcat_blend.modelling.shapes import ellipsoid, loft
from nightcat_blend.modelling.skeleton import SIDES, Bone
from nightcat_blend.modelling.skinning import Piece, combined, rigid
from nightcat_blend.models.cat_body import TRUNK, tuft
from nightcat_blend.style.characters import Cat

TRIANGLES = 1300
CENTRE = (0, -0.98, 1.2)
TILT = 20
"""Degrees that the chin is raised, so that the grin is seen from the game's high camera."""
EAR_ROOT = np.array([0.33, 0.02, 0.24])
EAR_HEIGHT = 0.74
# Root, reach and radius of each lock on the left cheek.
RUFF = [
    ((0.48, -0.02, 0.0), (0.38, 0.08, 0.04), 0.16),
    ((0.48, -0.04, -0.12), (0.44, 0.05, -0.1), 0.17),
    ((0.42, -0.02, -0.2), (0.33, 0.08, -0.24), 0.15),
]


def mounted(mesh: Mesh, look: Cat) -> Mesh:
    return mesh.scaled(look.head_size).turned(x=-TILT).moved(*CENTRE)


def mounted_bone(bone: Bone, look: Cat) -> Bone:
    return Bone(bone.name, bone.parent, *mounted(Mesh.of([bone.head, bone.tail], []), look).points)


def bones(look: Cat) -> list[Bone]:
    ears = [
        Bone.at(f"ear.{side}", "head", EAR_ROOT * (sign, 1, 1), (0.2 * sign, 0, 0.5))
        for side, sign in SIDES.items()
    ]
    neck = Bone("head", "chest", TRUNK[0, :3], np.array(CENTRE) - (0, 0.4, 0))
    return [neck, *(mounted_bone(ear, look) for ear in ears)]


def skull(look: Cat) -> Mesh:
    parts = [
        ellipsoid((0.57, 0.48, 0.46), 32),
        ellipsoid((0.66, 0.44, 0.33), 32).moved(0, -0.04, -0.12),
        ellipsoid((0.22, 0.2, 0.14)).moved(0, -0.36, -0.06),
    ]
    skin = fused(join(parts), voxel=0.025, smoothing=24)
    return decimated(skin, TRIANGLES, symmetric=True).painted(look.fur)


def head(look: Cat, skin: Mesh) -> Piece:
    muzzle = smoothstep(0.36, 0.1, np.linalg.norm(skin.points - (0, -0.55, -0.08), axis=1))
    ruff = join(tuft(look, root, reach, (0, 0.04, 0.07), radius) for root, reach, radius in RUFF)
    ear = _ear(look)
    pieces = [
        rigid(join([skin.painted(look.sheen, 0.7 * muzzle), ruff, ruff.mirrored()]), "head"),
        rigid(ear, "ear.L"),
        rigid(ear.mirrored(), "ear.R"),
    ]
    return combined(pieces).changed(lambda mesh: mounted(mesh, look))


def _ear(look: Cat) -> Mesh:
    """A tapering shell. Its section is a round back, a lip each side, and a hollow between."""
    back = [(np.cos(angle), np.sin(angle)) for angle in np.linspace(0, np.pi, 7)]
    front = [(-0.92, -0.25), (-0.7, -0.25), (-0.64, -0.1), (0, 0.4)]
    section = np.array([*back, *front, *((-x, y) for x, y in reversed(front[:-1]))])
    is_hollow = np.isin(np.arange(len(section)), len(back) + np.array([2, 3, 4]))
    heights = np.linspace(0, 1, 8)
    rings = [
        np.column_stack([section * (0.28, 0.2) * (1 - h**1.7), np.full(len(section), h)])
        for h in heights
    ]
    shell = loft(rings)
    height = shell.points[:, 2]
    lining = np.append(np.tile(is_hollow, len(heights) - 1), False)
    shell = shell.painted(look.fur).painted(look.sheen, smoothstep(0.3, 1, height))
    shell = shell.painted(look.ears, lining).scaled(np.array([1, 1, EAR_HEIGHT]) * look.ear_size)
    return shell.turned(x=10).turned(z=18).turned(y=24).moved(*EAR_ROOT)
