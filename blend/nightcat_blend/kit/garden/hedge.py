"""A hedge's pillowy top, and its sides."""

from functools import partial

import numpy as np

from nightcat_blend.kit.garden.kerb import kerb
from nightcat_blend.kit.garden.leaves import unit
from nightcat_blend.kit.garden.shrubbery import Shrubbery, gathered, grid, jittered
from nightcat_blend.kit.makers import Piece
from nightcat_blend.kit.trimming import weighted_normals
from nightcat_blend.modelling.mesh import Array, smoothstep
from nightcat_blend.style.garden import GardenStyle
from nightcat_maze.rng import Rng
from nightcat_maze.scenery.terrain import AROUND
from nightcat_maze.space import CELL_SIZE

HALF = CELL_SIZE / 2
CORNER_RADIUS = 0.75
BEND = HALF - CORNER_RADIUS
RIM, CROWN = 1.6, 1.98
"""The heights of a top's edge and, before it swells, of its middle."""
SHOULDER = 0.6
TOP_SWELL, SIDE_SWELL = 0.42, 0.2
TOP_LINES = {False: (0.375, 0.75, 1.1, 1.38, HALF), True: (0.7, 1.28, HALF)}
"""Where a top's mesh is divided, each way from its middle: near, and far."""
SIDE_LINES = {False: (0.3, 0.8, 1.25, 1.7, 1.9), True: (0.3, 1.7, 1.9)}
SPRAY = np.array([(0, 0), (0.36, 0.14), (0.08, -0.34)])
BLOSSOMS_ON_TOP = {1: 3}
"""By variant."""
FLOWERING_SIDE = 1


def hedge_top(look: GardenStyle, shape: str, variant: int, far: bool) -> Piece:
    rng = Rng("hedge top", shape, variant)
    gaps = [(x, -z) for (x, z), digit in zip(AROUND, shape, strict=True) if digit == "0"]
    top = Shrubbery(look, partial(_top, gaps), _clumps(gaps, rng), _top_shade)
    lines = np.array([*(-x for x in TOP_LINES[far][::-1]), 0, *TOP_LINES[far]])
    rows, length = (5, 0.66) if far else (8, 0.52)
    spread = np.linspace(-1, 1, rows) * (HALF - 0.8 / rows)
    spots = np.clip(jittered(grid(spread, spread), 1 / rows, rng), -1.46, 1.46)
    spray = SPRAY[: BLOSSOMS_ON_TOP.get(variant, 0)] + np.array([0.85, rng.between(-0.8, 0.8)])
    parts = top.blossoms(spray, rng, plain=far)
    parts += top.foliage(spots, length, rng, plain=far)
    mesh, normals = gathered([*parts, top.body(lines, lines)])
    return Piece(mesh, roughness=1, normals=normals, occluded=False)


def hedge_side(look: GardenStyle, ends: str, variant: int, far: bool) -> Piece:
    rng = Rng("hedge side", ends, variant)
    own = jittered(np.array([(-0.5, 1.2), (0.5, 1.2)]), 0.22, rng)
    clumps = np.vstack([[(-HALF, 1.1), (HALF, 1.1)], own])
    side = Shrubbery(
        look, partial(_side, ends), clumps, lambda p: 0.4 + 0.45 * smoothstep(0.3, 1.3, p[:, 2])
    )
    columns, rows, length = (3, 2, 0.75) if far else (8, 3, 0.52)
    across = np.linspace(-1, 1, columns) * HALF * (1 - 1 / columns)
    spots = grid(across, np.linspace(0.95, 1.55, rows) if far else np.linspace(0.8, 1.6, rows))
    spray = SPRAY[: 3 * (variant == FLOWERING_SIDE)] + np.array([rng.between(-0.9, 0.6), 1.35])
    parts = side.blossoms(spray, rng, plain=far)
    parts += side.foliage(jittered(spots, 0.12, rng), length, rng, plain=far)
    stones = kerb(look, ends, rng, far)
    body = side.body(np.linspace(-HALF, HALF, 5 if far else 9), np.array(SIDE_LINES[far]))
    mesh, normals = gathered([*parts, body, (stones, weighted_normals(stones, 1))])
    return Piece(mesh, roughness=1, normals=normals, occluded=False)


def _clumps(gaps: list[tuple[int, int]], rng: Rng) -> Array:
    """Those on an edge with another hedge are the same after any turn, so that the two meet."""
    shared = [HALF * np.array(way) for way in AROUND if way not in gaps]
    own = [0.62 * np.array(way) for way in AROUND[::2] if way in gaps] or [np.zeros(2)]
    return np.array([*shared, *jittered(np.array(own), 0.24, rng)])


def _top_shade(points: Array) -> Array:
    return 0.5 + 0.5 * smoothstep(RIM, CROWN + TOP_SWELL, points[:, 2])


def _top(gaps: list[tuple[int, int]], spots: Array, swell: Array) -> Array:
    """`gaps` are the ways in which there is no hedge."""
    plan, inside = spots.copy(), np.full(len(spots), SHOULDER)
    for gap in gaps:
        beyond = np.maximum(np.abs(spots - np.array(gap) * CELL_SIZE) - HALF, 0)
        inside = np.minimum(inside, np.linalg.norm(beyond, axis=1))
        if all(gap) and (gap[0], 0) in gaps and (0, gap[1]) in gaps:
            past = spots * gap - BEND
            corner = (past > 0).all(axis=1)
            rounded = unit(past[corner]) * past[corner].max(axis=1, keepdims=True)
            plan[corner] = (BEND + rounded) * gap
    rise = np.sqrt(1 - (1 - inside / SHOULDER) ** 2)
    return np.column_stack([plan, RIM + rise * (CROWN - RIM + TOP_SWELL * swell)])


def _side(ends: str, spots: Array, swell: Array) -> Array:
    x, z = spots.T
    is_rounded = np.where(x < 0, ends[0] == "c", ends[1] == "c")
    past = np.maximum(np.abs(x) - BEND, 0) * is_rounded
    angle = past / CORNER_RADIUS * np.pi / 4
    # Its ends stay out to the cell's edge, or an inside corner would gape.
    hollow = SIDE_SWELL * (1 - swell) * smoothstep(HALF, BEND, np.abs(x))
    tucked_under_top = 0.2 * smoothstep(1.7, 1.9, z)
    radius = CORNER_RADIUS + 0.04 - hollow - tucked_under_top
    along = np.abs(x) - past + radius * np.sin(angle)
    return np.column_stack([np.sign(x) * along, -BEND - radius * np.cos(angle), z])
