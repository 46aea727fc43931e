"""A green lamp in an iron cage, on a short column. Its back, at +Y, stands against a wall."""

import numpy as np

from nightcat_blend.kit.ossuary.remains import shaded, skull
from nightcat_blend.modelling.carving import arc
from nightcat_blend.modelling.finishing import fit_to_size, ground_with_occlusion
from nightcat_blend.modelling.mesh import Mesh, join, smoothstep
from nightcat_blend.modelling.objects import add_empty, add_object, material
from nightcat_blend.modelling.shapes import lathe, spline, sweep
from nightcat_blend.style.props import ShrineStyle
from nightcat_blend.style.section import Style

COLUMN = [(0.34, 0), (0.34, 0.1), (0.22, 0.18), (0.17, 0.5), (0.28, 0.6), (0.28, 0.68)]
GLOBE = spline([(0.17, 0.7), (0.31, 0.88), (0.31, 1.1), (0.15, 1.32)], 7)
"""Radius and height, as for `COLUMN`."""
HEART = 1.0
BARS = 6


def build(style: Style, variant: int) -> None:
    look = style.of(ShrineStyle)
    head = skull(look.bones, 12, cat=True).turned(-22, 8, 12).scaled(0.2).moved(-0.4, -0.12, 0.18)
    stubs = [_stub(0.2).moved(0.42, -0.08), _stub(0.11).moved(0.3, -0.26)]
    parts = [shaded(lathe(COLUMN, 12), look.stone), head, join(stubs).painted(look.wax)]
    parts.append(_cage().painted(np.array(look.stone) * 0.06))
    stand = add_object("Stand", join(parts), material("Stone"))
    ground_with_occlusion([stand], distance=0.14, strength=0.55)
    glass = lathe(GLOBE, 12, capped=False)
    from_heart = np.abs(glass.points[:, 2] - HEART)
    glass = glass.painted(look.flame_core).painted(look.flame, smoothstep(0, 0.22, from_heart))
    flame = lathe([(0, 0), (0.045, 0.05), (0, 0.18)], 6).painted(look.flame_core)
    flames = [flame.moved(0.42, -0.08, 0.21), flame.moved(0.3, -0.26, 0.12)]
    add_object("Flames", join([glass, *flames]), material("Flame", glow=(1, 1, 1)))
    add_empty("glow", (0, 0, HEART))
    fit_to_size(look.size)


def _stub(height: float) -> Mesh:
    return lathe([(0.085, 0), (0.065, height - 0.02), (0.04, height)], 8)


def _cage() -> Mesh:
    bar = sweep(np.insert(GLOBE, 1, 0, axis=1), 0.03, 4)
    hood = lathe([(0.24, 1.25), (0.25, 1.29), (0.1, 1.39), (0.05, 1.46)], 12)
    ring = sweep(np.insert(arc((0, 1.53), 0.085, 0, 324, 10), 1, 0, axis=1), 0.024, 5, closed=True)
    cup = lathe([(0.18, 0.66), (0.25, 0.76)], 12)
    return join([hood, ring, cup, *(bar.turned(z=360 * n / BARS) for n in range(BARS))])
