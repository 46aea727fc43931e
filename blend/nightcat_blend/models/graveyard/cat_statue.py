"""A winged stone cat that sits on a tomb. The tomb fills its cell."""

import numpy as np

from nightcat_blend.modelling.carving import pillow
from nightcat_blend.modelling.facets import block
from nightcat_blend.modelling.finishing import fit_to_size, ground_with_occlusion
from nightcat_blend.modelling.foliage import twig
from nightcat_blend.modelling.mesh import Mesh, join, smoothstep
from nightcat_blend.modelling.objects import add_object, material
from nightcat_blend.modelling.shapes import ellipsoid, lathe, spline, sweep
from nightcat_blend.style.graveyard import CatStatueStyle
from nightcat_blend.style.section import Style

SEAT = 1.2
HEAD = (0, -0.14, SEAT + 1.68)
GAZE = -18
"""Degrees. It looks up, towards the camera."""
WING = ((0, 0), (0.4, -0.22), (0.52, 0.02), (0.78, 0.02), (0.8, 0.3), (1.05, 0.42), (0.98, 0.66))
WING_TIP = ((1.12, 1.05), (0.55, 0.88), (0.1, 0.5))


def build(style: Style, variant: int) -> None:
    look = style.of(CatStatueStyle)
    tiers = ((2.9, 0.3, 0), (2.4, 0.68, 0.28), (2.66, 0.26, 0.94))
    tomb = join(block(side, side, high, 0.08).moved(z=z) for side, high, z in tiers)
    tomb = tomb.painted(look.plinth).painted(look.moss, 0.6 * smoothstep(0.4, 0, tomb.points[:, 2]))
    whole = join([tomb, _body().painted(look.stone).moved(z=SEAT), _on_head(_head(look))])
    made = add_object("Statue", whole, material("Statue", roughness=0.85))
    ground_with_occlusion([made], distance=0.45, strength=0.7)
    eye = ellipsoid((0.13, 0.05, 0.085), 8).turned(y=-16, z=24).moved(0.25, -0.45, 0.05)
    add_object(
        "Eyes",
        _on_head(join([eye, eye.mirrored()])).painted(look.eyes),
        material("Eyes", glow=look.eyes),
    )
    fit_to_size(look.size)


def _body() -> Mesh:
    trunk = lathe(spline([(0.5, 0), (0.66, 0.35), (0.48, 0.9), (0.3, 1.4)], 8), 14, capped=False)
    haunch = ellipsoid((0.3, 0.46, 0.38), 10).moved(0.48, 0.02, 0.34)
    leg = sweep([(0.2, -0.3, 0.95), (0.2, -0.52, 0.45), (0.2, -0.58, 0.08)], (0.17, 0.14, 0.13))
    paw = ellipsoid((0.17, 0.22, 0.13), 8).moved(0.21, -0.66, 0.1)
    wing = pillow([*WING, *WING_TIP], 0.2, (0.45, 0.35)).turned(z=18).moved(0.25, 0.3, 0.8)
    half = join([haunch, leg, paw, wing])
    curl = [(0.2, 0.55, 0.12, 0.14), (0.9, 0.3, 0.12, 0.13), (0.95, -0.5, 0.12, 0.12)]
    tail = twig([*curl, (0.45, -1.0, 0.12, 0.12), (0.05, -1.03, 0.16, 0.04)], 12)
    return join([trunk, half, half.mirrored(), tail])


def _head(look: CatStatueStyle) -> Mesh:
    ear = lathe([(0.25, 0), (0.15, 0.28), (0, 0.52)], 6, capped=False).scaled((1, 0.55, 1))
    cheek = ellipsoid((0.13, 0.1, 0.1), 8).moved(0.1, -0.46, -0.18)
    half = join([ear.turned(y=20).moved(0.33, 0, 0.3), cheek])
    head = join([ellipsoid((0.62, 0.52, 0.5), 14), half, half.mirrored()]).painted(look.stone)
    nose = ellipsoid((0.07, 0.05, 0.05), 6).moved(0, -0.54, -0.09)
    return join([head, nose.painted(np.array(look.stone) * 0.2)])


def _on_head(mesh: Mesh) -> Mesh:
    return mesh.turned(x=GAZE).moved(*HEAD)
