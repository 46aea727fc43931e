"""What a part shows to someone who looks straight at it."""

from dataclasses import dataclass
from itertools import product

import numpy as np
from mathutils.bvhtree import BVHTree

from nightcat_blend.kit.handmade.triangles import COLOUR, UV, Triangles
from nightcat_blend.modelling.mesh import Array
from nightcat_blend.overrides.problems import OverrideError

RAYS_ACROSS = 47
GAMMA = 2.2
FROM_SOUTH, FROM_ABOVE = (0.0, 1.0, 0.0), (0.0, 0.0, -1.0)


@dataclass(frozen=True)
class Survey:
    depths: Array
    """How far behind the part's foremost point each ray met it."""
    has_holes: bool
    colour: Array
    """The mean of what the rays met."""


def survey(shape: Triangles, looking: tuple[float, float, float]) -> Survey:
    points, direction = shape.points, np.array(looking)
    tree = BVHTree.FromPolygons(points.tolist(), np.arange(len(points)).reshape(-1, 3).tolist())
    low, high = points.min(axis=0), points.max(axis=0)
    steps = (np.arange(RAYS_ACROSS) + 0.5) / RAYS_ACROSS
    spread = [[float(way < 0)] if way else steps for way in looking]
    starts = low + (high - low) * np.array(list(product(*spread))) - direction
    casts = (tree.ray_cast(start, looking) for start in starts.tolist())
    hits = [(number, distance - 1) for _, _, number, distance in casts if number is not None]
    if not hits:
        side = "above" if looking == FROM_ABOVE else "the front"
        raise OverrideError(f"it has no area when seen from {side}. Give it a face on that side.")
    numbers, depths = map(np.array, zip(*hits, strict=True))
    seen, counts = np.unique(numbers, return_counts=True)
    colour = np.average([_colour(shape, number) for number in seen], axis=0, weights=counts)
    return Survey(depths.clip(0), len(hits) < len(starts), colour)


def _colour(shape: Triangles, number: int) -> Array:
    """The mean over one triangle."""
    corners, surface = shape.corners[number], shape.surfaces[number]
    colour = corners[:, COLOUR].mean(axis=0) * surface.tint
    if surface.picture:
        pixels = surface.picture.texture.pixels
        weights = np.random.default_rng(0).dirichlet(np.ones(3), RAYS_ACROSS)
        columns, rows = (weights @ corners[:, UV] % 1 * pixels.shape[1::-1]).astype(int).T
        texels = pixels[rows % pixels.shape[0], columns % pixels.shape[1]]
        # What is cut out has no colour to speak of.
        shown = texels[:, 3] + 1e-6 if surface.uses_picture_alpha else None
        colour = colour * np.average(texels[:, :3] ** GAMMA, axis=0, weights=shown)
    return np.asarray(colour)
