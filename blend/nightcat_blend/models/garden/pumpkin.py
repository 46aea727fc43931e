"""The form that the gourds and the jack-o'-lantern share."""

import numpy as np

from nightcat_blend.modelling.foliage import twig
from nightcat_blend.modelling.mesh import Mesh, smoothstep
from nightcat_blend.modelling.polar import polar, round_trip
from nightcat_blend.modelling.shapes import loft, spline
from nightcat_blend.style.section import Colour

PROFILE = [(0.5, 0), (0.9, 0.2), (1, 0.52), (0.85, 0.85), (0.45, 1), (0, 0.88)]
STALK = [(0, 0, -0.15, 0.22), (0, 0, 0.08, 0.13), (0.05, 0, 0.28, 0.1), (0.2, 0, 0.4, 0.11)]
GROOVE_SHADE = (0.5, 0.32, 0.4)


def pumpkin(height: float, colour: Colour, *, ribs: int, sides: int, rings: int) -> Mesh:
    """Its radius is 1."""
    angles = round_trip(sides)
    swell = np.abs(np.sin(angles * ribs / 2)) ** 0.7
    reach = 0.89 + 0.11 * swell
    body = loft([polar(angles, r * reach, z * height) for r, z in spline(PROFILE, rings)])
    x, y, _ = body.points.T
    groove = smoothstep(0.8, 0, np.abs(np.sin(np.arctan2(y, x) * ribs / 2)))
    return body.painted(colour).painted(np.array(colour) * GROOVE_SHADE, groove)


def stalk(height: float, colour: Colour) -> Mesh:
    """For a pumpkin of that height."""
    return twig(STALK, 4, 5).moved(z=height * 0.95).painted(colour)
