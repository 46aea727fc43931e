"""Fish skeletons and little bones, strewn flat over a whole cell."""

import numpy as np

from nightcat_blend.modelling.carving import pillow, symmetric
from nightcat_blend.modelling.finishing import fit_to_size
from nightcat_blend.modelling.mesh import Mesh, join
from nightcat_blend.modelling.objects import add_object, material
from nightcat_blend.modelling.polar import polar, round_trip
from nightcat_blend.modelling.shapes import ellipsoid, loft, sweep
from nightcat_blend.style.section import Style
from nightcat_blend.style.things import BonesStyle

STAIN_HEIGHT = 0.07
"""Clear of the floor's own relief."""
SKELETONS = ((-0.55, 0.72, 118, 1.05), (0.8, 0.5, -28, 0.95), (-0.12, -0.5, -58, 1.15))
"""Each one's x, y, heading and size."""
LITTLE_BONES = (
    (0.98, -0.72, 52, 0.62),
    (0.42, -1.14, -14, 0.45),
    (-1.12, -0.08, 72, 0.55),
    (0.36, 1.18, 14, 0.42),
    (-1.1, 1.14, 40, 0.3),
    (1.16, -1.2, -40, 0.24),
)
"""Each one's x, y, heading and length."""
HEAD = [(0, -0.8), (0.14, -0.73), (0.25, -0.57), (0.28, -0.38), (0.12, -0.41), (0, -0.38)]
TAIL = [(0, 0.42), (0.2, 0.56), (0.28, 0.8), (0.12, 0.75), (0, 0.65)]
RIBS = ((-0.25, 0.31), (-0.02, 0.28), (0.21, 0.2))
"""Where each pair leaves the spine, and how far it reaches."""


def build(style: Style, variant: int) -> None:
    look = style.of(BonesStyle)
    pieces = [(_skeleton(look).scaled(size), x, y, turn) for x, y, turn, size in SKELETONS]
    pieces += [(_little_bone(look, length), x, y, turn) for x, y, turn, length in LITTLE_BONES]
    strewn = join(piece.turned(z=turn).moved(x, y) for piece, x, y, turn in pieces)
    add_object("Bones", strewn, material("Bone", roughness=1))
    fit_to_size(look.size)


def _stained(piece: Mesh, across: float, along: float, look: BonesStyle) -> Mesh:
    """On a dark patch, without which it would be lost on snow or in the lantern's pool."""
    angles = round_trip(20)
    reach = (np.cos(angles) ** 4 + np.sin(angles) ** 4) ** -0.25 * (1 + 0.05 * np.cos(5 * angles))
    rings = [(1, 0), (0.94, STAIN_HEIGHT), (0.88, STAIN_HEIGHT), (0, STAIN_HEIGHT)]
    stain = loft([polar(angles, reach * share, z) for share, z in rings], capped=False)
    stain = stain.scaled((across, along, 1)).painted(look.earth)
    return join([stain, piece.moved(z=STAIN_HEIGHT + 0.05)])


def _skeleton(look: BonesStyle) -> Mesh:
    """On its side, with its head to the south."""
    ends = [pillow(symmetric(HEAD), 0.16, (0, -0.55)), pillow(symmetric(TAIL), 0.1, (0, 0.57))]
    spine = sweep([(0, -0.45, 0), (0, 0.5, 0)], 0.05, 6)
    ribs = join(
        sweep([(0, y, 0), (0.6 * out, y + 0.02, 0.02), (out, y + 0.13, 0)], (0.045, 0.045, 0.02), 5)
        for y, out in RIBS
    )
    frame = join([join(ends).turned(x=-90), spine, ribs, ribs.mirrored()]).painted(look.bone)
    eye = ellipsoid((0.075, 0.075, 0.03), 8).moved(0.06, -0.56, 0.07)
    return _stained(join([frame, eye.painted(np.array(look.earth) * 0.3)]), 0.39, 0.9, look)


def _little_bone(look: BonesStyle, length: float) -> Mesh:
    end = length / 2
    knuckles = [ellipsoid(0.072, 6).moved(x, y) for x in (-end, end) for y in (-0.05, 0.05)]
    bone = join([sweep([(-end, 0, 0), (end, 0, 0)], 0.048, 6), *knuckles])
    return _stained(bone.painted(look.bone), end + 0.15, 0.18, look)
