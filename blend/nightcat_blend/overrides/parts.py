"""The visible geometry of a scene as arrays, with every modifier and transform applied."""

from dataclasses import dataclass, replace
from typing import Any

import numpy as np
from numpy.typing import NDArray

from nightcat_blend.modelling.mesh import Array
from nightcat_blend.overrides.animation.weights import JointKey, read_weights
from nightcat_blend.overrides.materials.faces import Coat, Faces, floats, numbers
from nightcat_blend.overrides.materials.reader import MaterialReader
from nightcat_blend.overrides.materials.surfaces import Surface
from nightcat_blend.overrides.problems import OverrideError, listed
from nightcat_blend.overrides.visibility import shown_meshes


@dataclass(frozen=True)
class Part:
    source: str
    """The object that it came from."""
    points: Array
    triangles: NDArray[np.int32]
    normals: Array
    """Like `uvs` and `colours`, one for each corner of each triangle."""
    uvs: Array
    colours: Array
    """With alpha."""
    surfaces: list[Surface]
    surface_numbers: NDArray[np.int32]
    weights: dict[JointKey, Array]
    """How far each point follows each joint. They add up to 1."""


def read_parts(materials: MaterialReader, notes: list[str]) -> list[Part]:
    shapes = [_read(*each, materials) for each in shown_meshes(notes)]
    if broken := [part.source for part, _ in shapes if not np.isfinite(part.points).all()]:
        raise OverrideError(f"{listed(broken)} has points at infinity. Delete them.")
    materials.finish(np.ptp(np.concatenate([part.points for part, _ in shapes]), axis=0).max())
    notes += materials.notes()
    parts = [_coated(*each) for each in shapes]
    showing = [_without_clear(part) for part in parts]
    if not any(len(part.triangles) for part in showing):
        # That is one way to hide a prop.
        notes.append(f"Nothing of it shows: {listed(p.source for p in parts)} is wholly clear.")
        return parts
    if clear := [part.source for part in showing if not len(part.triangles)]:
        notes.append(f"Left out what is wholly clear: {listed(clear)}.")
    return [part for part in showing if len(part.triangles)]


def _read(shown: Any, matrix: Array, owner: Any, reader: MaterialReader) -> tuple[Part, list[Coat]]:
    """The part is bare, since a bake must wait until the whole scene has been read."""
    mesh = shown.data
    corners = numbers(mesh.loop_triangles, "loops", 3)
    # The inverse times the determinant, which an object that is scaled flat has too.
    x, y, z = matrix[:3, :3].T
    turning = np.cross([y, z, x], [z, x, y])
    if x @ turning[0] < 0:  # A mirroring scale turns faces inside out.
        corners, turning = corners[:, ::-1], -turning
    normals = floats(mesh.corner_normals, "vector", 3)[corners] @ turning
    normals /= np.maximum(np.linalg.norm(normals, axis=2, keepdims=True), 1e-30)
    sources = [slot.material and slot.material.original for slot in shown.material_slots] or [None]
    slots = np.minimum(numbers(mesh.loop_triangles, "material_index", 1), len(sources) - 1)
    used, surface_numbers = np.unique(slots.ravel(), return_inverse=True)
    coats = [
        reader.read(sources[slot], Faces(shown, matrix, corners[surface_numbers == number]))
        for number, slot in enumerate(used)
    ]
    part = Part(
        owner.name_full,
        floats(mesh.vertices, "co", 3) @ matrix[:3, :3].T + matrix[:3, 3],
        numbers(mesh.loops, "vertex_index", 1)[corners, 0],
        normals,
        np.zeros((*corners.shape, 2)),
        np.ones((*corners.shape, 4)),
        [],
        surface_numbers.astype(np.int32),
        read_weights(shown, owner),
    )
    return part, coats


def _coated(part: Part, coats: list[Coat]) -> Part:
    for number, coat in enumerate(coats):
        chosen = part.surface_numbers == number
        part.uvs[chosen], part.colours[chosen] = coat.uvs, coat.colours
    return replace(part, surfaces=[coat.surface for coat in coats])


def _without_clear(part: Part) -> Part:
    shows = np.array([surface.alpha > 0 for surface in part.surfaces])
    kept = shows[part.surface_numbers]
    return replace(
        part,
        triangles=part.triangles[kept],
        normals=part.normals[kept],
        uvs=part.uvs[kept],
        colours=part.colours[kept],
        surfaces=[surface for surface in part.surfaces if surface.alpha > 0],
        surface_numbers=(shows.cumsum(dtype=np.int32) - 1)[part.surface_numbers[kept]],
    )
