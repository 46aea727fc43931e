"""The low stone kerb that a hedge is planted in."""

from itertools import pairwise

import numpy as np

from nightcat_blend.kit.blocks import varied
from nightcat_blend.modelling.mesh import Array, Mesh, join
from nightcat_blend.style.garden import GardenStyle
from nightcat_maze.rng import Rng
from nightcat_maze.space import CELL_SIZE

HALF = CELL_SIZE / 2
STONES = 3
PROFILE = np.array([(0.15, -0.05, 0.5), (0.15, 0.27, 0.9), (0.07, 0.38, 1.1), (-0.1, 0.41, 0.6)])
"""Out from the cell's edge, height and shade. Its top slopes, so two cross at an inside corner."""
BEVEL = 0.07
JOINT_SHADE = 0.45
SOIL_SHADE = 0.3
CHAMFER = 0.3


def kerb(look: GardenStyle, ends: str, rng: Rng, far: bool) -> Mesh:
    joints = np.linspace(-HALF, HALF, STONES + 1)
    joints[1:-1] += [rng.between(-0.12, 0.12) for _ in joints[1:-1]]
    parts = []
    for left, right in pairwise(joints):
        colour = varied(rng, look.kerb, look.stone, 0.3)
        if far:
            stone = _strip([(left, 0, 0.65), (right, 0, 1)], PROFILE[[0, 1, 3]], colour)
        else:
            columns = [(left, BEVEL, JOINT_SHADE), (left + BEVEL, 0, 1), (right - BEVEL, 0, 1)]
            stone = _strip([*columns, (right, BEVEL, JOINT_SHADE)], PROFILE, colour)
        parts.append(stone)
    bed = np.array([(0, -0.05, 1), (0, 0.3, 1), (-0.6, 0.42, 1)])
    soil = np.array(look.hedge) * SOIL_SHADE
    parts.append(_strip([(-HALF, 0.02, 1), (HALF, 0.02, 1)], bed, soil))
    return join(parts).bent(lambda points: _mitred(points, ends))


def _strip(columns: list[tuple[float, float, float]], profile: Array, colour: Array) -> Mesh:
    """A profile drawn through columns, each of which is its X, how far it is sunk, and a shade."""
    points = [(x, -HALF - out + sunk, z - sunk) for out, z, _ in profile for x, sunk, _ in columns]
    shades = np.outer(profile[:, 2], [shade for _, _, shade in columns])
    width = len(columns)
    quads = [(n - width - 1, n - width, n, n - 1) for n in range(width, len(points)) if n % width]
    return Mesh.of(points, quads).painted(np.outer(shades, colour))


def _mitred(points: Array, ends: str) -> Array:
    """Draw each end at an outside corner out to the diagonal, where the next kerb meets it."""
    for way, end in zip((-1, 1), ends, strict=True):
        at_end = (way * points[:, 0] > HALF - CHAMFER) & (end == "c")
        points[at_end, 0] += way * (-points[at_end, 1] - HALF)
    return points
