"""The job that writes a part of a kit as a .blend, to be edited and used in a theme."""

from dataclasses import replace
from math import radians
from pathlib import Path
from typing import Any

import bpy
import numpy as np
from mathutils import Matrix

from nightcat_blend.job import Work
from nightcat_blend.kit.export import OCCLUSION_DISTANCE, OCCLUSION_STRENGTH
from nightcat_blend.kit.handmade.job import blaming, read
from nightcat_blend.kit.handmade.spec import TRIANGLES, PartBlendSpec
from nightcat_blend.kit.makers import Makers, Piece, makers_of
from nightcat_blend.kit.trimming import cut, weighted_normals
from nightcat_blend.kit.wall import HALF
from nightcat_blend.modelling.objects import add_object, material
from nightcat_blend.modelling.occlusion import bake_occlusion
from nightcat_blend.modelling.shapes import loft
from nightcat_blend.overrides.assembly import add_joined
from nightcat_blend.overrides.workspace import add_camera, add_light, collect, save
from nightcat_blend.scene import reset_scene
from nightcat_maze.space import CELL_SIZE, WALL_HEIGHT

MOON = (0.7, 0.78, 1.0)
BARE_FACE = 2
"""The variant of a generated face that has nothing growing at its foot."""
PILLAR = ((0.4, 0), (0.4, 0.3), (0.33, 0.38), (0.33, 1.95), (0.4, 2.05), (0.4, 2.3), (0.2, 2.4))
"""Half its width at each height."""
PLACES = {
    "wall": "It faces -Y. It is fitted to one face of a cell, 3 wide and 2.25 high.",
    "floor": "It is fitted to a cell, 3 by 3. Whatever stands high on it is flattened.",
    "ground": "It is fitted to a cell, 3 by 3, and lies all round the maze.",
    "top": "It is fitted to a cell, 3 by 3, and lies on every wall.",
    "corner": "It stands at each outside corner of the walls, with -Y and +X outwards.",
}
NOTE = """\
While this file is in a theme's folder, it is that theme's {part}.
Save it and build a level of the theme, or leave `nightcat-assets watch` running.
Delete it to go back.

- {place}
- Z is up. Its size and origin do not matter.
- Copies called {part}_2, {part}_3 and so on are variants, and are mixed by position.
- Above {triangles} triangles it is simplified for you. Modifiers need not be applied.
- Image textures, plain colours and the colour attribute "Colour" all show in the game.
- Lights, cameras and whatever is hidden stay out of the game.
"""


def run(work: Work[PartBlendSpec]) -> None:
    part = work.spec.part
    made = _from_file(work.override, work) if work.override else _generated(work)
    collect(part, [made])
    corners = np.array(made.bound_box)
    x, y, z = corners.mean(axis=0).tolist()
    moon = add_light("Moon", "SUN", MOON, 2.5)
    moon.location, moon.rotation_euler = (0, 0, 2 * CELL_SIZE), (radians(45), radians(-25), 0)
    collect("Preview only", [moon, add_camera((x, y, z), 1.5 * np.ptp(corners, axis=0).max())])
    note = NOTE.format(part=part, place=PLACES[part], triangles=TRIANGLES[part])
    save(work.out / "opened.blend", note)


def _from_file(path: Path, work: Work[PartBlendSpec]) -> Any:
    with blaming(path):
        parts = read(path, work.notes, work.linked)
    reset_scene()
    # A kit has no use for vertex alpha, and materials that export it do not all show in Blender.
    parts = [
        replace(part, surfaces=[replace(each, uses_vertex_alpha=False) for each in part.surfaces])
        for part in parts
    ]
    materials = {each: each.as_material() for each in {s for p in parts for s in p.surfaces}}
    turn = np.array(Matrix.Rotation(radians(work.spec.turn), 4, "Z"))
    made = add_joined(work.spec.part, parts, turn, materials)
    bpy.context.view_layer.update()
    return made


def _generated(work: Work[PartBlendSpec]) -> Any:
    part = work.spec.part
    piece = _piece(part, makers_of(work.spec.kit, work.style))
    reset_scene()
    mesh = piece.mesh.moved(y=HALF * (part == "wall"), z=-WALL_HEIGHT * (part == "top"))
    # What runs on under its neighbours would be taken for a part of its size.
    for _ in range(2 if part == "wall" else 4):
        mesh = cut(mesh, 0, HALF + 1e-4, keep_beyond=False).turned(z=180 if part == "wall" else 90)
    surface = material(part, roughness=piece.roughness)
    made = add_object(part, mesh, surface, smooth=part != "corner")
    if part != "corner":
        made.data.normals_split_custom_set_from_vertices(weighted_normals(mesh, 2).tolist())
    if piece.occluded:
        bake_occlusion([made], distance=OCCLUSION_DISTANCE, strength=OCCLUSION_STRENGTH)
    bpy.context.view_layer.update()
    return made


def _piece(part: str, make: Makers) -> Piece:
    if part == "wall":
        return make.face("oo", BARE_FACE, False)
    if part == "floor":
        return make.floor(1, False)
    if part == "ground":
        return make.ground(1, False)
    if part == "top":
        return make.cap(make.whole_cap, 0, False)
    square = np.array([(-1, -1), (1, -1), (1, 1), (-1, 1)])
    rings = [np.column_stack([square * half, np.full(4, z)]) for half, z in PILLAR]
    return Piece(loft(rings).painted(make.pillar))
