"""Sums on rows of texels: sRGB, telling a cut-out from a fade, and filling what is not seen."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

Pixels = NDArray[np.float32]
Mask = NDArray[np.bool_]

CLEAR, SOLID = 0.04, 0.96
"""An alpha between these is soft."""
EDGE_WIDTH = 1 / 128
"""Of a texture's side, each way. A soft band that is no wider is only a cut-out's edge."""
MOST_EDGE, MOST_FADED = 0.6, 0.02
"""The shares of a cut-out's visible texels that may be soft at all, and soft away from an edge."""
CUTOFF = 0.5
CUTOFF_GAP = 0.01
"""Keeps each texel on its side of the cutoff once it is rounded to 8 bits."""
RIM = 3
"""In texels. So near to a known texel, only the nearest count."""


def to_srgb(light: Pixels) -> Pixels:
    light = light.clip(0, 1)
    curved = np.where(light < 0.0031308, light * 12.92, 1.055 * light ** (1 / 2.4) - 0.055)
    return curved.astype(np.float32)


def is_cut_out(alpha: Pixels) -> bool:
    """Whether nearly all of it is solid or clear, as foliage is however it was saved."""
    seen = alpha > CLEAR
    faded = soft = seen & (alpha < SOLID)
    if seen.all():
        return not soft.any()
    for _ in range(max(1, round(max(alpha.shape) * EDGE_WIDTH))):
        faded = np.logical_and.reduce(_neighbours(faded))
    return bool(soft.sum() <= MOST_EDGE * seen.sum() and faded.sum() <= MOST_FADED * seen.sum())


def cut_at(alpha: Pixels, cutoff: float) -> Pixels:
    """Stretched so that the cutoff is at a half, and so that mipmaps do not fade it away."""
    above, below = alpha - cutoff, cutoff - alpha
    reach = CUTOFF - CUTOFF_GAP
    kept = 1 - reach * (1 - above / max(above.max(), 1e-9))
    lost = reach * (1 - below / max(below.max(), 1e-9))
    return np.where(above > 0, kept, lost).astype(np.float32)


def filled(pixels: Pixels, known: Mask) -> Pixels:
    """What is not known takes the colour of what is near, so that no mipmap has a dark fringe."""
    if known.all() or not known.any():
        return pixels
    # Each texel holds its colour times its weight, then that weight.
    weighted = np.dstack([pixels * known[..., None], known]).astype(np.float32)
    for _ in range(RIM):
        near = np.add.reduce(_neighbours(weighted))
        weighted = np.where(weighted[..., -1:] > 0, weighted, near / np.maximum(near[..., -1:], 1))
    return _spread(weighted)


def _spread(weighted: Pixels) -> Pixels:
    """Each gap is filled from the first mipmap that has something there."""
    colours, weights = weighted[..., :-1], weighted[..., -1:]
    own = colours / np.maximum(weights, 1)
    if weights.all():
        return own
    height, width, _ = weighted.shape
    even = np.pad(weighted, ((0, height % 2), (0, width % 2), (0, 0)))
    coarse = _spread(even[::2, ::2] + even[1::2, ::2] + even[::2, 1::2] + even[1::2, 1::2])
    return np.where(weights > 0, own, coarse.repeat(2, 0).repeat(2, 1)[:height, :width])


def _neighbours(rows: NDArray[Any]) -> list[NDArray[Any]]:
    """It, and it moved by one texel each way."""
    wide = np.pad(rows, [(1, 1), (1, 1), *[(0, 0)] * (rows.ndim - 2)], mode="edge")
    return [rows, wide[:-2, 1:-1], wide[2:, 1:-1], wide[1:-1, :-2], wide[1:-1, 2:]]
