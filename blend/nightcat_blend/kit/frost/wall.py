"""One side of a wall cell: leaning columns of cut ice, with drifts at their feet."""

from collections.abc import Iterator
from itertools import pairwise

import numpy as np

from nightcat_blend.kit.frost.forms import lattice
from nightcat_blend.modelling.facets import faceted
from nightcat_blend.modelling.mesh import Array, Mesh, join, smoothstep
from nightcat_blend.modelling.shapes import loft
from nightcat_blend.style.frost import FrostStyle
from nightcat_maze.rng import Rng
from nightcat_maze.space import CELL_SIZE

HALF = CELL_SIZE / 2
FOOT, HEAD = -0.2, 2.02
GROOVE = 0.17
"""How far behind the cell's edge the columns meet."""
BEVEL = 0.17
COLUMNS = (2, 2, 3, 2)
BEVEL_LIGHT = (0.3, 0.2, 0.55, 0.6)
"""How much rime is on a block's lower, east, upper and west bevel."""
DRIFTS = ((0.75, -0.5), (0.45, 0.6), None, (0.32, 0))
"""For each variant: the height of its drift, and how far that leans east."""
DRIFT_REACH = 0.4


def wall_face(style: FrostStyle, ends: str, variant: int, far: bool) -> Mesh:
    """Standing on the south edge of a cell centred on the origin."""
    rng = Rng("ice wall", ends, variant)
    west, east = (HALF - GROOVE * (end == "c") for end in ends)
    blocks = [_block(style, edge, rng, far) for edge in _outlines(-west, east, variant, rng)]
    # Longer than its cell, to close an inside corner.
    left, right = (HALF + GROOVE * (1.2 if end == "o" else -1) for end in ends)
    backing = lattice(np.array([[(-left, z, -0.01), (right, z, -0.01)] for z in (FOOT, HEAD)]))
    ice = join([*blocks, backing.painted(style.ice)]).turned(x=90).moved(y=GROOVE - HALF)
    # Packed snow fills the foot of the grooves, where the ground outside does not reach.
    front = [(x, -HALF - 0.01, -0.01) for x in (-HALF, HALF)]
    back = [(x, 1.2 * GROOVE - HALF, 0.04) for x in (-left, right)]
    sill = lattice(np.array([front, back])).painted(style.ground)
    drift = DRIFTS[variant]
    return join([*([_drift(style, drift[0], drift[1], far)] if drift else []), ice, sill])


def _outlines(west: float, east: float, variant: int, rng: Rng) -> Iterator[Array]:
    """Four corners, anticlockwise from the lower west, for each column or half of one."""
    joints = []
    for x in np.linspace(west, east, COLUMNS[variant] + 1):
        shift, lean = (rng.between(-0.2, 0.2) * (west < x < east) for _ in range(2))
        joints.append(np.array([(x + shift - lean, FOOT), (x + shift + lean, HEAD)]))
    for number, (left, right) in enumerate(pairwise(joints)):
        if (number, variant) != (1, 3):
            yield np.array([left[0], right[0], right[1], left[1]])
            continue
        slant = rng.pick((-0.06, 0.06))
        a = left[0] + (left[1] - left[0]) * (0.5 + slant)
        b = right[0] + (right[1] - right[0]) * (0.5 - slant)
        yield np.array([left[0], right[0], b, a])
        yield np.array([a, b, right[1], left[1]])


def _block(style: FrostStyle, edge: Array, rng: Rng, far: bool) -> Mesh:
    """Cut like a gem, facing up: bright bevels round a table with a deep heart."""
    middle = edge.mean(axis=0)
    bevels = np.array([[rng.between(0.6, 1.25) * BEVEL] * 2 for _ in edge])
    inner = edge + np.sign(middle - edge) * bevels
    tilt = rng.between(-0.09, 0.09), rng.between(-0.05, 0.02)
    table = np.column_stack([inner, GROOVE + rng.between(-0.03, 0.04) + (inner - middle) @ tilt])
    rim = np.column_stack([edge, np.zeros(4)])
    heart = np.tile(np.array([0.18, 0.18, 0.32, 0.32]) @ table, (4, 1))
    tint = rng.between(0.8, 1.2)
    if far:
        return loft([rim, heart], capped=False).painted(
            np.array([*[style.ice] * 2, *[style.rime] * 2, style.deep_ice]) * tint
        )
    sides = faceted(loft([rim, table], capped=False)).painted(style.ice)
    sides = sides.painted(style.rime, np.repeat(np.roll(BEVEL_LIGHT, 1), 4))
    # Light that enters at the top of a block gathers at its foot.
    front = loft([table, heart], capped=False).painted(np.array(style.ice) * tint)
    front = front.painted(style.deep_ice, [0, 0, 0.9, 0.9, 0.75]).painted(
        style.rime, [0.12, 0.4, 0, 0, 0]
    )
    return join([*_glints(style, table, rng), front, sides])


def _glints(style: FrostStyle, table: Array, rng: Rng) -> Iterator[Mesh]:
    """A broad streak and a thin one, slanting across a block's table."""
    start = rng.between(0.25, 0.4)
    across = np.array([[0.14], [0.55]])
    for low, high in ((start, start + 0.09), (start + 0.14, start + 0.17)):
        up = np.array([low, high])[:, None, None] + 0.36 * across
        below = table[0] + (table[1] - table[0]) * across
        above = table[3] + (table[2] - table[3]) * across
        streak = lattice(below + (above - below) * up).moved(z=0.012)
        yield streak.painted(style.rime).painted(style.ice, [0.25, 0.8, 0.25, 0.8])


def _drift(style: FrostStyle, height: float, lean: float, far: bool) -> Mesh:
    """It climbs the wall in a hollow curve, and thins out over the floor."""
    along = np.linspace(-1, 1, 5 if far else 13)
    swell = (1 - along**2) * (0.7 + lean * along + 0.22 * np.sin(7 * along + 9 * height))
    # Each row: how far out it lies, and how high.
    rows = [(1, 0), (0, 1)] if far else [(1, 0), (0.72, 0.2), (0.42, 0.7), (0, 1)]
    out = GROOVE + DRIFT_REACH * np.sqrt(np.abs(swell))
    points = [
        np.column_stack([(HALF - GROOVE) * along, GROOVE - HALF - out * share, height * swell * up])
        for share, up in rows
    ]
    bank = lattice(np.array(points)).moved(z=0.012).painted(style.floor)
    return bank.painted(style.drift, 0.15 + 0.85 * smoothstep(0, 0.22, bank.points[:, 2]))
