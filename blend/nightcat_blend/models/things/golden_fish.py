"""The fish in gold, with a little crown."""

import numpy as np

from nightcat_blend.modelling.mesh import Mesh, join, smoothstep
from nightcat_blend.modelling.polar import around, polar, round_trip
from nightcat_blend.modelling.shapes import ellipsoid, loft
from nightcat_blend.models.props.fish import add_fish
from nightcat_blend.style.section import Style
from nightcat_blend.style.things import GoldenFishStyle

POINTS = 5
BAND, FLARE, HEIGHT = 0.14, 0.22, 0.3
"""The radius at its foot and at its points, and how high those are."""


def build(style: Style, variant: int) -> None:
    look = style.of(GoldenFishStyle)
    add_fish(look, _crown(look).turned(x=20).moved(0, -0.26, 0.27))


def _crown(look: GoldenFishStyle) -> Mesh:
    angles = round_trip(2 * POINTS)
    rise = np.tile([1, 0.5], POINTS)
    edge = BAND + (FLARE - BAND) * rise
    rings = [(BAND, 0 * rise), (edge, HEIGHT * rise), (edge - 0.03, HEIGHT * rise), (0.06, 0.06)]
    crown = loft([polar(angles, radius, z) for radius, z in rings])
    crown = crown.painted(np.array(look.back) * 0.4)
    crown = crown.painted(look.crown, smoothstep(0, HEIGHT / 2, crown.points[:, 2]))
    bead = ellipsoid(0.04, 8).painted(look.jewels).moved(FLARE - 0.01, 0, HEIGHT)
    return join([crown, around(bead, POINTS)])
