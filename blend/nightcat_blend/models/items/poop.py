"""A soft coil of poop with a sheepish stare, and two wisps of stink."""

import numpy as np

from nightcat_blend.modelling.mesh import Mesh, join, smoothstep
from nightcat_blend.modelling.polar import polar
from nightcat_blend.modelling.shapes import ellipsoid, lathe, spline, sweep
from nightcat_blend.models.items import add_item
from nightcat_blend.style.maze_escape import PoopStyle
from nightcat_blend.style.section import Style

TURNS = 3
COIL = [
    (0.45, 0.2, 0.18),
    (0.7, 0.22, 0.27),
    (0.58, 0.58, 0.25),
    (0.38, 0.96, 0.23),
    (0.1, 1.3, 0.2),
]
"""Distance from the middle, height and thickness, from the buried end to the top."""
PEAK = [(0, 0, 1.2, 0.26), (0, 0, 1.42, 0.22), (0.06, 0, 1.62, 0.13), (0.24, 0, 1.76, 0)]
WISP = [(0, 0, 0, 0), (0.08, 0, 0.16, 0.055), (-0.06, 0, 0.36, 0.065), (0.07, 0, 0.56, 0.045)]
EYE_WHITE = (1.0, 1.0, 0.94)
PUPIL = (0.012, 0.006, 0.004)


def build(style: Style, variant: int) -> None:
    look = style.of(PoopStyle)
    path = spline([*WISP, (0, 0, 0.72, 0)], 13)
    wisp = sweep(path[:, :3], np.maximum(path[:, 3], 0), 5).painted(look.stink)
    wisps = [wisp.moved(-0.8, 0, 0.92), wisp.scaled(0.8).moved(0.84, 0, 0.9)]
    add_item(
        join([_coil(look), _eye(-1), _eye(1), *wisps]),
        look,
        roughness=0.35,
        lean=60,
        occlusion=0.85,
    )


def _coil(look: PoopStyle) -> Mesh:
    reach, height, thickness = spline(COIL, 58).T
    angles = np.linspace(0, TURNS * 2 * np.pi, len(reach)) + np.pi / 2
    peak = spline(PEAK, 8)
    coil = join(
        [
            sweep(polar(angles, reach, height), thickness, 10),
            sweep(peak[:, :3], np.maximum(peak[:, 3], 0), 10),
            lathe([(0.66, 0.1), (0.62, 0.4), (0.15, 1.3)], 8),
        ]
    )
    brown = np.array(look.colour)
    return coil.painted(brown * 0.7).painted(brown * 1.3, smoothstep(0, 1.6, coil.points[:, 2]))


def _eye(side: int) -> Mesh:
    white = ellipsoid((0.19, 0.12, 0.23), 14).painted(EYE_WHITE)
    pupil = ellipsoid((0.095, 0.05, 0.115), 8).painted(PUPIL).moved(-0.035 * side, -0.1, 0.02)
    return join([white, pupil]).turned(x=-15, z=14 * side).moved(0.25 * side, -0.74, 0.72)
