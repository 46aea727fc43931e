"""The ossuary's landmark: a giant cat's skull with glowing eyes, on a plinth that fills a cell."""

import numpy as np

from nightcat_blend.kit.ossuary.remains import bone, shaded
from nightcat_blend.modelling.carving import arc, pillow
from nightcat_blend.modelling.decals import Canvas, oval, patch, stroke
from nightcat_blend.modelling.embers import ember
from nightcat_blend.modelling.facets import block
from nightcat_blend.modelling.finishing import fit_to_size, ground_with_occlusion
from nightcat_blend.modelling.mesh import Mesh, join
from nightcat_blend.modelling.objects import add_object, decimated, fused, material
from nightcat_blend.modelling.shapes import ellipsoid, lathe
from nightcat_blend.style.ossuary import GreatSkullStyle
from nightcat_blend.style.section import Style

LEAN = 22
"""Degrees back, which turns its face up to the camera."""
HEAD_HEIGHT = 1.75
EAR = [(0.3, 0.55), (1.1, 0.25), (1.16, 0.9), (1.05, 1.42), (0.6, 1.08)]


def build(style: Style, variant: int) -> None:
    look = style.of(GreatSkullStyle)
    head = _head()
    canvas = Canvas(head, (0, 0, 0), 1)
    features = _hollows(canvas).painted(np.array(look.bone) * 0.02)
    skull = _posed(join([shaded(head, look.bone), _teeth().painted(look.bone)]))
    crossed = [bone(look.bone, 3.2, 0.2, 8).turned(z=turn).moved(z=0.92) for turn in (-42, 42)]
    steps = [block(2.95, 2.95, 0.4, 0.07), block(2.65, 2.65, 0.4, 0.07).moved(z=0.38)]
    solid = join([skull, *crossed, shaded(join(steps), look.stone)])
    monument = add_object("Skull", solid, material("Bone"))
    ground_with_occlusion([monument], distance=0.35, strength=0.6)
    add_object("Hollows", _posed(features), material("Hollow", roughness=1))
    add_object("Eyes", _posed(_eyes(canvas, look)), ember("Eyes", (1, 1, 1)))
    fit_to_size(look.size)


def _posed(mesh: Mesh) -> Mesh:
    return mesh.turned(x=-LEAN).moved(z=HEAD_HEIGHT)


def _head() -> Mesh:
    half = join(
        [
            pillow(EAR, 0.5, (0.8, 0.75)),
            ellipsoid((0.5, 0.5, 0.36)).moved(0.75, -0.25, -0.33),
            ellipsoid((0.36, 0.36, 0.26)).moved(0.24, -0.68, -0.5),
        ]
    )
    whole = join([ellipsoid((1.2, 1, 0.92), 24), half, half.mirrored()])
    return decimated(fused(whole, voxel=0.05, smoothing=8), 1700, symmetric=True)


def _teeth() -> Mesh:
    tooth = lathe([(0, -1), (0.09, -0.8), (0.12, 0)], 6, capped=False)
    fang, small = tooth.scaled((1.1, 1.1, 0.42)), tooth.scaled((1, 1, 0.24))
    half = join([fang.moved(0.38, -0.84, -0.6), small.moved(0.12, -0.88, -0.63)])
    return join([half, half.mirrored()])


def _hollows(canvas: Canvas) -> Mesh:
    socket = patch(oval(0.32, 0.33), rings=3).moved(0.5, 0, 0.04)
    smile = stroke(arc((0.14, -0.42), 0.14, 175, 330, 6), 0.02)
    half = join([socket, smile])
    nose = patch([(0, -0.4), (0.13, -0.25), (0.07, -0.2), (-0.07, -0.2), (-0.13, -0.25)])
    crack = stroke([(0.1, 0.95), (0.2, 0.78), (0.08, 0.68), (0.16, 0.52)], 0.018)
    ear = patch([(0.62, 0.82), (0.98, 0.62), (0.98, 1.16)], rings=1).moved(y=-0.26)
    return join([canvas.wrapped(join([half, half.mirrored(), nose, crack]), 0.025), ear, ear.mirrored()])


def _eyes(canvas: Canvas, look: GreatSkullStyle) -> Mesh:
    iris = patch(oval(0.19, 0.21)).painted(look.eyes)
    pupil = patch(oval(0.07, 0.16, 12)).moved(y=-0.015).painted(np.zeros(3))
    glint = patch(oval(0.045, 0.045, 8), rings=1).moved(0.07, -0.03, 0.08)
    eye = join([iris, pupil, glint])
    return canvas.wrapped(join(eye.moved(x, 0, 0.03) for x in (-0.47, 0.47)), 0.045)
