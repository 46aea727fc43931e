"""Finds where triangles cover pixels, and lays what is seen there together."""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from nightcat_pipeline.images.portraits.posing import Array

BAND_ROWS = 8
"""So many rows at a time bounds the memory, however many triangles overlap."""
_MOST_COVER = 1 - 1e-6


@dataclass(frozen=True)
class Fragments:
    """Each meeting of a triangle with a pixel's centre, by pixel and then nearest first."""

    pixels: NDArray[np.intp]
    triangles: NDArray[np.intp]
    weights: Array
    """Of the triangle's three corners."""

    def blend(self, corners: Array) -> Array:
        return np.asarray(np.einsum("fc,fcv->fv", self.weights, corners[self.triangles]))


def signed_areas(screen: Array) -> Array:
    """Twice each triangle's. Below 0 it faces the eye, as rows run downward."""
    u, v = screen[:, 1] - screen[:, 0], screen[:, 2] - screen[:, 0]
    return np.asarray(u[:, 0] * v[:, 1] - u[:, 1] * v[:, 0])


def fragments(screen: Array, shown: NDArray[np.bool_], side: int) -> Iterator[Fragments]:
    """`screen` has each corner's column, row and nearness."""
    areas = signed_areas(screen)
    low = np.ceil(screen[..., :2].min(axis=1) - 0.5).clip(0, side).astype(np.intp)
    high = np.floor(screen[..., :2].max(axis=1) + 0.5).clip(0, side).astype(np.intp)
    for top in range(0, side, BAND_ROWS):
        first, last = np.maximum(low[:, 1], top), np.minimum(high[:, 1], top + BAND_ROWS)
        widths = high[:, 0] - low[:, 0]
        counts = widths * (last - first).clip(0) * (shown & (np.abs(areas) > 1e-9))
        triangles = np.repeat(np.arange(len(screen)), counts)
        within = np.arange(len(triangles)) - (np.cumsum(counts) - counts)[triangles]
        down, along = np.divmod(within, widths[triangles])
        rows, columns = first[triangles] + down, low[triangles, 0] + along
        x = screen[triangles, :, 0] - (columns + 0.5)[:, None]
        y = screen[triangles, :, 1] - (rows + 0.5)[:, None]
        after, before = [1, 2, 0], [2, 0, 1]
        weights = (x[:, after] * y[:, before] - x[:, before] * y[:, after]) / areas[triangles, None]
        inside = (weights >= -1e-9).all(axis=1)
        pixels = (rows * side + columns)[inside]
        triangles, weights = triangles[inside], weights[inside]
        order = np.lexsort((-(weights * screen[triangles, :, 2]).sum(axis=1), pixels))
        yield Fragments(pixels[order], triangles[order], weights[order])


def shares(found: Fragments, alphas: Array) -> Array:
    """How much of its pixel each fragment gives, seen through those in front of it."""
    dimming = np.log1p(-alphas.clip(0, _MOST_COVER))
    before = np.cumsum(dimming) - dimming
    return np.asarray(alphas * np.exp(before - before[np.searchsorted(found.pixels, found.pixels)]))
