"""Whether a prop has the shape that a bake was made with. Its clear parts belong to its shape.

A hash would not do: another Blender gives the same prop in another order, and a last bit apart.
"""

from collections.abc import Sequence
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from nightcat.session.glb import Glb
from nightcat_maze.catalogue import ALPHA_CHECKSUM

DECIMALS = 6
TOLERANCE = 2e-5
OUTLINE_MEASURES = 10
"""The first release kept only these, as its props' clear parts cast shadows too."""
_CHECKSUM_KEPT = 2**20
"""A mean of larger numbers would not hold the tolerance."""
_WEIGHTS = np.array([1.0, 1.7, 2.3])
"""Unequal, so that a turn or a mirror changes a sum over the axes."""


class Alpha(NamedTuple):
    """All that decides where a part of a mesh is clear."""

    is_cut_out: bool
    vertices: NDArray[np.float64]
    """For each, its alpha times its material's, and the UVs at which it reads its texture."""
    texture: int
    """A checksum of its texture's alpha, or 0 if that has none."""
    sampler: dict[str, Any]


def alpha_of(model: Glb, part: dict[str, Any]) -> Alpha | None:
    """None for an opaque part."""
    material = model.tree["materials"][part["material"]] if "material" in part else {}
    if (mode := material.get("alphaMode", "OPAQUE")) == "OPAQUE":
        return None
    surface, columns = material.get("pbrMetallicRoughness", {}), part["attributes"]
    vertices = np.zeros((len(model.values(columns["POSITION"])), 3))
    vertices[:, 0] = surface.get("baseColorFactor", (1, 1, 1, 1))[3]
    if "COLOR_0" in columns and (colours := model.values(columns["COLOR_0"])).shape[1] == 4:
        full = np.iinfo(colours.dtype).max if colours.dtype.kind == "u" else 1
        vertices[:, 0] *= colours[:, 3] / full
    sampler: dict[str, Any] = {}
    if checksum := material.get("extras", {}).get(ALPHA_CHECKSUM, 0):
        texture = model.tree["textures"][surface["baseColorTexture"]["index"]]
        vertices[:, 1:] = model.values(columns["TEXCOORD_0"])
        sampler = model.tree["samplers"][texture["sampler"]] if "sampler" in texture else {}
    return Alpha(mode == "MASK", vertices, checksum, sampler)


def measures(model: Glb) -> list[float]:
    """The mean and spread of its points, the sum of its nodes' moves, turns and scales, and then
    some of its clear parts."""
    places = [model.values(part["attributes"]["POSITION"]) for _, part in model.primitives()]
    # Once each, as the exporter splits a vertex between colours.
    points = np.unique(np.concatenate(places), axis=0).astype(np.float64)
    spread = np.cov(points.T, bias=True)[np.triu_indices(3)]
    moves = sum(
        sum(weight * value for weight, value in enumerate(node.get(key, ()), 1))
        for node in model.all("nodes")
        for key in ("translation", "rotation", "scale", "matrix")
    )
    numbers = *points.mean(axis=0), *spread, moves, *_clear_measures(model)
    return [round(float(number), DECIMALS) + 0 for number in numbers]


def are_alike(found: Sequence[float], recorded: Sequence[float]) -> bool:
    if len(recorded) == OUTLINE_MEASURES:
        found = found[:OUTLINE_MEASURES]
    return len(found) == len(recorded) and np.allclose(found, recorded, rtol=0, atol=TOLERANCE)


def _clear_measures(model: Glb) -> list[float]:
    """Means over the vertices that may be clear. An opaque model has a single 0."""
    tables = []
    for _, part in model.primitives():
        if alpha := alpha_of(model, part):
            place = model.values(part["attributes"]["POSITION"]) @ _WEIGHTS
            own, chart = alpha.vertices[:, 0], alpha.vertices[:, 1:] @ _WEIGHTS[:2]
            columns = place, own, own * place, chart, chart * place, alpha.is_cut_out
            tables.append(np.broadcast_arrays(*columns, alpha.texture % _CHECKSUM_KEPT))
    return list(np.unique(np.hstack(tables), axis=1).mean(axis=1)) if tables else [0]
