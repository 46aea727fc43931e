"""A friendly jack-o'-lantern, between two candles. Its back, at +Y, stands against a wall."""

import numpy as np

from nightcat_blend.modelling.decals import Canvas, band, patch
from nightcat_blend.modelling.finishing import fit_to_size, ground_with_occlusion
from nightcat_blend.modelling.mesh import Mesh, join, smoothstep
from nightcat_blend.modelling.objects import add_empty, add_object, material
from nightcat_blend.modelling.shapes import lathe, spline
from nightcat_blend.models.garden.pumpkin import PROFILE, pumpkin, stalk
from nightcat_blend.models.scenery.shrine import FLAME
from nightcat_blend.style.props import ShrineStyle
from nightcat_blend.style.section import Style

HEIGHT = 1.6
SHALLOW = (1, 0.8, 1)
"""It keeps out of the corridor."""
FACE_TILT = 21
"""Upward, to the camera."""
RIND_GLOW = (0.16, 0.1, 0.06)
EYE = [(-0.17, 0), (0, 0.04), (0.17, 0), (0.14, 0.15), (0.05, 0.28), (-0.05, 0.28), (-0.14, 0.15)]
CANDLES = ((-1.12, -0.3, 0.55), (1.1, -0.35, 0.36))
"""The X, Y and height of each."""


def build(style: Style, variant: int) -> None:
    look = style.of(ShrineStyle)
    body = pumpkin(HEIGHT, look.wax, ribs=10, sides=40, rings=10).scaled(SHALLOW)
    # On the ribs themselves, the face's edges would be ragged.
    ribless = lathe(spline(PROFILE, 10) * (1, HEIGHT), 40).scaled(SHALLOW)
    canvas = Canvas(ribless, (0, 0, HEIGHT / 2), 0.85, FACE_TILT)
    features = [each.scaled(1.12) for each in _features()]
    cut = join(canvas.wrapped(_widened(each), 0.01) for each in features)
    solids = [body, stalk(HEIGHT, look.stone), cut.painted(np.array(look.wax) * 0.2)]
    light = canvas.wrapped(join(features), 0.03)
    flames = [light.painted(look.flame_core)]
    for x, y, height in CANDLES:
        stick = lathe([(0.17, 0), (0.15, height - 0.04), (0.11, height)], 8)
        solids.append(stick.moved(x, y).painted(look.bones))
        flame = lathe(FLAME, 6).painted(look.flame_core)
        flame = flame.painted(look.flame, smoothstep(0.2, 0.8, flame.points[:, 2]))
        flames.append(flame.scaled(0.45).moved(x, y, height))
    rind = add_object("Pumpkin", join(solids), material("Rind", glow=RIND_GLOW))
    ground_with_occlusion([rind], distance=0.3, strength=0.5)
    add_object("Flames", join(flames), material("Flame", glow=(1, 1, 1)))
    add_empty("glow", (0, -0.4, HEIGHT * 0.55))
    fit_to_size(look.size)


def _features() -> list[Mesh]:
    """Eyes that smile, and a wide smile with one tooth."""
    eyes = [patch(EYE).moved(x=x, z=0.1) for x in (-0.3, 0.3)]
    x = np.array([-1, -0.85, -0.6, -0.3, 0, 0.16, 0.18, 0.44, 0.46, 0.65, 0.85, 1])
    lower = -0.05 - 0.4 * (1 - x**2) ** 0.7
    upper = -0.04 - 0.14 * (1 - x**2) - 0.1 * ((x > 0.17) & (x < 0.45))
    smile = band(np.column_stack([x * 0.56, lower]), np.column_stack([x * 0.56, upper]), rows=2)
    return [*eyes, smile]


def _widened(feature: Mesh) -> Mesh:
    """The dark edge of the cut."""
    middle = (feature.points.min(axis=0) + feature.points.max(axis=0)) / 2
    growth = 1 + 0.09 / np.maximum(np.ptp(feature.points, axis=0), 0.1)
    return feature.bent(lambda points: middle + (points - middle) * growth)
