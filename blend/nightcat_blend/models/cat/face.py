"""The cat's glare and grin. One side is drawn, wrapped round the skull and mirrored."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike

from nightcat_blend.modelling.decals import Canvas, band, oval, patch, stroke
from nightcat_blend.modelling.mesh import Array, Mesh, join, smoothstep
from nightcat_blend.modelling.shapes import spline, sweep
from nightcat_blend.modelling.skeleton import SIDES, Bone, socketed
from nightcat_blend.modelling.skinning import Piece, combined, rigid
from nightcat_blend.models.cat.anatomy import Head
from nightcat_blend.models.cat.head import mounted, mounted_bone
from nightcat_blend.style.characters import Cat
from nightcat_blend.style.section import Colour

RADIUS = 0.52
LAYER = 0.008
INK = (0.002, 0.001, 0.003)
PALE_FUR = 0.15
EYE = (0.325, 0.17)
EYE_DOME = 0.02
EYELINER = 1.12
"""How much larger than the eye is the black patch behind it."""
NOSE = [(0, -0.1), (0.065, -0.02), (0, 0), (-0.065, -0.02), (0, -0.1)]
CLOSED_LID = [(-0.1, -0.03), (0.015, -0.085), (0.135, -0.03)]
# From the middle of the mouth to its corner.
UPPER_LIP = [(0, -0.145), (0.12, -0.175), (0.27, -0.16), (0.41, -0.105), (0.52, -0.01)]
LOWER_LIP = [(0, -0.36), (0.16, -0.35), (0.32, -0.29), (0.45, -0.175), (0.52, -0.01)]
GRIN_ROWS, GRIN_COLUMNS = 6, 13
# Where along the lip each tooth starts and ends, and how much of the gap it crosses.
UPPER_TEETH = [(0, 0.22, 0.55), (0.22, 0.52, 1.25), (0.52, 0.74, 0.85), (0.74, 0.93, 0.9)]
LOWER_TEETH = [(0.06, 0.28, 0.4), (0.4, 0.6, 0.5)]
WHISKER_RISE = (0.16, -0.02, -0.2)


@dataclass(frozen=True)
class Face:
    markings: Piece
    ivory: Piece
    eyes: Piece
    bones: list[Bone]


def eye_glow(look: Cat) -> Colour:
    """A material has one emissive colour, so the vertices dim this one to each of the eye's."""
    red, green, blue = np.maximum(np.maximum(look.eyes, look.eye_core), 1e-4)
    return red, green, blue


def face(look: Cat, shape: Head, skull: Mesh) -> Face:
    canvas = Canvas(skull, (0, 0, 0), RADIUS)

    def both(left: Mesh, bone: str = "head") -> Piece:
        pair = [rigid(left, bone.format("L")), rigid(left.mirrored(), bone.format("R"))]
        return combined(pair).changed(lambda mesh: mounted(mesh, look, shape))

    def in_mouth(drawing: Mesh, layer: int, dropped: ArrayLike) -> Piece:
        """The jaw slides the lower lip down over the skull, which is round about the X axis."""
        share = np.asarray(dropped) * smoothstep(UPPER_LIP[-1][0], 0.1, drawing.points[:, 0])
        if shape.grin != (1, 1):
            lip, (width, height) = UPPER_LIP[0][1], shape.grin
            drawing = drawing.moved(z=-lip).scaled((width, 1, height)).moved(z=lip)
        return both(canvas.wrapped(drawing, layer * LAYER)).pulled("jaw", np.tile(share, 2))

    def at_eye(drawing: Mesh, layer: float) -> Mesh:
        placed = drawing.scaled(shape.eye_scale).moved(EYE[0], 0, EYE[1])
        return canvas.wrapped(placed, layer * LAYER)

    outline = np.vstack([spline(shape.lid, 9)[:-1], spline(shape.under_eye, 15)[:-1]])
    brow = stroke(spline(np.array(shape.lid) * EYELINER + (0, 0.02), 9), 0.04).painted(look.sheen)
    grin = band(spline(LOWER_LIP, GRIN_COLUMNS), spline(UPPER_LIP, GRIN_COLUMNS), GRIN_ROWS)
    toward_chin = np.repeat(np.linspace(1, 0, GRIN_ROWS + 1), GRIN_COLUMNS)
    nose = patch(spline(NOSE, 13)[:-1], dome=0.035)
    moves_with = "eye.{}" if shape.shuts_eyes else "head"
    markings = [
        both(at_eye(patch(outline * EYELINER, rings=3).painted(INK), 1), moves_with),
        both(at_eye(brow, 2), moves_with),
        in_mouth(grin.painted(look.ears).painted(INK, 0.8), 1, toward_chin),
        rigid(mounted(canvas.wrapped(nose.painted(look.ears), LAYER), look, shape), "head"),
    ]
    if shape.shuts_eyes:
        markings.append(both(at_eye(_closed_lid(look), 1.5)))
    ivory = [
        in_mouth(_teeth(UPPER_LIP, LOWER_LIP, UPPER_TEETH).painted(look.teeth), 2, 0),
        in_mouth(_teeth(LOWER_LIP, UPPER_LIP, LOWER_TEETH).painted(look.teeth), 2, 1),
        both(_whiskers(look, canvas)),
    ]
    spot = canvas.spot(*EYE, lift=EYE_DOME)
    bones = [Bone.at("jaw", "head", (0, 0, 0), (0, -0.4, -0.2))]
    for side, sign in SIDES.items():
        outward = spot * (sign, 1, 1)
        bones += socketed(Bone.at(f"eye.{side}", "head", outward, 0.3 * outward))
    return Face(
        combined(markings),
        combined(ivory),
        both(at_eye(_eye(look, outline), 2), "eye.{}"),
        [mounted_bone(bone, look, shape) for bone in bones],
    )


def _eye(look: Cat, outline: Array) -> Mesh:
    ball = patch(outline, dome=EYE_DOME, rings=4)
    heat = smoothstep(0.115, 0.0, np.linalg.norm(ball.points - (0, 0, -0.03), axis=1))
    ball = ball.painted(look.eyes).painted(look.eye_core, heat)
    slit = oval(0.032, 0.085, 12)
    slit[:, 0] *= 1 - 0.4 * (slit[:, 1] / 0.085) ** 2
    pupil = patch(slit, rings=1).moved(0.005, -EYE_DOME - LAYER / 2, -0.012).painted(INK)
    eye = join([ball, pupil])
    return eye.painted(eye.colours / eye_glow(look))


def _closed_lid(look: Cat) -> Mesh:
    """It lies under the open eye. It is dark on a pale cat, and pale on a dark one."""
    line = spline(CLOSED_LID, 9)
    thickness = 0.012 + 0.028 * np.sin(np.linspace(0, np.pi, len(line)))
    lid = band(line, line + np.outer(thickness, (0, 1)))
    return lid.painted(INK if max(look.fur) > PALE_FUR else look.whiskers)


def _teeth(own_lip: ArrayLike, other_lip: ArrayLike, row: list[tuple[float, float, float]]) -> Mesh:
    gum, facing = spline(own_lip, 101), spline(other_lip, 101)
    teeth = []
    for start, end, length in row:
        left, middle, right = (round(100 * at) for at in (start, (start + end) / 2, end))
        tip = gum[middle] + (facing[middle] - gum[middle]) * length
        corners = [gum[left], tip, gum[right], gum[middle]]
        points_down = tip[1] < gum[middle, 1]
        teeth.append(patch(corners if points_down else corners[::-1], dome=0.015))
    return join(teeth)


def _whiskers(look: Cat, canvas: Canvas) -> Mesh:
    whiskers = []
    for rise in WHISKER_RISE:
        root = canvas.spot(0.56, -0.085 + 0.24 * rise, lift=-0.02)
        curve = [(0, 0, 0), (0.28, -0.1, 0.05 + 0.6 * rise), (0.54, -0.1, 1.3 * rise)]
        path = root + spline(curve, 7)
        whiskers.append(sweep(path, np.linspace(0.018, 0.006, len(path)), 4))
    return join(whiskers).painted(look.whiskers)
