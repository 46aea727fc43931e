"""Finishing a piece of the kit: cuts and normals."""

from itertools import chain

import numpy as np

from nightcat_blend.modelling.mesh import Array, Face, Mesh


def cut(mesh: Mesh, axis: int, at: float, *, keep_beyond: bool = True) -> Mesh:
    """Split every face where it crosses a plane."""
    vertices = list(np.hstack([mesh.points, mesh.colours]))
    crossings: dict[tuple[int, int], int] = {}
    faces: list[Face] = []
    for face in mesh.faces:
        halves: tuple[list[int], list[int]] = ([], [])
        for a, b in zip(face, face[1:] + face[:1], strict=True):
            before, after = vertices[a][axis] - at, vertices[b][axis] - at
            halves[int(before > 0)].append(a)
            if (before > 0) != (after > 0):
                number = crossings.setdefault((min(a, b), max(a, b)), len(vertices))
                if number == len(vertices):
                    along = before / (before - after)
                    vertices.append(vertices[a] + (vertices[b] - vertices[a]) * along)
                halves[0].append(number)
                halves[1].append(number)
        faces += [tuple(half) for half in halves[: 1 + keep_beyond] if half]
    table = np.array(vertices)
    return Mesh(table[:, :3], tuple(faces), table[:, 3:]).keeping(lambda _: True)


def weighted_normals(mesh: Mesh, power: float) -> Array:
    """Faces count by their area to this power. At 2, a stone is flat and its bevel looks round."""
    sizes = np.array([len(face) for face in mesh.faces])
    corners = np.fromiter(chain.from_iterable(mesh.faces), int)
    following = np.fromiter(chain.from_iterable(face[1:] + face[:1] for face in mesh.faces), int)
    edges = np.cross(mesh.points[corners], mesh.points[following])
    facing = np.add.reduceat(edges, np.cumsum(sizes) - sizes)
    facing *= np.maximum(np.linalg.norm(facing, axis=1, keepdims=True), 1e-12) ** (power - 1)
    total = np.zeros_like(mesh.points)
    np.add.at(total, corners, np.repeat(facing, sizes, axis=0))
    return np.asarray(total / np.maximum(np.linalg.norm(total, axis=1, keepdims=True), 1e-30))
