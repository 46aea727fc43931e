"""Grass and pebbles, scattered on the ground and at the foot of walls."""

import numpy as np

from nightcat_blend.modelling.mesh import Mesh, join, smoothstep
from nightcat_blend.modelling.shapes import lathe
from nightcat_blend.style.section import Colour
from nightcat_maze.rng import Rng

ROOT_SHADE = 0.25


def tuft(rng: Rng, colour: Colour, height: float) -> Mesh:
    """A fan of chunky blades."""
    count = 4 + rng.below(2)
    blades = []
    for number in range(count):
        length = height * rng.between(0.65, 1.1)
        blade = lathe([(0.075, -0.05), (0, length)], sides=3, capped=False)
        leaning = blade.turned(y=rng.between(12, 38)).moved(x=0.05)
        blades.append(leaning.turned(z=360 * number / count + rng.between(-25, 25)))
    grass = join(blades)
    lit = ROOT_SHADE + smoothstep(0, height * 0.8, grass.points[:, 2])
    return grass.painted(np.outer(lit, colour))


def pebble(rng: Rng, colour: Colour, radius: float) -> Mesh:
    dome = lathe([(1, -0.2), (0.78, 0.55), (0, 0.8)], sides=6, capped=False)
    shaped = dome.scaled((radius * rng.between(1, 1.5), radius, radius))
    return shaped.turned(z=rng.between(0, 180)).painted(colour)
