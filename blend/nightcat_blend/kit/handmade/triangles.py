"""Loose triangles with all that is painted on them, which can be cut and bent."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from math import radians

import numpy as np
from mathutils import Matrix
from numpy.typing import ArrayLike, NDArray

from nightcat_blend.modelling.mesh import Array
from nightcat_blend.overrides.materials.surfaces import Surface
from nightcat_blend.overrides.parts import Part

PLACE, NORMAL, UV, COLOUR = slice(0, 3), slice(3, 6), slice(6, 8), slice(8, 11)
PLAIN = Surface(roughness=1)
TINY = 1e-6


@dataclass(frozen=True)
class Triangles:
    corners: Array
    """Three rows for each triangle, whose columns are PLACE, NORMAL, UV and COLOUR."""
    surfaces: NDArray[np.object_]
    """The `Surface` of each."""

    @classmethod
    def of(cls, parts: Sequence[Part]) -> "Triangles":
        return join(
            cls(
                np.dstack(
                    [part.points[part.triangles], part.normals, part.uvs, part.colours[..., :3]]
                ),
                np.array(part.surfaces, object)[part.surface_numbers],
            )
            for part in parts
        )

    @classmethod
    def quad(cls, points: ArrayLike, colour: Array) -> "Triangles":
        """Anticlockwise, and of one plain colour."""
        a, b, c, d = four = np.asarray(points, float)
        corners = np.zeros((2, 3, COLOUR.stop))
        corners[..., PLACE], corners[..., COLOUR] = four[[[0, 1, 2], [0, 2, 3]]], colour
        corners[..., NORMAL] = _unit(np.cross(c - a, d - b))
        return cls(corners, np.array([PLAIN] * 2, object))

    @property
    def points(self) -> Array:
        return self.corners[..., PLACE].reshape(-1, 3)

    @property
    def size(self) -> Array:
        return np.asarray(np.ptp(self.points, axis=0))

    @property
    def areas(self) -> Array:
        """For each, a vector along its normal that is as long as its area."""
        a, b, c = self.corners[..., PLACE].swapaxes(0, 1)
        return np.asarray(np.cross(b - a, c - a) / 2)

    def only(self, chosen: NDArray[np.bool_]) -> "Triangles":
        return Triangles(self.corners[chosen], self.surfaces[chosen])

    def moved(self, by: ArrayLike) -> "Triangles":
        corners = self.corners.copy()
        corners[..., PLACE] += np.asarray(by)
        return replace(self, corners=corners)

    def shaded(self, factors: ArrayLike) -> "Triangles":
        """By one factor, or by one for each corner."""
        corners = self.corners.copy()
        corners[..., COLOUR] *= np.asarray(factors)[..., None]
        return replace(self, corners=corners)

    def turned(self, degrees: float, axis: str = "Z") -> "Triangles":
        # Rounded, so that a quarter turn leaves a flat panel exactly flat.
        matrix = np.array(Matrix.Rotation(radians(degrees), 3, axis)).round(6)
        corners = self.corners.copy()
        for columns in (PLACE, NORMAL):
            corners[..., columns] = corners[..., columns] @ matrix.T
        return replace(self, corners=corners)

    def scaled(self, factors: ArrayLike) -> "Triangles":
        return self.bent(lambda points: points * np.asarray(factors))

    def bent(self, move: Callable[[Array], Array]) -> "Triangles":
        """The normals follow. `move` is given a copy of the points, in any shape."""
        corners = self.corners.copy()
        places = corners[..., PLACE]
        x, y, z = (move(places + TINY * step) - move(places.copy()) for step in np.eye(3))
        cofactors = np.stack([np.cross(y, z), np.cross(z, x), np.cross(x, y)], axis=-2) / TINY**2
        corners[..., NORMAL] = _unit(np.einsum("tci,tcij->tcj", corners[..., NORMAL], cofactors))
        corners[..., PLACE] = move(places.copy())
        return replace(self, corners=corners)

    def split(self, normal: ArrayLike, at: float) -> tuple["Triangles", "Triangles"]:
        """What is short of a plane or in it, and what is beyond it."""
        height = self.corners[..., PLACE] @ np.asarray(normal, float) - at
        beyond, short = (height > TINY).any(axis=1), (height < -TINY).any(axis=1)
        crossing = beyond & short
        # The corner that is alone on its side of the plane comes first.
        above = height[crossing] > 0
        tip_is_beyond = above.sum(axis=1) == 1
        order = ((above == tip_is_beyond[:, None]).argmax(axis=1)[:, None] + np.arange(3)) % 3
        a, b, c = np.take_along_axis(self.corners[crossing], order[..., None], 1).swapaxes(0, 1)
        ha, hb, hc = np.take_along_axis(height[crossing], order, 1).T[..., None]
        ab, ac = a + (b - a) * ha / (ha - hb), a + (c - a) * ha / (ha - hc)
        tip, *base = (
            Triangles(np.stack(each, axis=1), self.surfaces[crossing])
            for each in ((a, ab, ac), (ab, b, c), (ab, c, ac))
        )
        near, far = (
            join([self.only(whole), tip.only(has_tip), *(each.only(~has_tip) for each in base)])
            for whole, has_tip in ((~beyond, ~tip_is_beyond), (beyond & ~short, tip_is_beyond))
        )
        return near, far

    def as_part(self) -> Part:
        """With shared points, and without the triangles that have no area."""
        kept = self.only(np.linalg.norm(self.areas, axis=1) > TINY / 10)
        points, numbers = np.unique(kept.points.round(6), axis=0, return_inverse=True)
        surfaces = list(dict.fromkeys(kept.surfaces))
        return Part(
            "",
            points,
            numbers.reshape(-1, 3).astype(np.int32),
            _unit(kept.corners[..., NORMAL]),
            kept.corners[..., UV],
            np.insert(kept.corners[..., COLOUR], 3, 1, axis=2),
            surfaces,
            np.array([surfaces.index(each) for each in kept.surfaces], np.int32),
            {},
        )


def join(groups: Iterable[Triangles]) -> Triangles:
    given = list(groups)
    return Triangles(
        np.concatenate([each.corners for each in given]),
        np.concatenate([each.surfaces for each in given]),
    )


def _unit(vectors: Array) -> Array:
    return np.asarray(vectors / np.maximum(np.linalg.norm(vectors, axis=-1, keepdims=True), 1e-30))
