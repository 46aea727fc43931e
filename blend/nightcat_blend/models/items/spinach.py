"""A bunch of spinach: a fan of broad, puckered leaves, tied at the stalks."""

import numpy as np

from nightcat_blend.modelling.mesh import Array, Mesh, join, smoothstep
from nightcat_blend.modelling.polar import hoop, round_trip
from nightcat_blend.modelling.shapes import ellipsoid, loft, spline, sweep
from nightcat_blend.models.items import add_item
from nightcat_blend.style.maze_escape import SpinachStyle
from nightcat_blend.style.section import Style

BLADE = [(0.02, 0.4), (0.27, 0.54), (0.41, 0.82), (0.38, 1.14), (0.22, 1.4), (0, 1.54)]
"""Half width and height, with the tie at the origin."""
THICKNESS = 0.05
VEIN_HEIGHTS = (0.56, 0.8, 1.04)
FAN = [(-44, 0.88, 0.12, 0.72), (44, 0.88, 0.12, 0.72), (0, 1.0, -0.08, 1.0)]
"""For each leaf: degrees aside, size, distance back and brightness."""


def build(style: Style, variant: int) -> None:
    look = style.of(SpinachStyle)
    leaves = [
        _leaf(look, brightness).scaled(size).moved(y=back).turned(y=aside)
        for aside, size, back, brightness in FAN
    ]
    add_item(join([*leaves, _tie(look)]), look, roughness=0.45)


def _leaf(look: SpinachStyle, brightness: float) -> Mesh:
    angles = round_trip(12)
    rings = []
    for reach, z in spline(BLADE, 16):
        width = reach * (1 + 0.06 * np.sin(z * 19))
        depth = THICKNESS * min(1, reach * 8)
        rings.append(
            np.column_stack([width * np.cos(angles), depth * np.sin(angles), z + 0 * angles])
        )
    blade = loft(rings)
    green = np.array(look.leaves) * brightness
    blade = blade.painted(green * (0.3, 0.45, 0.4))
    blade = blade.painted(green, smoothstep(0, 0.3, np.abs(blade.points[:, 0])))
    return join([blade, _veins().painted(look.veins)]).bent(_cupped)


def _veins() -> Mesh:
    stalk = [(0, 0, -0.5, 0.085), (0, 0, 0, 0.07), (0, -0.02, 0.45, 0.06)]
    rib = spline([*stalk, (0, -THICKNESS, 0.9, 0.038), (0, -THICKNESS, 1.36, 0.008)], 11)
    side = join(
        sweep(
            np.array([(0, 0, 0), (0.14, 0, 0.1), (0.26, 0.015, 0.26)]), (0.026, 0.022, 0), 4
        ).moved(y=-THICKNESS, z=height)
        for height in VEIN_HEIGHTS
    )
    return join([sweep(rib[:, :3], rib[:, 3], 6), side, side.mirrored()])


def _cupped(points: Array) -> Array:
    """The halves rise from the rib like an open book, and the tip curls away."""
    points[:, 1] += 0.3 * np.maximum(points[:, 2] - 0.8, 0) ** 2 - 0.5 * points[:, 0] ** 2
    return points


def _tie(look: SpinachStyle) -> Mesh:
    band = hoop(0.16, 0.075, 12).scaled((1, 1.15, 1.5)).moved(y=0.02)
    knot = ellipsoid(0.09, 8).moved(y=-0.23)
    return join([band, knot]).painted(look.ribbon)
