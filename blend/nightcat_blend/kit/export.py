"""The job that makes every piece of a kit, twice: to be seen from near, and from far."""

import hashlib
from collections.abc import Iterable, Iterator
from functools import cache
from typing import Any

import numpy as np

from nightcat_blend.job import Work
from nightcat_blend.kit.makers import Makers, Piece, makers_of
from nightcat_blend.kit.trimming import weighted_normals
from nightcat_blend.modelling.mesh import Array, join
from nightcat_blend.modelling.objects import add_object, material
from nightcat_blend.modelling.occlusion import darken, openness_of
from nightcat_blend.scene import export_glb, reset_scene
from nightcat_blend.specs import KitSpec
from nightcat_maze.scenery import kit
from nightcat_maze.space import CELL_SIZE, WALL_HEIGHT

SPACING = 2 * CELL_SIZE
PIECES_A_ROW = 8
OCCLUSION_DISTANCE, OCCLUSION_STRENGTH = 0.45, 0.85
_last_occlusion: dict[str, tuple[bytes, list[Array]]] = {}
"""With the shape that it is of. It is half of this job, and a change of colour leaves it be."""


def run(work: Work[KitSpec]) -> None:
    makers = makers_of(work.spec.kit, work.style)
    for file, far in (("near.glb", False), ("far.glb", True)):
        pieces = dict(_pieces(makers, far))
        reset_scene()
        surface = cache(lambda roughness: material(f"matte_{roughness:g}", roughness=roughness))
        glow = material("glow", roughness=1, glow=(1, 1, 1))
        occluded = []
        for number, (name, piece) in enumerate(pieces.items()):
            made = _add(name, piece, surface(piece.roughness), glow)
            row, column = divmod(number, PIECES_A_ROW)
            made.location = (column * SPACING, -row * SPACING, 0)
            occluded += [made] * piece.occluded
        if occluded:
            shape = _shape_of(pieces.values())
            if _last_occlusion.get(file, (None,))[0] != shape:
                _last_occlusion[file] = shape, openness_of(occluded, OCCLUSION_DISTANCE)
            darken(occluded, _last_occlusion[file][1], OCCLUSION_STRENGTH)
        export_glb(work.out / file)


def _pieces(make: Makers, far: bool) -> Iterator[tuple[str, Piece]]:
    for variant in range(kit.FLOOR_VARIANTS):
        yield kit.piece_name("floor", variant), make.floor(variant, far)
    for variant in range(kit.GROUND_VARIANTS):
        yield kit.piece_name("ground", variant), make.ground(variant, far)
    for ends in kit.FACE_ENDS:
        for variant in range(kit.FACE_VARIANTS):
            yield kit.piece_name("face", variant, ends), make.face(ends, variant, far)
    for shape in kit.cap_shapes():
        for variant in range(kit.cap_variants(shape)):
            yield kit.piece_name("cap", variant, shape), make.cap(shape, variant, far)


def _shape_of(pieces: Iterable[Piece]) -> bytes:
    shape = hashlib.sha256()
    for piece in pieces:
        shape.update(b"" if piece.normals is None else piece.normals.tobytes())
        for mesh in filter(None, (piece.mesh, piece.glow)):
            shape.update(mesh.points.tobytes() + repr((piece.occluded, mesh.faces)).encode())
    return shape.digest()


def _add(name: str, piece: Piece, surface: Any, glow: Any) -> Any:
    """An object whose second UV set projects it onto its chart: a plan, or an elevation."""
    mesh = piece.mesh
    normals = weighted_normals(mesh, 2) if piece.normals is None else piece.normals
    if piece.glow:
        mesh = join([mesh, piece.glow])
        normals = np.vstack([normals, weighted_normals(piece.glow, 2)])
    made = add_object(name, mesh, surface)
    data = made.data
    if piece.glow:
        data.materials.append(glow)
        for face in data.polygons[len(piece.mesh.faces) :]:
            face.material_index = 1
    data.normals_split_custom_set_from_vertices(normals.tolist())
    x, y, z = mesh.points[[loop.vertex_index for loop in data.loops]].T
    up = np.clip(z / WALL_HEIGHT, 0, 1) if name.startswith("face") else y / CELL_SIZE + 0.5
    projected = np.column_stack([x / CELL_SIZE + 0.5, up]).ravel()
    for layer in ("Surface", "Lightmap"):
        data.uv_layers.new(name=layer).data.foreach_set("uv", projected)
    return made
