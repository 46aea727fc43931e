"""Three pines, bowed under tiers of snow: a tall one, a stout one and one that stoops."""

import numpy as np

from nightcat_blend.modelling.finishing import fit_to_size, ground_with_occlusion
from nightcat_blend.modelling.mesh import Mesh, join
from nightcat_blend.modelling.objects import add_object, material
from nightcat_blend.modelling.polar import polar, round_trip
from nightcat_blend.modelling.shapes import lathe, loft
from nightcat_blend.style.frost import SnowyPineStyle
from nightcat_blend.style.section import Style

SHAPES = ((5, 1.7, 0.2), (4, 2.0, -0.35), (4, 1.65, 1.2))
"""For each variant: its tiers, the radius of the lowest, and how far its top leans."""
HEIGHT = 6.0
LOWEST_TIER = 1.1
BOUGHS = 6


def build(style: Style, variant: int) -> None:
    look = style.of(SnowyPineStyle)
    tiers, radius, lean = SHAPES[variant]
    step = (HEIGHT - LOWEST_TIER) / (tiers + 0.6)
    parts = [lathe([(0.55, 0), (0.33, 0.35), (0.26, 1.8)], 8, capped=False).painted(look.bark)]
    for number in range(tiers):
        tier = _tier(look, radius * (1 - 0.8 * number / tiers), 1.6 * step).turned(z=77 * number)
        parts.append(tier.turned(y=4 * (-1) ** number).moved(z=LOWEST_TIER + step * number))
    pine = join(parts).bent(lambda at: at + np.outer((at[:, 2] / HEIGHT) ** 3, (lean, 0, 0)))
    tree = add_object("Pine", pine, material("Pine", roughness=1))
    ground_with_occlusion([tree], distance=0.8, strength=0.6)
    fit_to_size(look.size)


def _tier(look: SnowyPineStyle, radius: float, height: float) -> Mesh:
    """A saw-edged skirt of needles under a thick, scalloped hood of snow."""
    angles = round_trip(6 * BOUGHS)
    teeth = np.tile([1, 0.8], BOUGHS)
    hem = polar(angles[::3], radius * teeth, 0.5 - 0.75 * teeth)
    needles = loft([hem, hem * 0 + (0, 0, 0.8 * height)], capped=False).painted(look.needles)
    sag = np.abs(np.cos(angles * BOUGHS / 2)) ** 0.8 * (1 + 0.35 * np.sin(2 * angles))
    # Each row: its reach, its height, and how much it sags.
    rows = [(0.6, 0.2, 1), (0.76, 0.24, 1), (0.7, 0.38, 0.8), (0.36, 0.7, 0.2), (0, 1, 0)]
    rings = [
        polar(angles, radius * reach * (1 + 0.13 * share * sag), height * (up - 0.13 * share * sag))
        for reach, up, share in rows
    ]
    return join([loft(rings, capped=False).painted(look.snow), needles])
