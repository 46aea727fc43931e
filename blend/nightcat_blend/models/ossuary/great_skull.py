"""The ossuary's landmark: a giant cat's skull with glowing eyes, on a plinth that fills a cell."""

import numpy as np

from nightcat_blend.kit.ossuary.remains import bone, shaded
from nightcat_blend.modelling.carving import pillow
from nightcat_blend.modelling.decals import Canvas, oval, patch, stroke
from nightcat_blend.modelling.embers import ember
from nightcat_blend.modelling.facets import block
from nightcat_blend.modelling.finishing import fit_to_size, ground_with_occlusion
from nightcat_blend.modelling.mesh import Array, Mesh, join, smoothstep
from nightcat_blend.modelling.objects import add_object, decimated, fused, material
from nightcat_blend.modelling.shapes import ellipsoid, lathe
from nightcat_blend.style.ossuary import GreatSkullStyle
from nightcat_blend.style.section import Style

LEAN = 22
"""Degrees back, which turns its face up to the camera."""
HEAD_HEIGHT = 1.8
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
            ellipsoid((0.42, 0.45, 0.26)).moved(0.76, -0.3, -0.36),
        ]
    )
    jaw = ellipsoid((0.6, 0.55, 0.36)).moved(0, -0.42, -0.56)
    whole = join([ellipsoid((1.2, 1, 0.88), 24), jaw, half, half.mirrored()])
    skin = fused(whole, voxel=0.04, smoothing=8)
    return decimated(skin.bent(_sunk), 2000)


def _sunk(points: Array) -> Array:
    """Dents for the eye sockets."""
    from_eye = np.hypot(np.abs(points[:, 0]) - 0.48, points[:, 2] - 0.03)
    points[:, 1] += 0.16 * smoothstep(0.42, 0.24, from_eye) * (points[:, 1] < 0)
    return points


def _teeth() -> Mesh:
    peg = ellipsoid((0.1, 0.09, 0.15), 8)
    fang = lathe([(0, -0.42), (0.1, -0.2), (0.13, 0.1)], 8, capped=False)
    half = join(
        [fang.moved(0.45, -0.74, -0.72), peg.moved(0.1, -0.88, -0.8), peg.moved(0.28, -0.83, -0.78)]
    )
    return join([half, half.mirrored()])


def _hollows(canvas: Canvas) -> Mesh:
    socket = patch(oval(0.37, 0.38), rings=4).moved(0.56, 0, 0.04)
    nose = patch([(0, -0.52), (0.13, -0.36), (0.07, -0.29), (-0.07, -0.29), (-0.13, -0.36)])
    crack = stroke([(0.05, 1.25), (0.2, 1.0), (0.04, 0.84), (0.15, 0.64)], 0.03)
    ear = patch([(0.66, 0.85), (0.98, 0.66), (0.98, 1.14)], rings=1).moved(y=-0.25)
    face = canvas.wrapped(join([socket, socket.mirrored(), nose, crack]), 0.03)
    return join([face, ear, ear.mirrored()])


def _eyes(canvas: Canvas, look: GreatSkullStyle) -> Mesh:
    glint = patch(oval(0.065, 0.065, 10), rings=1).moved(0.06, -0.02, 0.08)
    eye = join([patch(oval(0.18, 0.21)).painted(look.eyes), glint])
    return canvas.wrapped(join(eye.moved(x, 0, 0.03) for x in (-0.52, 0.52)), 0.06)
