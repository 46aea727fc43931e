"""A ball of yarn, wound in bands that cross, so that it shows when it rolls."""

import numpy as np

from nightcat_blend.modelling.finishing import fit_to_size
from nightcat_blend.modelling.mesh import Mesh, join, smoothstep
from nightcat_blend.modelling.objects import add_object, material
from nightcat_blend.modelling.polar import hoop
from nightcat_blend.modelling.shapes import ellipsoid
from nightcat_blend.style.section import Style
from nightcat_blend.style.things import YarnStyle

STRAND = 0.095
"""Its radius, on a ball of about 1."""
BANDS = (
    (0.86, 9, (0, 0, 0), 0.6),
    (0.93, 5, (90, 0, 30), 0.8),
    (1.0, 3, (62, 0, 125), 1.0),
)
"""From the inside out: each one's radius, its number of strands, its turn and its brightness."""
GAP_SHADE = 0.12


def build(style: Style, variant: int) -> None:
    look = style.of(YarnStyle)
    colour = np.array(look.colour)
    parts = [ellipsoid(0.86, 12).painted(colour * 0.3)]
    for radius, count, turn, brightness in BANDS:
        for step in range(-(count // 2), count // 2 + 1):
            is_stripe = step == 0 and radius > BANDS[0][0]
            paint = np.array(look.stripe) if is_stripe else colour * brightness
            parts.append(_grooved(_strand(radius, step).painted(paint), radius).turned(*turn))
    add_object("Yarn", join(parts), material("Wool", roughness=1))
    fit_to_size(look.size, centred=True)


def _strand(radius: float, step: int) -> Mesh:
    latitude = step * 2.4 * STRAND / radius
    return hoop(radius * np.cos(latitude), STRAND * 1.2, 18, 6).moved(z=radius * np.sin(latitude))


def _grooved(strand: Mesh, radius: float) -> Mesh:
    """Dark where it meets its neighbours."""
    sunk = smoothstep(radius + STRAND, radius - STRAND, np.linalg.norm(strand.points, axis=1))
    return strand.painted(strand.colours * GAP_SHADE, sunk)
