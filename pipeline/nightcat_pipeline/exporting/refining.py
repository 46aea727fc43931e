"""Splits triangles where the light changes faster than their corners' colours could show."""

from collections.abc import Callable
from typing import Any

import numpy as np
from numpy.typing import NDArray

from nightcat.scene.backend import Floats
from nightcat_pipeline.exporting import srgb

TOLERANCE = 5 / 255
"""As shown, at the middle of an edge."""
SHORTEST_SPLIT = 0.4
"""Half of this is about a texel of a lightmap."""
LONGEST_EDGE = 1.6
"""Along a longer one, a shadow could lie between its ends and its middle."""
MOST_ROUNDS = 5
WELD_DECIMALS = 4
WHOLE = -1

Numbers = NDArray[np.intp]


def refine(
    table: Floats, triangles: Numbers, shade: Callable[[Floats], Floats]
) -> tuple[Floats, Numbers, Floats]:
    """Rows begin with a place. Gives more rows and triangles, and each row's colour as shown."""
    shown = shade(table)
    for _ in range(MOST_ROUNDS):
        edges, edge_of = _distinct(np.stack([triangles, np.roll(triangles, -1, axis=1)], axis=2))
        lengths = np.linalg.norm(table[edges[:, 0], :3] - table[edges[:, 1], :3], axis=1)
        tried = np.flatnonzero(lengths > SHORTEST_SPLIT)
        if not len(tried):
            break
        middles = table[edges[tried]].mean(axis=1)
        true, blended = shade(middles), srgb.encode(srgb.decode(shown)[edges[tried]].mean(axis=1))
        wrong = (abs(true - blended).max(axis=1) > TOLERANCE) | (lengths[tried] > LONGEST_EDGE)
        # Across a seam an edge has other vertices, and must be split too, or a crack would open.
        _, welded = np.unique(table[:, :3].round(WELD_DECIMALS), axis=0, return_inverse=True)
        _, line_of = _distinct(welded.ravel()[edges[tried]])
        split = np.isin(line_of, line_of[wrong])
        if not split.any():
            break
        middle_of = np.full(len(edges), WHOLE)
        middle_of[tried[split]] = len(table) + np.arange(split.sum())
        table, shown = np.vstack([table, middles[split]]), np.vstack([shown, true[split]])
        triangles = _split(triangles, middle_of[edge_of], lengths[edge_of])
    return table, triangles, shown


def _distinct(pairs: Numbers) -> tuple[Numbers, Numbers]:
    """Each pair once, whichever way round it is; and which of those each was."""
    base = int(pairs.max()) + 1
    keys, which = np.unique(pairs.min(axis=-1) * base + pairs.max(axis=-1), return_inverse=True)
    return np.column_stack(np.divmod(keys, base)), which.reshape(pairs.shape[:-1])


def _split(triangles: Numbers, middles: Numbers, lengths: NDArray[Any]) -> Numbers:
    """Edge n runs from corner n to the next. The longest goes first, which leaves fewer slivers."""
    done = (middles == WHOLE).all(axis=1)
    if done.all():
        return triangles
    longest = np.where(middles == WHOLE, -1, lengths)[~done].argmax(axis=1)
    order = (longest[:, None] + np.arange(3)) % 3
    (a, b, c), (ab, bc, ca), (_, bc_length, ca_length) = (
        np.take_along_axis(each[~done], order, axis=1).T for each in (triangles, middles, lengths)
    )
    whole = np.full(len(a), WHOLE)
    halves = _split(
        np.hstack([[c, a, ab], [b, c, ab]]).T,
        np.hstack([[ca, whole, whole], [bc, whole, whole]]).T,
        np.hstack([[ca_length] * 3, [bc_length] * 3]).T,
    )
    return np.vstack([triangles[done], halves])
