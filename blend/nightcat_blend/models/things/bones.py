"""Fish skeletons and little bones, strewn flat on a dark patch that fills a cell."""

import numpy as np

from nightcat_blend.kit.ossuary.remains import bone
from nightcat_blend.modelling.carving import pillow, symmetric
from nightcat_blend.modelling.finishing import fit_to_size
from nightcat_blend.modelling.mesh import Mesh, join
from nightcat_blend.modelling.objects import add_object, material
from nightcat_blend.modelling.polar import polar, round_trip
from nightcat_blend.modelling.shapes import ellipsoid, loft, sweep
from nightcat_blend.style.section import Style
from nightcat_blend.style.things import BonesStyle

REACH = 1.42
PATCH_HEIGHT = 0.07
"""Clear of the floor's own relief."""
SKELETONS = ((-0.4, 0.8, 102, 1.1), (0.85, 0.3, 188, 1.0), (0.3, -0.85, -76, 1.08))
"""Each one's x, y, heading and size."""
SMALL_FRY = ((-0.88, -0.32, 14, 0.86),)
LITTLE_BONES = ((0.02, 0.02, 35, 0.62), (-0.9, -1.14, -12, 0.45), (0.5, 1.16, 20, 0.4))
HEAD = [(0, -0.8), (0.14, -0.73), (0.25, -0.57), (0.28, -0.38), (0.12, -0.41), (0, -0.38)]
TAIL = [(0, 0.42), (0.2, 0.56), (0.28, 0.8), (0.12, 0.75), (0, 0.65)]
RIBS = ((-0.24, 0.31), (-0.01, 0.28), (0.22, 0.2))
"""Where each pair leaves the spine, and how far it reaches."""


def build(style: Style, variant: int) -> None:
    look = style.of(BonesStyle)
    skeleton = _skeleton(look)
    strewn = [
        skeleton.scaled(size).turned(z=turn).moved(x, y)
        for x, y, turn, size in (*SKELETONS, *SMALL_FRY)
    ]
    strewn += [
        bone(look.bone, length, 0.06).turned(z=turn).moved(x, y)
        for x, y, turn, length in LITTLE_BONES
    ]
    add_object("Bones", join(strewn).moved(z=PATCH_HEIGHT + 0.05), material("Bone"))
    add_object("Patch", _patch().painted(look.earth), material("Earth", roughness=1))
    fit_to_size(look.size)


def _patch() -> Mesh:
    """A rounded square with a scuffed edge."""
    angles = round_trip(48)
    square = (np.cos(angles) ** 6 + np.sin(angles) ** 6) ** (-1 / 6)
    edge = REACH * square * (1 + 0.02 * np.cos(12 * angles))
    rings = [(1, 0), (0.97, PATCH_HEIGHT), (0.94, PATCH_HEIGHT), (0, PATCH_HEIGHT)]
    return loft([polar(angles, edge * share, z) for share, z in rings], capped=False)


def _skeleton(look: BonesStyle) -> Mesh:
    """On its side, with its head to the south."""
    ends = [pillow(symmetric(HEAD), 0.16, (0, -0.55)), pillow(symmetric(TAIL), 0.1, (0, 0.57))]
    spine = sweep([(0, -0.45, 0), (0, 0.5, 0)], 0.055, 6)
    ribs = join(
        sweep([(0, y, 0), (0.6 * out, y + 0.02, 0.02), (out, y + 0.13, 0)], (0.05, 0.05, 0.025), 5)
        for y, out in RIBS
    )
    frame = join([join(ends).turned(x=-90), spine, ribs, ribs.mirrored()]).painted(look.bone)
    eye = ellipsoid((0.075, 0.075, 0.03), 8).moved(0.06, -0.56, 0.07)
    return join([frame, eye.painted(np.array(look.earth) * 0.3)])
