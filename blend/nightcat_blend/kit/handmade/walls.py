"""Fits a hand-made wall to a cell's south face, and a corner to its south-east corner."""

from functools import partial
from itertools import product

import numpy as np

from nightcat_blend.kit.handmade.survey import FROM_SOUTH, survey
from nightcat_blend.kit.handmade.triangles import Triangles, join
from nightcat_blend.kit.wall import HALF
from nightcat_blend.modelling.mesh import Array
from nightcat_maze.scenery.piece_names import (
    CORNER_HEAD,
    INSIDE,
    MITRES,
    OUTSIDE,
    SIDES,
    STRAIGHT,
    corner_mesh,
    face_mesh,
    post_mesh,
)
from nightcat_maze.space import CELL_SIZE, WALL_HEIGHT

HAIR = 0.003
"""Keeps two surfaces from fighting over one depth."""
FRONT = 3 * HAIR
"""Behind the cell's edge, and so behind a top's own side, the lip under that, and a post."""
MOST_RELIEF = 0.2
"""How far behind its foremost point the bulk of a wall may lie."""
BULK = 90
"""A percentile of the wall's face. The rest, such as a niche, may go deeper."""
DEEPEST = 0.3
BACKING_GAP = 0.04
REAR = FRONT + DEEPEST + BACKING_GAP
"""No backing is deeper."""
BACKING_SHADE = 0.25
SILL_SHADE = 0.4
TRIM_SHADE = 0.7
SILL = -0.01
FOUNDATION = -0.1
POST_WIDTH = 0.12
CORNER_WIDTH = 0.9
CORNER_OVERHANG = 0.095
"""Less than that of either generated top."""
CORNER_HEIGHT = WALL_HEIGHT + 0.16
_SHIFTS = {OUTSIDE: 1, STRAIGHT: 0, INSIDE: -1}


def wall_pieces(shape: Triangles, height: float, notes: list[str]) -> dict[str, Triangles]:
    """`shape` is centred on the origin."""
    wide, deep, high = shape.size
    seen = survey(shape, FROM_SOUTH)
    across, up = CELL_SIZE / wide, height / high
    inward = even = min(across, up)
    if (relief := np.percentile(seen.depths, BULK) * even) > MOST_RELIEF:
        inward = even * MOST_RELIEF / relief
        notes.append(f"Flattened its relief from {relief:.2g} deep to {MOST_RELIEF}.")
    back = FRONT + min(seen.depths.max() * inward, DEEPEST) + BACKING_GAP
    # Until it is mitred, Y is the depth behind the cell's edge.
    panel = shape.moved((0, deep / 2, high / 2)).scaled((across, inward, up)).moved((0, FRONT, 0))
    panel, behind = panel.split((0, 1, 0), back)
    if len(behind.corners):
        notes.append("Left out its back, which is inside the wall.")
    if seen.has_holes:
        notes.append("Put a dark backing behind its openings.")
    dark, sill, trim = np.outer((BACKING_SHADE, SILL_SHADE, TRIM_SHADE), seen.colour)
    whole = join(
        [
            panel,
            upright((-HALF, back), (HALF, back), FOUNDATION, height, dark),
            # The next face may be a variant whose backing is deeper.
            upright((-HALF, REAR), (-HALF, back), FOUNDATION, height, trim),
            upright((HALF, back), (HALF, REAR), FOUNDATION, height, trim),
            # The floor ends at the cell's edge, so the wall brings its own for its recesses.
            level((-HALF, 0), (HALF, back), SILL, sill),
            upright((-HALF, 0), (HALF, 0), FOUNDATION, SILL, sill),
        ]
    )
    pieces = {
        face_mesh(west + east): whole.bent(partial(_mitred, _SHIFTS[west], _SHIFTS[east]))
        for west, east in product(MITRES, repeat=2)
    }
    for side, sign in zip(SIDES, (-1, 1), strict=True):
        # At an inside corner it runs on, across the joints of the face that it meets.
        for mitre, run_on in ((STRAIGHT, HAIR / 2), (INSIDE, REAR)):
            left, right = sorted((sign * (HALF - POST_WIDTH), sign * (HALF + run_on)))
            pieces[post_mesh(side, mitre)] = _post(left, right, height, trim)
    return {name: piece.moved((0, -HALF, 0)) for name, piece in pieces.items()}


def corner_pieces(shape: Triangles, height: float, notes: list[str]) -> dict[str, Triangles]:
    """`shape` is centred on the origin, and `height` is that of the faces beside it."""
    up = CORNER_HEIGHT / shape.size[2]
    across = min(up, CORNER_WIDTH / max(*shape.size[:2], 1e-9))
    if across < up:
        notes.append(f"Narrowed it to {CORNER_WIDTH}, the most that a corner may be.")
    shape = shape.scaled((across, across, up))
    east, south = HALF - np.maximum(shape.size[:2] / 2 - CORNER_OVERHANG, 0)
    shaft, head = shape.moved((east, -south, CORNER_HEIGHT / 2)).split((0, 0, 1), height)
    on_south, on_east = shaft.split((1, 1, 0), 0)
    # A piece may not be empty, and a lopsided corner may have nothing on one side.
    foot = level((HALF - POST_WIDTH, -HALF), (HALF, POST_WIDTH - HALF), FOUNDATION, np.zeros(3))
    return {
        corner_mesh("east"): join([on_south, foot]),
        corner_mesh("west"): join([on_east, foot]).turned(-90),
        CORNER_HEAD: head,
    }


def upright(
    left: tuple[float, float], right: tuple[float, float], low: float, high: float, colour: Array
) -> Triangles:
    return Triangles.quad([(*left, low), (*right, low), (*right, high), (*left, high)], colour)


def level(
    low: tuple[float, float], high: tuple[float, float], z: float, colour: Array
) -> Triangles:
    corners = [low, (high[0], low[1]), high, (low[0], high[1])]
    return Triangles.quad([(*corner, z) for corner in corners], colour)


def _mitred(west: int, east: int, points: Array) -> Array:
    """Each end slants, as a picture frame's does, to meet the face round the corner."""
    along = points[..., 0] / CELL_SIZE + 0.5
    points[..., 0] += points[..., 1] * (west * (1 - along) - east * along)
    return points


def _post(left: float, right: float, height: float, colour: Array) -> Triangles:
    """As deep as any backing, so that it closes the step to whatever face comes next."""
    front, back = 2 * HAIR, REAR
    plan = [(left, back), (left, front), (right, front), (right, back)]
    sides = [upright(plan[n], plan[n + 1], FOUNDATION, height, colour) for n in range(3)]
    return join([*sides, level(plan[1], plan[3], height + HAIR, colour)])
