"""Bevelled stones, for walls and floors alike."""

from collections.abc import Callable

import numpy as np

from nightcat_blend.modelling.mesh import Array, Mesh
from nightcat_blend.modelling.shapes import loft
from nightcat_maze.rng import Rng

EDGE_SHADE = 0.55
"""A stone darkens into its joints, which keeps the courses readable from afar."""
PLAIN_SHADE = 0.9

Mason = Callable[[Array, float, Array, tuple[float, float]], Mesh]
"""`stone` or `plain_stone`."""


def outline(left: float, low: float, right: float, high: float, nicks: list[float]) -> Array:
    """A rectangle, anticlockwise, with so much cut off each of its four corners."""
    a, b, c, d = nicks
    return np.array(
        [
            *[(left, low + a), (left + a, low), (right - b, low), (right, low + b)],
            *[(right, high - c), (right - c, high), (left + d, high), (left, high - d)],
        ]
    )


def stone(
    edge: Array, bevel: float, colour: Array, tilt: tuple[float, float] = (0, 0), depth: float = 0
) -> Mesh:
    """A slab with that outline, whose face is at Z = 0. Its sides go at least `depth` down."""
    middle = (edge.min(axis=0) + edge.max(axis=0)) / 2
    face = middle + (edge - middle) * (1 - 2 * bevel / np.ptp(edge, axis=0))
    rings = [
        np.column_stack([edge, np.full(len(edge), -max(1.25 * bevel, depth))]),
        np.column_stack([face, (face - middle) @ np.array(tilt)]),
    ]
    sides = loft(rings, capped=False)
    slab = Mesh.of(sides.points, [*sides.faces, range(len(edge), 2 * len(edge))])
    return slab.painted(np.outer(np.repeat([EDGE_SHADE, 1], len(edge)), colour))


def plain_stone(
    edge: Array, bevel: float, colour: Array, tilt: tuple[float, float] = (0, 0)
) -> Mesh:
    """The same from afar: a flat face with no bevel."""
    middle = (edge.min(axis=0) + edge.max(axis=0)) / 2
    face = middle + (edge - middle) * (1 - 0.9 * bevel / np.ptp(edge, axis=0))
    points = np.column_stack([face, (face - middle) @ np.array(tilt)])
    return Mesh.of(points, [range(len(edge))]).painted(colour * PLAIN_SHADE)


def mason_for(far: bool) -> Mason:
    return plain_stone if far else stone


def sheet(left: float, low: float, right: float, high: float, height: float) -> Mesh:
    corners = [(left, low), (right, low), (right, high), (left, high)]
    return Mesh.of([(x, y, height) for x, y in corners], [range(4)])


def varied(rng: Rng, usual: tuple[float, ...], odd: tuple[float, ...], amount: float) -> Array:
    """A colour between two, a little lighter or darker."""
    mix = rng.fraction() ** 2
    shade = 1 + amount * rng.between(-0.7, 0.6)
    return np.asarray((np.array(usual) * (1 - mix) + np.array(odd) * mix) * shade)
