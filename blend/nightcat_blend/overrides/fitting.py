"""Brings an override to the size and origin that the game expects."""

from collections.abc import Sequence

import numpy as np

from nightcat_blend.modelling.mesh import Array
from nightcat_blend.overrides.parts import Part
from nightcat_blend.overrides.problems import OverrideError

NEAR_ENOUGH = 0.002
"""Of its size: a difference that nobody could see is left alone."""
FOOTING = 0.25
"""Of its width. An origin this near the middle is where the artist means it to stand."""
CLEARANCE = 0.03
"""Of its size. So small a gap or overlap with the floor is taken as meant."""


def fit(parts: Sequence[Part], size: float, centred: bool, notes: list[str]) -> Array:
    """The 4 x 4 matrix, a uniform scale and a move, from the artist's space to the game's."""
    points = np.concatenate([part.points[np.unique(part.triangles)] for part in parts])
    low, high = points.min(axis=0), points.max(axis=0)
    longest = float((high - low).max())
    if longest < 1e-9:
        raise OverrideError("its mesh has no size. Check that its scale is not 0.")
    origin = (low + high) / 2
    if centred:
        leeway = np.full(3, NEAR_ENOUGH * longest)
    else:
        origin[2] = low[2]
        leeway = np.append(FOOTING * (high - low)[:2], CLEARANCE * longest)
    origin[np.abs(origin) <= leeway] = 0
    scale = 1.0 if abs(size / longest - 1) <= NEAR_ENOUGH else size / longest
    if scale != 1:
        notes.append(f"Scaled it from {longest:.3g} long to {size:g}, its size in the style file.")
    if origin.any():
        notes.append(f"Moved its origin to {'its middle' if centred else 'the floor under it'}.")
    matrix = np.diag([scale, scale, scale, 1])
    matrix[:3, 3] = -origin * scale
    return np.asarray(matrix, dtype=np.float64)
