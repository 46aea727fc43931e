"""Spinach: fat leaves bursting from a pewter tin, with a paw on its label."""

import numpy as np

from nightcat_blend.modelling.carving import pillow, symmetric
from nightcat_blend.modelling.mesh import Mesh, join, smoothstep
from nightcat_blend.modelling.shapes import ellipsoid, lathe, spline, sweep
from nightcat_blend.models.items import add_item
from nightcat_blend.style.maze_escape import SpinachStyle
from nightcat_blend.style.section import Style

TIN = [(0.5, 0), (0.52, 0.12), (0.46, 0.16), (0.48, 0.74), (0.56, 0.8), (0.55, 0.92), (0.4, 0.88)]
LABEL = [(0.485, 0.2), (0.51, 0.45), (0.5, 0.7)]
PAW = [(0, -0.5, 0.36, 0.16), (-0.22, -0.46, 0.54, 0.085), (0.22, -0.46, 0.54, 0.085)]
PAW += [(0, -0.51, 0.63, 0.085)]
BLADE = [(0.08, 0), (0.2, 0.3), (0.42, 0.6), (0.4, 0.95), (0.2, 1.2), (0, 1.27)]
"""Half width and height."""
RIB = [(0, -0.06, 0, 0.08), (0, -0.13, 0.4, 0.06), (0, -0.15, 0.75, 0.045), (0, -0.1, 1.05, 0.01)]
FAN = [(-52, 0.98, 0.1, 0.7), (52, 0.98, 0.1, 0.7), (0, 1.08, -0.08, 1.0)]
"""For each leaf: degrees aside, size, distance back and brightness."""


def build(style: Style, variant: int) -> None:
    look = style.of(SpinachStyle)
    leaves = [
        _leaf(look, brightness).scaled(size).turned(y=aside).moved(aside / 300, back, 0.78)
        for aside, size, back, brightness in FAN
    ]
    tin = lathe(TIN, 14).painted(look.tin)
    label = lathe(LABEL, 14, capped=False).painted(look.ribbon)
    pads = join(ellipsoid((size, 0.06, size), 8).moved(*at) for *at, size in PAW)
    add_item(join([*leaves, pads.painted(look.bone), label, tin]), look, roughness=0.6)


def _leaf(look: SpinachStyle, brightness: float) -> Mesh:
    blade = pillow(symmetric(spline(BLADE, 11)), 0.3, (0, 0.7))
    green = np.array(look.leaves) * brightness
    blade = blade.painted(green * 0.35).painted(green, smoothstep(0.1, 0.9, blade.points[:, 2]))
    rib = np.array(RIB)
    return join([blade, sweep(rib[:, :3], rib[:, 3], 5).painted(look.veins)])
