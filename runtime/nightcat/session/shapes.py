"""Whether a prop has the shape that a bake was made with.

A hash would not do: another Blender gives the same prop in another order, and a last bit apart.
"""

from collections.abc import Sequence

import numpy as np

from nightcat.session.glb import Glb

DECIMALS = 6
TOLERANCE = 2e-5


def measures(model: Glb) -> list[float]:
    """The mean and spread of its points, and the sum of its nodes' moves, turns and scales."""
    places = [model.values(part["attributes"]["POSITION"]) for _, part in model.primitives()]
    # Once each, as the exporter splits a vertex between colours.
    points = np.unique(np.concatenate(places), axis=0).astype(np.float64)
    spread = np.cov(points.T, bias=True)[np.triu_indices(3)]
    moves = sum(
        sum(weight * value for weight, value in enumerate(node.get(key, ()), 1))
        for node in model.all("nodes")
        for key in ("translation", "rotation", "scale", "matrix")
    )
    return [round(float(number), DECIMALS) + 0 for number in (*points.mean(axis=0), *spread, moves)]


def are_alike(first: Sequence[float], second: Sequence[float]) -> bool:
    return len(first) == len(second) and np.allclose(first, second, rtol=0, atol=TOLERANCE)
