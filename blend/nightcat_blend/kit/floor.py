"""Flagstones, and the bare ground outside the walls."""

from collections.abc import Iterator

import numpy as np

from nightcat_blend.kit.blocks import Mason, outline, sheet, varied
from nightcat_blend.kit.undergrowth import pebble, tuft
from nightcat_blend.modelling.mesh import Array, Mesh, join
from nightcat_blend.style.scenery import FloorStyle
from nightcat_maze.rng import Rng
from nightcat_maze.space import CELL_SIZE

HALF = CELL_SIZE / 2
BEVEL = 0.055
GROUT_DEPTH = -0.062
CRACK_WIDTH = 0.018
UNDERLAP = 0.3
TILT = 0.014
SHADE_VARIATION = 0.36
LAYOUTS = (
    ("aab", "aac", "dec"),
    ("abb", "cde", "ffe"),
    ("aab", "cdb", "cee"),
    ("abc", "ddc", "eff"),
)
"""A cell is three by three, and a letter is one flagstone."""


def flagstones(style: FloorStyle, variant: int, mason: Mason) -> Mesh:
    rng = Rng("flagstones", variant)
    layout = np.array([list(row) for row in LAYOUTS[variant % len(LAYOUTS)]])
    parts = []
    for letter in np.unique(layout):
        squares = np.argwhere(layout == letter) * CELL_SIZE / len(layout) - HALF
        left, low = squares.min(axis=0) + style.gap / 2
        right, high = squares.max(axis=0) + CELL_SIZE / len(layout) - style.gap / 2
        nicks = [0.07 + 0.16 * rng.fraction() ** 3 for _ in range(4)]
        edge = outline(left, low, right, high, nicks)
        colour = varied(rng, style.tile, style.odd_tile, SHADE_VARIATION)
        for shard in cracked(edge, rng) if rng.fraction() < style.cracks else [edge]:
            tilt = rng.between(-TILT, TILT), rng.between(-TILT, TILT)
            parts.append(mason(shard, BEVEL, colour, tilt))
    # Wider than its cell, to run in under the joints and rounded corners of a wall.
    reach = HALF + UNDERLAP
    return join([*parts, sheet(-reach, -reach, reach, reach, GROUT_DEPTH).painted(style.grout)])


def cracked(edge: Array, rng: Rng) -> Iterator[Array]:
    """An outline broken in two by a zigzag from its lower side to its upper."""
    start = edge[1] + (edge[2] - edge[1]) * rng.between(0.25, 0.45)
    end = edge[6] + (edge[5] - edge[6]) * rng.between(0.55, 0.75)
    swings = np.array([[0, 0], [rng.between(0.1, 0.2), 0], [-rng.between(0.1, 0.2), 0], [0, 0]])
    crack = np.linspace(start, end, len(swings)) + swings
    apart = np.array([CRACK_WIDTH / 2, 0])
    yield np.vstack([edge[:2], crack - apart, edge[6:]])
    yield np.vstack([edge[2:6], crack[::-1] + apart])


def ground(style: FloorStyle, variant: int) -> Mesh:
    rng = Rng("ground", variant)
    parts = [sheet(-HALF, -HALF, HALF, HALF, 0).painted(style.ground)]
    inside = HALF - 0.25
    clump = rng.between(-0.7, 0.7), rng.between(-0.7, 0.7)
    for _ in range(variant % 4):
        x, y = (centre + rng.between(-0.55, 0.55) for centre in clump)
        parts.append(tuft(rng, style.grass, rng.between(0.35, 0.6)).moved(x, y))
    for _ in range((variant + 1) % 3):
        x, y = rng.between(-inside, inside), rng.between(-inside, inside)
        parts.append(pebble(rng, style.tile, rng.between(0.08, 0.2)).moved(x, y))
    return join(parts)
