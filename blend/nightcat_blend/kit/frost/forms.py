"""Forms of ice and snow that the kit and the props share."""

import numpy as np
from numpy.typing import ArrayLike

from nightcat_blend.modelling.facets import glinting
from nightcat_blend.modelling.mesh import Array, Mesh, join, smoothstep
from nightcat_blend.modelling.shapes import lathe
from nightcat_maze.rng import Rng

FACET_SHADE = (0.3, 0.44, 0.68)
"""A facet that looks away from the light turns bluer as well as darker."""


def lattice(points: Array) -> Mesh:
    """A sheet over rows of points. It faces up if rows run east and follow each other north."""
    rows, width = points.shape[:2]
    firsts = [row * width + column for row in range(rows - 1) for column in range(width - 1)]
    return Mesh.of(points, [(n, n + 1, n + width + 1, n + width) for n in firsts])


def carved(mesh: Mesh, ice: ArrayLike, rime: ArrayLike) -> Mesh:
    """Cut into facets of ice, which pales towards its top."""
    heights = mesh.points[:, 2]
    paling = smoothstep(heights.min(), heights.max(), heights) ** 1.5
    return glinting(mesh.painted(ice).painted(rime, paling), FACET_SHADE)


def cluster(rng: Rng, count: int, height: float, ice: ArrayLike, rime: ArrayLike) -> Mesh:
    """One tall crystal, and smaller ones that lean away from it."""
    crystals = []
    for number in range(count):
        length = height * (rng.between(0.55, 0.85) if number else 1)
        radius = 0.2 * (length + height) / 2
        crystal = lathe([(0.7 * radius, -0.15), (radius, 0.66 * length), (0, length)], 5)
        crystal = crystal.keeping(lambda corners: bool(corners[:, 2].max() > 0))
        lean = rng.between(24, 44) if number else rng.between(-10, -4)
        crystal = crystal.turned(z=rng.between(0, 72)).turned(y=lean)
        bearing = 360 * (number + rng.between(-0.2, 0.2)) / max(count - 1, 2)
        crystal = crystal.moved(x=0.2 * height * bool(number)).turned(z=bearing)
        crystals.append(carved(crystal, ice, rime))
    return join(crystals)


def mound(rng: Rng, radii: ArrayLike, colour: ArrayLike, sides: int, rings: int = 2) -> Mesh:
    """A soft heap of snow with a wandering edge."""
    reaches = np.linspace(1, 0, rings + 1) ** 0.7
    heap = lathe(np.column_stack([reaches, 1 - reaches**2]), sides, capped=False)
    x, y, z = heap.points.T
    angle = np.arctan2(y, x)
    swell = 1 + sum(0.13 * np.sin(lobes * angle + rng.between(0, 6)) for lobes in (2, 3))
    heap = heap.bent(lambda _: np.column_stack([x * swell, y * swell, z]))
    return heap.scaled(radii).painted(np.outer(0.72 + 0.28 * z, np.asarray(colour)))
