"""A slumped heap of poop, with a bone stuck in it, toadstools growing on it and a rising stink."""

import numpy as np

from nightcat_blend.modelling.mesh import Mesh, join, smoothstep
from nightcat_blend.modelling.polar import polar
from nightcat_blend.modelling.shapes import ellipsoid, lathe, spline, sweep
from nightcat_blend.models.items import add_item
from nightcat_blend.style.maze_escape import PoopStyle
from nightcat_blend.style.section import Style

TURNS = 2.5
COIL = [(0.4, 0.25, 0.2), (0.56, 0.3, 0.28), (0.42, 0.62, 0.26), (0.1, 0.95, 0.22)]
"""Distance from the middle, height and thickness, from the buried end to the top."""
PEAK = [(0, 0, 0.85, 0.28), (-0.02, 0, 1.1, 0.22), (-0.14, 0, 1.28, 0.13), (-0.36, 0, 1.3, 0)]
WISP = [(0, 0, 0, 0), (0.1, 0, 0.2, 0.09), (-0.06, 0, 0.42, 0.1), (0.08, 0, 0.66, 0)]
STALK = [(0.1, 0), (0.08, 0.42)]
CAP = [(0.08, 0.36), (0.3, 0.36), (0.28, 0.5), (0.15, 0.62), (0, 0.65)]
TOADSTOOLS = (((0.42, -0.2, 0.72), 34, 1.15), ((0.7, -0.3, 0.36), 62, 0.75))
"""Where each grows, its slant and its size."""


def build(style: Style, variant: int) -> None:
    look = style.of(PoopStyle)
    path = spline(WISP, 9)
    wisp = sweep(path[:, :3], np.maximum(path[:, 3], 0), 5).painted(look.stink)
    toadstool = join([lathe(STALK, 6).painted(look.bone), lathe(CAP, 10).painted(look.stink)])
    grown = [toadstool.scaled(size).turned(y=lean).moved(*at) for at, lean, size in TOADSTOOLS]
    knuckles = [ellipsoid(0.12, 6).moved(x, 0, 0.5) for x in (-0.08, 0.08)]
    bone = join([lathe([(0.08, 0), (0.08, 0.5)], 6), *knuckles]).painted(look.bone)
    stuck = bone.turned(y=-58).moved(-0.5, -0.3, 0.55)
    parts = [*grown, stuck, wisp.moved(0.14, 0, 1.3), _coil(look)]
    add_item(join(parts), look, roughness=0.6, cursed=True)


def _coil(look: PoopStyle) -> Mesh:
    reach, height, thickness = spline(COIL, 40).T
    angles = np.linspace(0, TURNS * 2 * np.pi, len(reach)) + np.pi / 2
    peak = spline(PEAK, 7)
    turns = sweep(polar(angles, reach, height), thickness, 8)
    coil = join([turns, sweep(peak[:, :3], np.maximum(peak[:, 3], 0), 8)])
    brown = np.array(look.colour)
    return coil.painted(brown * 0.7).painted(brown * 1.3, smoothstep(0, 1.3, coil.points[:, 2]))
