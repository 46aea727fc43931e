"""Wine: a tipsy, round-bellied bottle, corked, with a skull for a label."""

import numpy as np

from nightcat_blend.modelling.mesh import Mesh, join, smoothstep
from nightcat_blend.modelling.shapes import ellipsoid, lathe, spline, sweep
from nightcat_blend.models.items import SOCKET, add_item
from nightcat_blend.style.maze_escape import WineStyle
from nightcat_blend.style.section import Style

# Radius and height. The glass is opaque: seen so small, real transparency would erase it.
BOTTLE = [(0.3, 0), (0.56, 0.22), (0.62, 0.62), (0.48, 1.04), (0.21, 1.32), (0.18, 1.75)]
LIP = [(0.18, 1.62), (0.26, 1.68), (0.26, 1.8), (0.14, 1.84)]
CORK = [(0.14, 1.8), (0.19, 2.1), (0.14, 2.15)]
GLINT = [(-0.44, -0.42, 0.5), (-0.43, -0.41, 0.76), (-0.31, -0.36, 1.02)]
FILLED_TO = 1.15
TIPSY = 24


def build(style: Style, variant: int) -> None:
    look = style.of(WineStyle)
    red = np.array(look.wine)
    bottle = lathe(spline(BOTTLE, 14), 14)
    height = bottle.points[:, 2]
    bottle = bottle.painted(red * 0.4).painted(red, smoothstep(0, 0.8, height))
    bottle = bottle.painted(look.glass, smoothstep(FILLED_TO, FILLED_TO + 0.1, height))
    parts = [
        _skull(look).scaled((0.62, 0.45, 0.62)).moved(0.04, -0.58, 0.68),
        sweep(spline(GLINT, 5), 0.05 * np.sin(np.linspace(0.3, 2.9, 5)), 4).painted(look.glass),
        lathe(LIP, 10).painted(look.glass),
        lathe(CORK, 8).painted(np.array(look.bone) * (0.7, 0.45, 0.25)),
        bottle,
    ]
    add_item(join(parts).turned(y=TIPSY).moved(-0.2, 0, 0.1), look, roughness=0.3, cursed=True)


def _skull(look: WineStyle) -> Mesh:
    jaw = ellipsoid((0.3, 0.2, 0.24), 8).moved(0, -0.04, -0.32)
    head = join([ellipsoid((0.5, 0.3, 0.43), 12), jaw]).painted(look.bone)
    eye = ellipsoid((0.145, 0.08, 0.165), 8).moved(0.2, -0.24, -0.03)
    nose = ellipsoid(0.06, 4).moved(0, -0.25, -0.25)
    return join([head, join([eye, eye.mirrored(), nose]).painted(SOCKET)])
