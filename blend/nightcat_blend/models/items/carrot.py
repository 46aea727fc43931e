"""A fat, ringed carrot with a feathery top, lying from lower left to upper right."""

import numpy as np

from nightcat_blend.modelling.carving import pillow, symmetric
from nightcat_blend.modelling.mesh import Mesh, join, smoothstep
from nightcat_blend.modelling.shapes import lathe, spline
from nightcat_blend.models.items import add_item
from nightcat_blend.style.maze_escape import CarrotStyle
from nightcat_blend.style.section import Style

ROOT = [(0, -1.3), (0.1, -1.2), (0.25, -0.7), (0.39, -0.15), (0.44, 0.22), (0.33, 0.45), (0, 0.5)]
"""Radius and height, from the tip."""
CREASES = ((-0.78, 0.7), (-0.42, -0.7), (-0.08, 0.7), (0.2, -0.7))
"""The height of each, and which side of the root it is deepest on."""
CREASE_WIDTH = 0.045
FROND = [(0.04, 0), (0.06, 0.22), (0.17, 0.36), (0.13, 0.46), (0.2, 0.6), (0.1, 0.74), (0, 0.84)]
SLANT = 42


def build(style: Style, variant: int) -> None:
    look = style.of(CarrotStyle)
    fronds = [
        _frond(look).scaled(size).turned(y=aside).moved(y=back, z=0.42)
        for aside, size, back in [(-36, 0.88, 0.05), (36, 0.88, 0.05), (0, 1.05, -0.06)]
    ]
    add_item(join([_root(look), *fronds]).turned(y=SLANT), look, roughness=0.55)


def _root(look: CarrotStyle) -> Mesh:
    smooth = spline(ROOT, 60)
    creases = [at + step for at, _ in CREASES for step in (-CREASE_WIDTH, 0, CREASE_WIDTH)]
    heights = np.sort([-1.3, -1.27, -1.2, -1, -0.6, -0.25, 0.06, 0.35, 0.44, 0.49, *creases])
    root = lathe(np.column_stack([np.interp(heights, *smooth.T[::-1]), heights]), 16)
    x, y, z = root.points.T
    across = x / np.maximum(np.hypot(x, y), 1e-6)
    creased = sum(np.isclose(z, at) * smoothstep(-0.3, 0.2, across * side) for at, side in CREASES)
    orange = np.array(look.root)
    root = root.painted(orange).painted(orange * (1, 1.5, 2), smoothstep(-0.6, 0.5, z) * 0.6)
    root = root.painted(orange * (0.5, 0.25, 0.2), creased)
    pinch = 1 - np.outer(creased, (0.12, 0.12, 0))
    return root.bent(lambda points: points * pinch + np.outer(np.minimum(z, 0) ** 2, (-0.1, 0, 0)))


def _frond(look: CarrotStyle) -> Mesh:
    frond = pillow(symmetric(spline(FROND, 13)), 0.16, (0, 0.45))
    green = np.array(look.leaves)
    return frond.painted(green * 0.4).painted(green, smoothstep(0, 0.6, frond.points[:, 2]))
