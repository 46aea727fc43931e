"""Geometry as arrays, to be shaped and painted before it becomes a Blender object."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from math import radians

import numpy as np
from mathutils import Euler
from numpy.typing import ArrayLike, NDArray

Array = NDArray[np.float64]
Face = tuple[int, ...]


@dataclass(frozen=True)
class Mesh:
    points: Array
    faces: tuple[Face, ...]
    """Anticlockwise, seen from outside."""
    colours: Array
    """Linear RGB, one for each point."""

    @classmethod
    def of(cls, points: ArrayLike, faces: Iterable[Sequence[int]]) -> "Mesh":
        array = np.asarray(points, dtype=np.float64).reshape(-1, 3)
        return cls(array, tuple(tuple(face) for face in faces), np.ones_like(array))

    def moved(self, x: float = 0, y: float = 0, z: float = 0) -> "Mesh":
        return replace(self, points=self.points + np.array([x, y, z]))

    def scaled(self, factor: ArrayLike) -> "Mesh":
        """By one factor, or by one for each axis."""
        return replace(self, points=self.points * np.asarray(factor))

    def turned(self, x: float = 0, y: float = 0, z: float = 0) -> "Mesh":
        """By degrees about X, then Y, then Z."""
        matrix = np.array(Euler((radians(x), radians(y), radians(z))).to_matrix())
        return replace(self, points=self.points @ matrix.T)

    def mirrored(self) -> "Mesh":
        """Left for right."""
        return replace(self.scaled((-1, 1, 1)), faces=tuple(face[::-1] for face in self.faces))

    def bent(self, move: Callable[[Array], Array]) -> "Mesh":
        return replace(self, points=move(self.points.copy()))

    def painted(self, colour: ArrayLike, amount: ArrayLike = 1.0) -> "Mesh":
        """Mix in a colour. Either argument may have a value for each point."""
        weight = np.asarray(amount, dtype=np.float64).reshape(-1, 1)
        return replace(self, colours=self.colours * (1 - weight) + np.asarray(colour) * weight)

    def keeping(self, wanted: Callable[[Array], bool]) -> "Mesh":
        """Only the faces whose corner points pass the test."""
        faces = [face for face in self.faces if wanted(self.points[list(face)])]
        used = sorted({index for face in faces for index in face})
        renumbered = {old: new for new, old in enumerate(used)}
        kept = tuple(tuple(renumbered[index] for index in face) for face in faces)
        return Mesh(self.points[used], kept, self.colours[used])


def join(meshes: Iterable[Mesh]) -> Mesh:
    parts = list(meshes)
    faces: list[Face] = []
    first = 0
    for part in parts:
        faces += [tuple(index + first for index in face) for face in part.faces]
        first += len(part.points)
    points = np.concatenate([part.points for part in parts])
    return Mesh(points, tuple(faces), np.concatenate([part.colours for part in parts]))


def smoothstep(low: float, high: float, value: ArrayLike) -> Array:
    """0 at `low`, 1 at `high`, eased between. `low` may be the larger."""
    along = np.clip((np.asarray(value, dtype=np.float64) - low) / (high - low), 0, 1)
    return np.asarray(along * along * (3 - 2 * along))
