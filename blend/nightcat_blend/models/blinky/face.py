"""What is in Blinky's hood: darkness, one great eye, and a stitched grin."""

import numpy as np

from nightcat_blend.modelling.decals import band
from nightcat_blend.modelling.mesh import Mesh, join, smoothstep
from nightcat_blend.modelling.objects import BLACK
from nightcat_blend.modelling.polar import from_axis
from nightcat_blend.modelling.shapes import ellipsoid, lathe
from nightcat_blend.modelling.skeleton import Bone, socketed
from nightcat_blend.modelling.skinning import Piece, combined, rigid
from nightcat_blend.models.blinky.body import on_face, peaked
from nightcat_blend.style.ghost_maze import BlinkyStyle

# All in the face's own space.
HOLLOW = [(0.47, 0.28), (0.41, 0.17), (0.25, 0.12), (0, 0.11)]
EYE = (0, 0.11, 0.2)
EYE_RADII = (0.33, 0.26, 0.12)
GRIN = (0, -0.3, 0.26)
FANGS = 4


def _outward(name: str, parent: str, spot: tuple[float, float, float]) -> Bone:
    head, tail = on_face(Mesh.of([(0, 0, 0), (0, 0, 0.1)], []).moved(*spot)).points
    return Bone(name, parent, head, tail)


BONES = [
    *socketed(_outward("eye", "head", EYE)),
    _outward("pupil", "eye", EYE),
    *socketed(_outward("grin", "head", GRIN)),
]


def face(look: BlinkyStyle) -> Piece:
    hollow = lathe(HOLLOW, 32, capped=False).bent(peaked).painted(BLACK)
    parts = {
        "head": hollow,
        "eye": _eyeball(look).moved(*EYE),
        "pupil": _iris(look).moved(*EYE),
        "grin": _grin(look).moved(*GRIN),
    }
    return combined([rigid(on_face(mesh), bone) for bone, mesh in parts.items()])


def _eyeball(look: BlinkyStyle) -> Mesh:
    """An almond, bloodshot at its corners."""
    ball = ellipsoid(1, 20)
    across = np.abs(ball.points[:, 0])
    ball = ball.painted(look.eye).painted(look.iris, 0.75 * smoothstep(0.7, 1.05, across))
    return ball.bent(lambda points: points * (1 - np.outer(across**2, (0, 0.4, 0)))).scaled(
        EYE_RADII
    )


def _iris(look: BlinkyStyle) -> Mesh:
    iris = lathe([(0.165, 0.08), (0.155, 0.12), (0.1, 0.135), (0, 0.14)], 18, capped=False)
    red = np.array(look.iris)
    iris = iris.painted(red).painted(red * 0.15, smoothstep(0.11, 0.165, from_axis(iris)))
    slit = ellipsoid((0.045, 0.13, 0.02), 10).moved(z=0.135).painted(BLACK)
    glint = ellipsoid((0.03, 0.03, 0.01), 6).moved(-0.075, 0.065, 0.145).painted(look.eye)
    return join([iris, slit, glint])


def _grin(look: BlinkyStyle) -> Mesh:
    x = np.linspace(-1, 1, 2 * FANGS + 1)
    middle = 0.11 * x**2 - 0.03 + 0.028 * (-1) ** np.arange(len(x))
    gape = 0.042 * np.sqrt(1.02 - x**2)
    lower, upper = (np.column_stack([0.27 * x, middle + way * gape]) for way in (-1, 1))
    return band(lower, upper).turned(x=-90).painted(np.array(look.eye) * 0.7)
