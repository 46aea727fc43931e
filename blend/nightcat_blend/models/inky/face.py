"""Inky's face, turned up to whoever comes: brimming eyes, a sore nose and a wobbling mouth."""

from dataclasses import dataclass

import numpy as np

from nightcat_blend.modelling.decals import Canvas, band, oval, patch, stroke
from nightcat_blend.modelling.mesh import Mesh, join
from nightcat_blend.modelling.shapes import spline
from nightcat_blend.modelling.skeleton import SIDES, Bone, socketed
from nightcat_blend.modelling.skinning import Piece, combined, rigid
from nightcat_blend.models.inky.body import HEAD_CENTRE, HEAD_RADIUS, HEAD_TILT, head
from nightcat_blend.style.ghost_maze import InkyStyle

EYE = (0.24, 0.0)
MOUTH = (0.0, -0.25)
LAYER = 0.008
SAD_EYE = [(0, -0.12), (0.11, -0.085), (0.14, 0.01), (0.05, 0.075), (-0.06, 0.135), (-0.125, 0.04)]
SAD_EYE += [(-0.1, -0.08), (0, -0.12)]
"""The left one: its lid slopes down to the outside."""
WAIL = [(0, -0.04), (0.09, -0.07), (0.135, -0.035), (0.09, 0.05), (0, 0.085)]
STREAM = [
    (0.25, -0.09, 0.1),
    (0.27, -0.17, 0.06),
    (0.26, -0.28, 0.055),
    (0.28, -0.42, 0.065),
    (0.3, -0.62, 0.07),
]
"""X, Z and half width, from the eye down."""
WHITE = (1, 1, 1)


@dataclass(frozen=True)
class Face:
    features: Piece
    streams: Piece
    bones: list[Bone]


def face(look: InkyStyle) -> Face:
    canvas = Canvas(head(), HEAD_CENTRE, HEAD_RADIUS, HEAD_TILT)
    moving = {"mouth": (_mouth(look), *MOUTH)}
    still = [patch(oval(0.055, 0.04, 12), dome=0.03).moved(z=-0.085).painted(look.blush)]
    streams = []
    for side, sign in SIDES.items():
        facing = Mesh.moved if sign > 0 else Mesh.mirrored
        moving[f"eye.{side}"] = (facing(_eye(look)), sign * EYE[0], EYE[1])
        streams.append(facing(_stream()))
    pieces, bones = [rigid(canvas.wrapped(join(still), LAYER), "head")], []
    for name, (drawing, x, z) in moving.items():
        spot = canvas.spot(x, z)
        bones += socketed(Bone.at(name, "head", spot, canvas.spot(x, z, lift=0.1) - spot))
        pieces.append(rigid(canvas.wrapped(drawing.moved(x, 0, z), 2 * LAYER), name))
    return Face(combined(pieces), rigid(canvas.wrapped(join(streams), LAYER), "head"), bones)


def _eye(look: InkyStyle) -> Mesh:
    ball = patch(spline(SAD_EYE, 22)[:-1], dome=0.012, rings=3)
    brow = stroke(spline([(-0.11, 0.23), (-0.02, 0.185), (0.12, 0.13)], 6), 0.02)
    glints = [
        patch(oval(size, size, 10), rings=1).moved(x, -0.02, z).painted(WHITE)
        for x, z, size in [(-0.045, 0.03, 0.045), (0.06, -0.03, 0.024)]
    ]
    brim = stroke(spline([(-0.11, -0.075), (0, -0.115), (0.13, -0.07)], 7), 0.03)
    return join([join([ball, brow]).painted(look.eyes), *glints, brim.painted(look.tears)])


def _mouth(look: InkyStyle) -> Mesh:
    outline = spline([*WAIL, *((-x, z) for x, z in reversed(WAIL[:-1]))], 25)[:-1]
    tongue = patch(oval(0.055, 0.024, 12), rings=1).moved(0, -LAYER, -0.018)
    return join([patch(outline).painted(look.eyes), tongue.painted(look.blush)])


def _stream() -> Mesh:
    x, z, reach = spline(STREAM, 13).T
    return band(np.column_stack([x - reach, z]), np.column_stack([x + reach, z]), rows=2)
