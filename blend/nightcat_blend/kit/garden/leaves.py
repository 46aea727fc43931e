"""Leaves and blossoms, and how they are laid on a surface."""

from dataclasses import replace

import numpy as np
from numpy.typing import ArrayLike

from nightcat_blend.modelling.mesh import Array, Mesh, join
from nightcat_blend.modelling.polar import polar, round_trip

ROUND_LEAF = Mesh.of(
    [
        *[(-0.5, 0, 0), (-0.2, -0.33, 0.06), (0.2, -0.3, 0.13)],
        *[(0.55, 0, 0.17), (0.2, 0.3, 0.13), (-0.2, 0.33, 0.06)],
    ],
    [(0, 1, 2, 3), (0, 3, 4, 5)],
)
"""One long, pointing along X, with its tip lifted."""
PLAIN_LEAF = Mesh.of(
    [(-0.55, 0, 0), (0, -0.38, 0.09), (0.58, 0, 0.17), (0, 0.38, 0.09)], [(0, 1, 2), (0, 2, 3)]
)
POLLEN = (1.0, 0.62, 0.12)
PETALS = 5


def unit(vectors: Array) -> Array:
    return np.asarray(vectors / np.maximum(np.linalg.norm(vectors, axis=-1, keepdims=True), 1e-9))


def leaf(length: float, stem: ArrayLike, tip: ArrayLike, *, plain: bool = False) -> Mesh:
    """Shaded from stem to tip, so that it grows out of what it lies on."""
    blade = PLAIN_LEAF if plain else ROUND_LEAF
    along = np.clip(blade.points[:, 0] + 0.55, 0, 1)
    return blade.painted(stem).painted(tip, along).scaled(length)


def blossom(radius: float, colour: ArrayLike, *, plain: bool = False) -> Mesh:
    """Five petals round a yellow eye, facing up."""
    if plain:
        return Mesh.of(polar(round_trip(PETALS), 0.8 * radius), [range(PETALS)]).painted(colour)
    angles = (round_trip(PETALS)[:, None] + (0, 0.4, 0.86)).ravel()
    rim = polar(angles, np.tile([0.55, 1, 1], PETALS))
    fan = [(len(rim), n, n + 1, n + 2, (n + 3) % len(rim)) for n in range(0, len(rim), 3)]
    petals = Mesh.of([*rim, (0, 0, -0.15)], fan).painted(colour)
    eye = Mesh.of(polar(round_trip(PETALS), 0.3, 0.05), [range(PETALS)]).painted(POLLEN)
    return join([petals, eye]).scaled(radius)


def laid(mesh: Mesh, place: Array, normal: Array, towards: Array) -> Mesh:
    """With its Z along `normal`, and its X as near to `towards` as the surface lets it lie."""
    across = unit(np.cross(normal, towards))
    frame = np.array([np.cross(across, normal), across, normal])
    return replace(mesh, points=place + mesh.points @ frame)
