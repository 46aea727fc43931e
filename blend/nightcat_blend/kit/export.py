"""The job that makes every piece of a kit, twice: to be seen from near, and from far."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cache, partial
from typing import Any

import numpy as np

from nightcat_blend.job import Work
from nightcat_blend.kit.blocks import Mason, plain_stone, stone
from nightcat_blend.kit.cap import cap
from nightcat_blend.kit.crypt import masonry, roof, tiled_floor
from nightcat_blend.kit.floor import flagstones, ground
from nightcat_blend.kit.trimming import weighted_normals
from nightcat_blend.kit.wall import wall_face
from nightcat_blend.modelling.mesh import Array, Mesh
from nightcat_blend.modelling.objects import add_object, material
from nightcat_blend.modelling.occlusion import bake_occlusion
from nightcat_blend.scene import export_glb, reset_scene
from nightcat_blend.specs import KitSpec
from nightcat_blend.style.scenery import CapStyle, CryptStyle, FloorStyle, WallStyle
from nightcat_blend.style.section import Style
from nightcat_maze.scenery import kit
from nightcat_maze.space import CELL_SIZE, WALL_HEIGHT

SPACING = 2 * CELL_SIZE
PIECES_A_ROW = 8
STONE_ROUGHNESS = 0.72
OCCLUSION_DISTANCE = 0.45


@dataclass(frozen=True)
class Makers:
    """What differs from one kit to another."""

    wall: WallStyle
    ground: FloorStyle
    floor: Callable[[int, Mason], Mesh]
    cap: Callable[[str, int], list[tuple[Mesh, Array | None]]]
    """Near, then far; each with its normals, if it has its own."""
    cap_roughness: float


def _graveyard(style: Style) -> Makers:
    wall, wax, floor = style.of(WallStyle), style.of(CapStyle), style.of(FloorStyle)
    return Makers(wall, floor, partial(flagstones, floor), cache(partial(cap, wax)), wax.roughness)


def _crypt(style: Style) -> Makers:
    crypt = style.of(CryptStyle)
    return Makers(
        *masonry(crypt),
        partial(tiled_floor, crypt),
        lambda shape, variant: [(roof(crypt, shape, variant), None)] * 2,
        STONE_ROUGHNESS,
    )


KITS = {"kit": _graveyard, "crypt": _crypt}


def run(work: Work[KitSpec]) -> None:
    makers = KITS[work.spec.kit](work.style)
    for name, far in (("near.glb", False), ("far.glb", True)):
        reset_scene()
        pieces = list(_pieces(makers, far))
        for number, piece in enumerate(pieces):
            row, column = divmod(number, PIECES_A_ROW)
            piece.location = (column * SPACING, -row * SPACING, 0)
        # The caps are painted with their own shading: their few vertices would smear a bake's.
        stones = [piece for piece in pieces if not piece.name.startswith("cap")]
        bake_occlusion(stones, distance=OCCLUSION_DISTANCE, strength=0.85)
        export_glb(work.out / name)


def _pieces(make: Makers, far: bool) -> Iterator[Any]:
    mason: Mason = plain_stone if far else stone
    rock = material("stone", roughness=STONE_ROUGHNESS)
    earth = material("earth", roughness=1)
    top = material("cap", roughness=make.cap_roughness)
    for variant in range(kit.FLOOR_VARIANTS):
        yield _piece(kit.piece_name("floor", variant), make.floor(variant, mason), rock)
    for variant in range(kit.GROUND_VARIANTS):
        yield _piece(kit.piece_name("ground", variant), ground(make.ground, variant), earth)
    for ends in kit.FACE_ENDS:
        for variant in range(kit.FACE_VARIANTS):
            mesh = wall_face(make.wall, make.ground, ends, variant, mason)
            yield _piece(kit.piece_name("face", variant, ends), mesh, rock, upright=True)
    for shape in kit.cap_shapes():
        for variant in range(kit.cap_variants(shape)):
            mesh, normals = make.cap(shape, variant)[far]
            yield _piece(kit.piece_name("cap", variant, shape), mesh, top, normals=normals)


def _piece(
    name: str, mesh: Mesh, surface: Any, *, upright: bool = False, normals: Array | None = None
) -> Any:
    """An object whose second UV set projects it onto its chart: a plan, or an elevation."""
    piece = add_object(name, mesh, surface)
    data = piece.data
    data.normals_split_custom_set_from_vertices(
        (weighted_normals(mesh, 2) if normals is None else normals).tolist()
    )
    x, y, z = mesh.points[[loop.vertex_index for loop in data.loops]].T
    up = np.clip(z / WALL_HEIGHT, 0, 1) if upright else y / CELL_SIZE + 0.5
    projected = np.column_stack([x / CELL_SIZE + 0.5, up]).ravel()
    for layer in ("Surface", "Lightmap"):
        data.uv_layers.new(name=layer).data.foreach_set("uv", projected)
    return piece
