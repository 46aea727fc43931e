"""A carrot, carved like a jack-o'-lantern, that stands on its point and has a bat's wings."""

import numpy as np

from nightcat_blend.modelling.carving import pillow, symmetric
from nightcat_blend.modelling.decals import patch
from nightcat_blend.modelling.mesh import Array, Mesh, join, smoothstep
from nightcat_blend.modelling.shapes import lathe, spline
from nightcat_blend.models.items import SOCKET, add_item
from nightcat_blend.style.maze_escape import CarrotStyle
from nightcat_blend.style.section import Style

ROOT = [(0, 0), (0.12, 0.14), (0.3, 0.65), (0.46, 1.2), (0.5, 1.52), (0.36, 1.76), (0, 1.82)]
"""Radius and height, from the tip."""
CREASES = (4, 6)
"""Which of its rings are pinched."""
FROND = [(0.05, 0), (0.17, 0.3), (0.13, 0.52), (0, 0.62)]
WING = [(0, -0.2), (0.24, -0.1), (0.42, -0.26), (0.54, 0), (0.82, -0.04), (0.58, 0.5), (0, 0.16)]
EYE = [(0.08, 1.3), (0.34, 1.3), (0.2, 1.56)]
GRIN = [(0, 0.94), (0.18, 1), (0.28, 1.19), (0.1, 1.12), (0, 1.16)]
SLANT = 14


def build(style: Style, variant: int) -> None:
    look = style.of(CarrotStyle)
    frond = pillow(symmetric(spline(FROND, 7)), 0.18, (0, 0.3)).painted(look.leaves)
    fronds = [frond.turned(y=aside).moved(z=1.72) for aside in (-34, 0, 34)]
    wing = pillow(WING, 0.16, (0.4, 0.1)).painted(look.bone).moved(0.36, 0.05, 1.3)
    cuts = join([patch(EYE), patch(GRIN)]).bent(_onto_root).painted(SOCKET)
    parts = [cuts, cuts.mirrored(), _root(look), *fronds, wing, wing.mirrored()]
    add_item(join(parts).turned(y=SLANT).moved(-0.1), look, roughness=0.7)


def _root(look: CarrotStyle) -> Mesh:
    profile = spline(ROOT, 19)
    creased = np.isin(np.arange(len(profile)), CREASES)
    profile[creased, 0] *= 0.86
    root = lathe(profile, 12)
    z, orange = root.points[:, 2], np.array(look.root)
    root = root.painted(orange * (0.7, 0.5, 0.5)).painted(orange, smoothstep(0.2, 1.3, z))
    return root.painted(orange * 0.3, np.isin(z, profile[creased, 1]))


def _onto_root(points: Array) -> Array:
    radii, heights = spline(ROOT, 19).T
    radius = np.interp(points[:, 2], heights, radii) + 0.03
    points[:, 1] = -np.sqrt(radius**2 - points[:, 0] ** 2)
    return points
