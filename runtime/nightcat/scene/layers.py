"""How a back end draws a material that has clear parts, so that they hide nothing.

Solid pixels are drawn like any opaque surface, in any order. A fade's other pixels are blended in
after all that is solid and before the halos, and write no depth.
"""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from nightcat.scene.backend import Texels

SOLID_FROM = 0.98
"""The alpha at which a fade hides what is behind it."""
DENSE_FROM = 0.75
"""A material of one alpha, at least this, is blended as it is and writes its depth."""
FAINTEST = 0.04
"""A fade's texel of less alpha has no colour worth keeping."""


class Layer(NamedTuple):
    """As `cover.glsl` reads it."""

    alpha: float
    cutoff: float
    is_thin: bool = False
    """It has the pixels below the cutoff, and not the others."""


def fade_layers(alpha: float, *, varies: bool) -> list[Layer]:
    """`varies` tells whether its texture or its vertices have alpha too."""
    if alpha >= DENSE_FROM and not varies:
        return []
    thin = Layer(alpha, SOLID_FROM, is_thin=True)
    return [Layer(alpha, SOLID_FROM), thin] if alpha >= SOLID_FROM else [thin]


def without_fringes(texels: Texels, seen: NDArray[np.bool_]) -> Texels:
    """Gives each RGBA texel that is not seen the colour of those near it that are.

    Filtering mixes the two, and paint programs leave black or white under what is clear.
    `seen` may be of another size, as a material's alpha is in only one of its textures.
    """
    rows, columns = (np.arange(texels.shape[n]) * seen.shape[n] // texels.shape[n] for n in (0, 1))
    seen = seen[np.ix_(rows, columns)]
    if seen.all() or not seen.any():
        return texels
    weighted = (texels * seen[..., None]).astype(np.float32)
    weighted[..., 3] = seen
    filled = texels.copy()
    filled[..., :3] = _spread(weighted).round()
    return filled


def _spread(weighted: NDArray[np.float32]) -> NDArray[np.float32]:
    """From colours times their weights, and those weights. Gaps are filled from half the size."""
    rows, columns, _ = weighted.shape
    weights = weighted[..., 3:]
    colours = np.asarray(weighted[..., :3] / np.maximum(weights, 1), np.float32)
    if weights.all():
        return colours
    even = np.pad(weighted, ((0, rows % 2), (0, columns % 2), (0, 0)))
    halved = even[::2, ::2] + even[1::2, ::2] + even[::2, 1::2] + even[1::2, 1::2]
    around = _spread(halved).repeat(2, axis=0).repeat(2, axis=1)[:rows, :columns]
    return np.where(weights > 0, colours, around)
