"""The ghost's face. Its other expressions wait under the skin until a clip pushes them out."""

from dataclasses import dataclass

from nightcat_blend.modelling.decals import Canvas, oval, patch, stroke
from nightcat_blend.modelling.mesh import Array, Mesh, join, smoothstep
from nightcat_blend.modelling.shapes import spline
from nightcat_blend.modelling.skeleton import SIDES, Bone, socketed
from nightcat_blend.modelling.skinning import Piece, combined, rigid
from nightcat_blend.models.ghost.body import HEAD_CENTRE, HEAD_RADIUS
from nightcat_blend.style.characters import Ghost

TILT = 22
"""Degrees above the horizon, so that the face is seen from the game's high camera."""
HIDDEN = 0.08
"""How far under the skin an expression waits."""
EYE = (0.245, 0.02)
CHEEK = (0.42, -0.17)
MOUTH = (0.0, -0.14)
LAYER = 0.006
EYE_DOME = 0.012
EYE_SCALE = 1.14
MOUTH_SCALE = 1.3
WHITE = (1, 1, 1)


@dataclass(frozen=True)
class Face:
    features: Piece
    bones: list[Bone]


def face(look: Ghost, head: Mesh) -> Face:
    canvas = Canvas(head, HEAD_CENTRE, HEAD_RADIUS, TILT)
    pieces, bones = [], []

    def feature(name: str, drawing: Mesh, x: float, z: float, *, hidden: bool = False) -> None:
        spot = canvas.spot(x, z)
        outward = canvas.spot(x, z, lift=1) - spot
        sunk = -outward * HIDDEN * hidden
        bone = Bone.at(name, "head", spot + sunk, outward * 0.1)
        bones.extend([bone] if hidden else socketed(bone))
        pieces.append(rigid(canvas.wrapped(drawing.moved(x, 0, z), LAYER).moved(*sunk), name))

    feature("mouth", _mouth(look), *MOUTH)
    feature("gasp", _gasp(look), *MOUTH, hidden=True)
    feature("wail", _wail(look), *MOUTH, hidden=True)
    for side, sign in SIDES.items():
        x, z = sign * EYE[0], EYE[1]
        feature(f"eye.{side}", _eye(look).scaled(EYE_SCALE * look.eye_size), x, z)
        feature(f"joy.{side}", _joy(look), x, z, hidden=True)
        feature(f"wince.{side}", _wince(look, sign), x, z, hidden=True)
        feature(f"fright.{side}", _fright(look, sign).scaled(look.eye_size), x, z, hidden=True)
        cheek = patch(oval(0.1, 0.062)).painted(look.blush).moved(sign * CHEEK[0], 0, CHEEK[1])
        pieces.append(rigid(canvas.wrapped(cheek, LAYER / 2), "head"))
    return Face(combined(pieces), bones)


def _eye(look: Ghost) -> Mesh:
    ball = patch(oval(0.112, 0.148, 24), dome=EYE_DOME, rings=3).painted(look.eyes)
    gleam = patch(oval(0.08, 0.07)).moved(0, -EYE_DOME - LAYER / 2, -0.052)
    gleam = gleam.painted(look.eyes).painted(
        look.iris, smoothstep(-0.02, -0.12, gleam.points[:, 2])
    )
    above = -EYE_DOME - LAYER
    glints = [
        patch(oval(0.042, 0.047, 14), rings=1).moved(-0.032, above, 0.06),
        patch(oval(0.019, 0.019, 10), rings=1).moved(0.045, above, -0.045),
    ]
    return join([ball, gleam, *(glint.painted(WHITE) for glint in glints)])


def _joy(look: Ghost) -> Mesh:
    arch = [(-0.11, -0.05), (-0.07, 0.035), (0, 0.07), (0.07, 0.035), (0.11, -0.05)]
    return stroke(spline(arch, 11), 0.032).painted(look.eyes)


def _wince(look: Ghost, sign: int) -> Mesh:
    chevron = [(0.1, 0.1), (0, 0.055), (-0.085, 0), (0, -0.045), (0.1, -0.08)]
    return stroke(spline(chevron, 17) * (sign, 1), 0.03).painted(look.eyes)


def _fright(look: Ghost, sign: int) -> Mesh:
    """A wide eye with a shrunken pupil, under a brow that tips up in the middle."""
    ring = patch(oval(0.158, 0.195), rings=3).painted(look.eyes)
    white = patch(oval(0.12, 0.157), rings=3).moved(y=-LAYER).painted(WHITE)
    pupil = patch(oval(0.052, 0.064, 12), rings=1).moved(-0.015 * sign, -2 * LAYER, 0)
    slant = spline([(-0.12, 0.35), (0, 0.275), (0.15, 0.235)], 7) * (sign, 1)
    return join([ring, white, pupil.painted(look.eyes), stroke(slant, 0.028).painted(look.eyes)])


def _wail(look: Ghost) -> Mesh:
    half = [(0, -0.075), (0.07, -0.095), (0.115, -0.07), (0.095, 0), (0.05, 0.045)]
    outline = [*half, (0, 0.055), *((-x, z) for x, z in reversed(half))]
    return _with_tongue(spline(outline, 25)[:-1], look).moved(z=-0.11)


def _gasp(look: Ghost) -> Mesh:
    return _with_tongue(oval(0.065, 0.08) - (0, 0.005), look).moved(z=-0.02)


def _mouth(look: Ghost) -> Mesh:
    half = [(0, -0.07), (0.048, -0.05), (0.076, 0), (0.07, 0.028)]
    outline = [*half, (0, 0.018), *((-x, z) for x, z in reversed(half))]
    return _with_tongue(spline(outline, 25)[:-1], look)


def _with_tongue(outline: Array, look: Ghost) -> Mesh:
    tongue = patch(oval(0.04, 0.024, 12), rings=1).moved(0, -LAYER / 2, -0.038)
    return join([patch(outline).painted(look.eyes), tongue.painted(look.blush)]).scaled(MOUTH_SCALE)
