"""An ice cube, corner on, with frosted edges and a snowflake on top."""

import numpy as np

from nightcat_blend.modelling.decals import stroke
from nightcat_blend.modelling.mesh import Array, Mesh, join, smoothstep
from nightcat_blend.modelling.polar import around
from nightcat_blend.models.items import add_item
from nightcat_blend.style.maze_escape import IceStyle
from nightcat_blend.style.section import Style

LINES = np.array([-1, -0.9, -0.78, -0.66, -0.3, 0.3, 0.66, 0.78, 0.9, 1])
"""Across a face: close together where the edge is rounded."""
FLAT = 0.78
FACES = {(0, 0): 1.0, (180, 0): 0.4, (90, 0): 0.62, (90, 90): 0.3, (90, 180): 0.5, (90, 270): 0.5}
"""The turns about X and Z that bring the top to each face, and that face's brightness."""


def build(style: Style, variant: int) -> None:
    look = style.of(IceStyle)
    faces = [_face(look, brightness).turned(x=x, z=z) for (x, z), brightness in FACES.items()]
    glints = join(
        stroke(np.linspace(start, end, 4), 0.055)
        for start, end in [((-0.5, -0.05), (-0.05, 0.5)), ((-0.45, -0.42), (0.22, 0.4))]
    )
    marks = join([_snowflake().moved(z=1), glints.moved(y=-1)]).painted(look.frost)
    cube = join([*faces, marks]).turned(z=-38)
    add_item(cube, look, roughness=0.15, lean=28, occlusion=0)


def _face(look: IceStyle, brightness: float) -> Mesh:
    count = len(LINES)
    corners = [row * count + column for row in range(count - 1) for column in range(count - 1)]
    face = Mesh.of(
        [(x, y, 1) for y in LINES for x in LINES],
        [(n, n + 1, n + 1 + count, n + count) for n in corners],
    )
    x, y, _ = face.points.T
    blue = np.array(look.colour) * brightness ** np.array([1.6, 1, 0.45])
    face = face.painted(blue).painted(blue * (0.5, 0.65, 0.9), smoothstep(0.8, -0.8, y))
    return face.painted(look.frost, smoothstep(0.7, 1, np.maximum(abs(x), abs(y)))).bent(_rounded)


def _rounded(points: Array) -> Array:
    core = np.clip(points, -FLAT, FLAT)
    outward = points - core
    return np.asarray(core + (1 - FLAT) * outward / np.linalg.norm(outward, axis=1, keepdims=True))


def _snowflake() -> Mesh:
    spoke = stroke([(0, 0), (0, 0.3), (0, 0.62)], 0.06)
    barbs = stroke([(-0.16, 0.5), (0, 0.35), (0.16, 0.5)], 0.05)
    return around(join([spoke, barbs]).turned(x=-90), 6)
