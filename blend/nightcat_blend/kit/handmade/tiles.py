"""Fits a hand-made floor, ground or top to a cell."""

import numpy as np

from nightcat_blend.kit.handmade.shading import dimmed, with_shaded_joints
from nightcat_blend.kit.handmade.survey import FROM_ABOVE, Survey, survey
from nightcat_blend.kit.handmade.triangles import Triangles, join
from nightcat_blend.kit.handmade.walls import (
    BACKING_SHADE,
    HAIR,
    TRIM_SHADE,
    level,
    upright,
)
from nightcat_blend.kit.wall import FOOTING, HALF, STONE_HEIGHT
from nightcat_maze.scenery.piece_names import SKIRT
from nightcat_maze.space import CELL_SIZE, WALL_HEIGHT

HIGHEST = {"floor": 0.1, "ground": 0.6, "top": 0.45}
"""Above its surface. More would hide feet, or the maze."""
WALKED_ON = 40
"""The percentile of a floor's depths that is its surface: the stones, not their joints."""
DEEPEST_JOINT = 0.055
BED = -0.065
"""Above the foot of a generated wall."""
UNDERLAP = 0.2
"""How far the bed runs in under the joints and rounded corners of a generated wall."""
TOP_FLOOR = 97
"""The percentile of a top's depths that lies on the wall."""
TOP_LEVEL = WALL_HEIGHT + 5 * HAIR
LIP = 0.12
SKIRT_HEM = STONE_HEIGHT - 0.06


def floor_pieces(shape: Triangles, part: str, notes: list[str]) -> dict[str, Triangles]:
    """`shape` is centred on the origin."""
    shape, seen, surface = _fitted(shape, part, WALKED_ON, notes)
    if (joints := np.percentile(seen.depths, TOP_FLOOR) - surface) > DEEPEST_JOINT:
        shape = _squashed(shape, -1, DEEPEST_JOINT / joints)
        notes.append(f"Filled its hollows from {joints:.2g} deep to {DEEPEST_JOINT}.")
    shape, colour = dimmed(with_shaded_joints(shape, notes), seen.colour, notes)
    dark = colour * BACKING_SHADE
    # It slopes, so that it is never level with the next cell's bed.
    reach = HALF + UNDERLAP
    rim = Triangles.quad(
        [
            (-reach, -reach, FOOTING),
            (reach, -reach, FOOTING),
            (HALF, -HALF, BED),
            (-HALF, -HALF, BED),
        ],
        dark,
    )
    bed = level((-HALF, -HALF), (HALF, HALF), BED, dark)
    return {part: join([shape.split((0, 0, -1), -BED - HAIR)[0], bed, _all_round(rim)])}


def top_pieces(shape: Triangles, notes: list[str]) -> dict[str, Triangles]:
    """`shape` is centred on the origin."""
    shape, seen, _ = _fitted(shape, "top", TOP_FLOOR, notes)
    shape, below = shape.moved((0, 0, TOP_LEVEL)).split((0, 0, -1), -STONE_HEIGHT)
    if len(below.corners):
        notes.append("Left out its lower part, which would hide the wall.")
    trim, edge = seen.colour * TRIM_SHADE, HALF - HAIR / 2
    # Without openings to fill, the bed keeps well clear of the top, or the two would flicker.
    height = TOP_LEVEL - (2 * HAIR if seen.has_holes else LIP)
    bed = level((-HALF, -HALF), (HALF, HALF), height, seen.colour * BACKING_SHADE)
    lip = upright((-edge, -edge), (edge, -edge), TOP_LEVEL - LIP, TOP_LEVEL - HAIR / 3, trim)
    skirt = upright((-edge, -edge), (edge, -edge), SKIRT_HEM, TOP_LEVEL - LIP, trim)
    return {"cap": join([shape, bed, _all_round(lip)]), SKIRT: skirt}


def _fitted(
    shape: Triangles, part: str, percentile: float, notes: list[str]
) -> tuple[Triangles, Survey, float]:
    """With its surface at height 0. The number is that surface's depth in the survey."""
    across, along = CELL_SIZE / shape.size[:2]
    shape = shape.scaled((across, along, min(across, along)))
    seen = survey(shape, FROM_ABOVE)
    surface = float(np.percentile(seen.depths, percentile, method="lower"))
    shape = shape.moved((0, 0, surface - shape.points[:, 2].max()))
    if surface > HIGHEST[part]:
        shape = _squashed(shape, 1, HIGHEST[part] / surface)
        notes.append(f"Flattened what stands on it from {surface:.2g} high to {HIGHEST[part]}.")
    if seen.has_holes:
        notes.append("Put a dark bed under its openings.")
    return shape, seen, surface


def _squashed(shape: Triangles, side: int, factor: float) -> Triangles:
    """Only what is above height 0, or with a `side` of -1 below it."""
    kept, beyond = shape.split((0, 0, side), 0)
    return join([kept, beyond.scaled((1, 1, factor))])


def _all_round(side: Triangles) -> Triangles:
    return join(side.turned(90 * quarter) for quarter in range(4))
