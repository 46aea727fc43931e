"""The walls, the floor and the ground, with their light in their vertices."""

from collections import defaultdict

import numpy as np
from numpy.typing import NDArray

from nightcat.desktop.renderer.point_shader import PointShader
from nightcat.scene.backend import Finish, Floats, Mesh, Scene
from nightcat.scene.model_asset import Z_UP
from nightcat_pipeline.exporting.document import VERTICES, Document, Item
from nightcat_pipeline.exporting.halos import Halos
from nightcat_pipeline.exporting.refining import refine
from nightcat_pipeline.exporting.surfaces import Geometry, Surface

PLACE, NORMAL, PAINT = slice(0, 3), slice(3, 6), slice(6, 9)
FACING, IS_CAP, UV = slice(12, 14), 14, slice(15, 17)
"""In a mesh's rows."""
TEXTURE = slice(-3, None)
"""Added to each, so that it is interpolated with the rest."""
GLOW_STRENGTH = 2.0
"""As `scenery.frag` has it."""
NAMES = ("walls", "floor", "ground")


def add_scenery(document: Document, scene: Scene, shader: PointShader, halos: Halos) -> list[int]:
    """Gives its nodes."""
    by_finish: dict[Finish | None, list[Mesh]] = defaultdict(list)
    for mesh in scene.chunks:
        by_finish[mesh.finish].append(mesh)
    parts: dict[str, list[Item]] = {name: [] for name in NAMES}
    for finish, meshes in by_finish.items():
        uvs = np.concatenate([m.vertices[:, UV][m.triangles.reshape(-1, 3)] for m in meshes])
        name = "Hand-made scenery" if finish else "Scenery"
        # From where the game's camera never goes, one could see in behind the faces.
        surface = Surface(name, finish or Finish(), uvs, blends=False, two_sided=True)
        for mesh in meshes:
            table, triangles, shown = _shaded(mesh, surface, shader, halos)
            kinds = _kinds(table[triangles].mean(axis=1), scene)
            for kind in np.unique(kinds).tolist():
                used, corners = np.unique(triangles[kinds == kind], return_inverse=True)
                rows = table[used]
                paint = np.insert(rows[:, PAINT], 3, 1, axis=1)
                geometry = _geometry(document, rows, corners, has_uvs=bool(finish))
                parts[NAMES[kind]] += surface.primitives(
                    document, geometry, shown[used], rows[:, TEXTURE], paint, GLOW_STRENGTH
                )
    found = {name: {"name": name, "primitives": each} for name, each in parts.items() if each}
    return [
        document.add("nodes", {"name": name, "mesh": document.add("meshes", mesh)})
        for name, mesh in found.items()
    ]


def _shaded(
    mesh: Mesh, surface: Surface, shader: PointShader, halos: Halos
) -> tuple[Floats, NDArray[np.intp], Floats]:
    used, corners = np.unique(mesh.triangles, return_inverse=True)
    table, triangles = mesh.vertices[used], corners.reshape(-1, 3)

    def shade(rows: Floats) -> Floats:
        given = rows[:, : table.shape[1]].copy()
        given[:, PAINT] *= rows[:, TEXTURE]
        shown = shader.scenery(given, mesh.lightmap, surface.glow if mesh.finish else None)
        return halos.over(shown, rows[:, PLACE])

    if mesh.finish:
        # It has two sides, and one colour: that of the side which faces the corridor or the sky.
        facing = np.column_stack([table[:, FACING], ~table[:, FACING].any(axis=1)])
        table[(table[:, NORMAL] * facing).sum(axis=1) < -0.5, NORMAL] *= -1
    return refine(np.hstack([table, surface.texture_at(table[:, UV], triangles)]), triangles, shade)


def _kinds(middles: Floats, scene: Scene) -> NDArray[np.intp]:
    """Places in NAMES."""
    x, y, *half = scene.uniforms["maze_box"]
    is_wall = middles[:, FACING].any(axis=1) | (middles[:, IS_CAP] > 0)
    return np.where(is_wall, 0, 1 + (abs(middles[:, :2] - (x, y)) > half).any(axis=1))


def _geometry(
    document: Document, rows: Floats, corners: NDArray[np.intp], *, has_uvs: bool
) -> Geometry:
    """It has no normals in the file: nothing unlit reads them."""
    points = rows[:, PLACE] @ Z_UP.T
    attributes = {"POSITION": document.accessor(points, VERTICES)}
    if has_uvs:
        attributes["TEXCOORD_0"] = document.accessor(rows[:, UV], VERTICES)
    return Geometry(attributes, document.triangles(corners), points, rows[:, NORMAL] @ Z_UP.T)
