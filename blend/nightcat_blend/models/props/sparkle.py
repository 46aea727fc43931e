"""The four-pointed glint that marks a fish."""

import numpy as np

from nightcat_blend.modelling.carving import pillow
from nightcat_blend.modelling.finishing import fit_to_size
from nightcat_blend.modelling.mesh import join, smoothstep
from nightcat_blend.modelling.objects import add_object, material
from nightcat_blend.style.props import SparkleStyle
from nightcat_blend.style.section import Style

QUARTER = np.array([(1, 0), (0.5, 0.15), (0.26, 0.26), (0.15, 0.5)])


def build(style: Style, variant: int) -> None:
    look = style.of(SparkleStyle)
    quarter_turn = np.array([(0, 1), (-1, 0)])
    outline = np.vstack([QUARTER @ np.linalg.matrix_power(quarter_turn, n) for n in range(4)])
    star = pillow(outline, 0.16, (0, 0))
    # A smaller star across the first, so that it is never seen edge on as it spins.
    both = join([star.scaled((0.85, 1, 1)), star.scaled((0.6, 1, 0.9)).turned(z=90)])
    reach = np.linalg.norm(both.points, axis=1)
    both = both.painted(look.core).painted(look.colour, smoothstep(0.15, 0.7, reach))
    add_object("Sparkle", both, material("Sparkle", glow=(1, 1, 1)))
    fit_to_size(look.size, centred=True)
