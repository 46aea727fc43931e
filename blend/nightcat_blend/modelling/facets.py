"""Hard edges, in models whose other parts are shaded smooth."""

import numpy as np
from numpy.typing import ArrayLike

from nightcat_blend.modelling.carving import slab
from nightcat_blend.modelling.mesh import Mesh, smoothstep

KEY_LIGHT = np.array([-0.6, -0.3, 0.74])


def faceted(mesh: Mesh) -> Mesh:
    """Each face gets points of its own, so that it is shaded flat."""
    corners = [index for face in mesh.faces for index in face]
    ends = np.cumsum([len(face) for face in mesh.faces]).tolist()
    faces = (tuple(range(end - len(face), end)) for face, end in zip(mesh.faces, ends, strict=True))
    return Mesh(mesh.points[corners], tuple(faces), mesh.colours[corners])


def glinting(mesh: Mesh, shade: ArrayLike, light: ArrayLike = KEY_LIGHT) -> Mesh:
    """Faceted, with the faces that look away from `light` multiplied by `shade`.

    Steel and ice need that contrast wherever they stand, and the game's light is soft.
    """
    cut = faceted(mesh)
    away = np.zeros(len(cut.points))
    for face in cut.faces:
        corners = cut.points[list(face)]
        normal = np.cross(corners, np.roll(corners, -1, axis=0)).sum(axis=0)
        away[list(face)] = smoothstep(
            0.8, -0.1, normal @ np.asarray(light) / np.linalg.norm(normal)
        )
    return cut.painted(cut.colours * np.asarray(shade), away)


def block(width: float, depth: float, height: float, bevel: float) -> Mesh:
    """A dressed stone with clipped corners, standing on the origin."""
    x, y, clip = width / 2, depth / 2, 2 * bevel
    half = [(x - clip, -y), (x, clip - y), (x, y - clip), (x - clip, y)]
    outline = [*half, *((-across, -along) for across, along in half)]
    return slab(outline, height, bevel).turned(x=-90).moved(z=height / 2)
