"""Brings an override to the size, origin and heading that the game expects."""

from collections.abc import Collection, Sequence
from math import radians

import numpy as np
from mathutils import Matrix

from nightcat_blend.modelling.mesh import Array
from nightcat_blend.overrides.animation.weights import JointKey
from nightcat_blend.overrides.parts import Part
from nightcat_blend.overrides.problems import OverrideError
from nightcat_blend.specs import OverrideSpec
from nightcat_maze.space import CELL_SIZE

NEAR_ENOUGH = 0.002
"""Of its size: a difference that nobody could see is left alone."""
FOOTING = 0.25
"""Of its width. An origin this near the middle is where the artist means it to stand."""
CLEARANCE = 0.03
"""Of its size. So small a gap or overlap with the floor is taken as meant."""
SMALLEST, LARGEST = 0.25, 3 * CELL_SIZE
"""From a pebble to a tree. A prop outside these was likely made in other units."""


def seen_points(parts: Sequence[Part], hidden: Collection[JointKey] = ()) -> Array:
    """Those that set its size: not what is scaled to nothing, unless all of it is."""
    drawn, seen = [], []
    for part in parts:
        used = np.unique(part.triangles)
        shares = [share for joint, share in part.weights.items() if joint in hidden]
        is_shown = sum(shares, np.zeros(len(part.points)))[used] < 0.5
        drawn.append(part.points[used])
        seen.append(drawn[-1][is_shown & np.ptp(drawn[-1], axis=0).any()])
    return np.concatenate(seen if any(map(len, seen)) else drawn)


def fit(points: Array, spec: OverrideSpec, notes: list[str]) -> tuple[Array, float]:
    """The 4 x 4 matrix from the artist's space to the game's, and the model's size there.

    It is measured as it was saved, so that turning it does not change its size.
    """
    low, high = points.min(axis=0), points.max(axis=0)
    longest = float((high - low).max())
    if longest < 1e-9:
        raise OverrideError("its mesh has no size. Check that its scale is not 0.")
    origin = (low + high) / 2
    if spec.centred:
        leeway = np.full(3, NEAR_ENOUGH * longest)
    else:
        origin[2] = low[2]
        leeway = np.append(FOOTING * (high - low)[:2], CLEARANCE * longest)
    origin[np.abs(origin) <= leeway] = 0
    scale = _scale(longest, spec, notes)
    if origin.any():
        place = "its middle" if spec.centred else "the floor under it"
        notes.append(f"Moved its origin to {place}.")
    matrix = np.diag([scale, scale, scale, 1])
    matrix[:3, 3] = -origin * scale
    if spec.turn:
        matrix = np.array(Matrix.Rotation(radians(spec.turn), 4, "Z")) @ matrix
        notes.append(f"Turned it by {spec.turn:g} degrees, the turn under {spec.table}.")
    return np.asarray(matrix, dtype=np.float64), spec.size or longest * scale


def _scale(longest: float, spec: OverrideSpec, notes: list[str]) -> float:
    scaled = f"Scaled it from {longest:.3g} long to"
    if spec.size is None:
        advice = f"To choose another, set size under {spec.size_table}."
        if SMALLEST <= longest <= LARGEST:
            notes.append(f"Kept its size, {longest:.3g} long; a cell is {CELL_SIZE:g}. {advice}")
            return 1.0
        notes.append(f"{scaled} {CELL_SIZE:g}, the size of a cell. {advice}")
        return CELL_SIZE / longest
    if abs(spec.size / longest - 1) <= NEAR_ENOUGH:
        return 1.0
    notes.append(f"{scaled} {spec.size:g}, the size under {spec.size_table}.")
    return spec.size / longest
