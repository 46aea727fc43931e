"""Leaves and twigs, for trees and bushes."""

import numpy as np
from numpy.typing import ArrayLike

from nightcat_blend.modelling.mesh import Mesh, join, smoothstep
from nightcat_blend.modelling.shapes import loft, spline, sweep
from nightcat_blend.style.section import Colour

POINTS_PER_LOBE = 4


def crown(radius: float, lobes: int, colour: Colour) -> Mesh:
    """A round clump of leaves in two tiers."""
    lower = skirt(radius, radius * 0.8, lobes, colour, bulge=1)
    upper = skirt(radius * 0.7, radius * 0.52, lobes - 1, colour, bulge=1)
    return join([lower, upper.turned(z=25).moved(z=radius * 0.56)])


def skirt(radius: float, height: float, lobes: int, colour: Colour, *, bulge: float) -> Mesh:
    """A tier of leaves with a drooping, scalloped hem. `bulge` runs from cone (0) to dome (1)."""
    angles = np.arange(lobes * POINTS_PER_LOBE) * 2 * np.pi / (lobes * POINTS_PER_LOBE)
    lobe = np.abs(np.sin(angles * lobes / 2)) * (1 + 0.2 * np.sin(angles * 2 + radius * 9))
    # Each row: reach, height, and how strongly the lobes show.
    rows = [(0, 0.2, 0), (0.9, -0.02, 1), (1, 0.14, 1), (0.62 + 0.24 * bulge, 0.52, 0.55)]
    rows += [(0.28 + 0.24 * bulge, 0.87, 0.15), (0, 1, 0)]
    rings = []
    for reach, level, scallop in rows:
        out = radius * reach * (1 + 0.2 * scallop * (lobe - 1))
        up = height * level - 0.2 * radius * scallop * lobe
        rings.append(np.column_stack([out * np.cos(angles), out * np.sin(angles), up]))
    tier = loft(rings)
    rim = np.hypot(tier.points[:, 0], tier.points[:, 1]) / radius
    shade = np.array(colour) * (0.3, 0.26, 0.42)
    return tier.painted(shade).painted(np.array(colour) * 1.2, 0.3 + 0.7 * smoothstep(0.45, 1, rim))


def twig(controls: ArrayLike, count: int, sides: int = 6) -> Mesh:
    """A tapering limb through rows of x, y, z and radius."""
    path = spline(controls, count)
    return sweep(path[:, :3], np.maximum(path[:, 3], 0), sides)
