"""A tipsy glass of wine, slopping over its rim."""

import numpy as np

from nightcat_blend.modelling.mesh import Mesh, join, smoothstep
from nightcat_blend.modelling.polar import from_axis, hoop
from nightcat_blend.modelling.shapes import lathe, spline, sweep
from nightcat_blend.models.items import add_item
from nightcat_blend.style.maze_escape import WineStyle
from nightcat_blend.style.section import Style

# Radius and height. The glass is opaque: seen so small, real transparency would erase it.
STEM = [(0, -1), (0.46, -1), (0.47, -0.93), (0.2, -0.85), (0.09, -0.7), (0.08, -0.4), (0.2, -0.17)]
FILLED = [(0.12, -0.2), (0.4, -0.08), (0.6, 0.2), (0.64, 0.5), (0.62, 0.66)]
EMPTY = [(0.62, 0.66), (0.59, 0.8), (0.55, 0.92), (0.52, 0.92), (0.56, 0.74)]
GLINT = [(-0.27, -0.36, 0.02), (-0.36, -0.47, 0.22), (-0.39, -0.51, 0.48)]
DROP = [(0, -0.14), (0.09, -0.1), (0.125, -0.01), (0.08, 0.11), (0, 0.27)]
SPILT = [(0.62, 1.16, 1.0, -105), (0.92, 0.84, 0.8, -40)]
"""X, Z, size and turn of each drop."""
SIDES = 20
TIPSY = 16


def build(style: Style, variant: int) -> None:
    look = style.of(WineStyle)
    glass = np.array(look.glass)
    parts = [
        lathe(STEM, SIDES, capped=False).painted(glass),
        lathe(EMPTY, SIDES, capped=False).painted(glass * (0.55, 0.5, 0.7)),
        hoop(0.54, 0.045, SIDES).moved(z=0.92).painted(glass),
        sweep(spline(GLINT, 7), 0.055 * np.sin(np.linspace(0.3, 2.9, 7)), 5).painted(glass),
        _wine(look),
    ]
    add_item(join(parts).turned(y=TIPSY), look, roughness=0.2, lean=48, occlusion=0)


def _wine(look: WineStyle) -> Mesh:
    red = np.array(look.wine)
    bowl = lathe(spline(FILLED, 9), SIDES, capped=False)
    bowl = bowl.painted(red * 0.4).painted(red, smoothstep(-0.2, 0.5, bowl.points[:, 2]))
    pool = lathe([(0.57, 0.78), (0.4, 0.78), (0, 0.78)], SIDES, capped=False)
    pool = pool.painted(red * 0.6).painted(red * 1.2, smoothstep(0.2, 0.55, from_axis(pool)))
    drop = lathe(DROP, 10).painted(red)
    drops = [drop.scaled(size).turned(y=turn).moved(x, 0, z) for x, z, size, turn in SPILT]
    return join([bowl, pool, *drops])
