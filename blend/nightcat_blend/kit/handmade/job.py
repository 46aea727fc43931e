"""The job that makes the pieces of one part of a kit from an artist's file."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path
from typing import Any

import numpy as np

from nightcat_blend.job import Work
from nightcat_blend.kit.handmade.posing import pose_corner, pose_tile, pose_wall
from nightcat_blend.kit.handmade.spec import TRIANGLES, PartSpec
from nightcat_blend.kit.handmade.tiles import floor_pieces, top_pieces
from nightcat_blend.kit.handmade.triangles import TINY, UV, Triangles
from nightcat_blend.kit.handmade.walls import CORNER_HEIGHT, corner_pieces, wall_pieces
from nightcat_blend.kit.wall import STONE_HEIGHT
from nightcat_blend.overrides.animation.actions import find_actions
from nightcat_blend.overrides.assembly import add_joined, simplify
from nightcat_blend.overrides.loading import load
from nightcat_blend.overrides.materials.pixels import CLEAR, CUTOFF
from nightcat_blend.overrides.materials.reader import MaterialReader
from nightcat_blend.overrides.materials.surfaces import Surface
from nightcat_blend.overrides.materials.textures import TextureReader
from nightcat_blend.overrides.parts import Part, read_parts
from nightcat_blend.overrides.problems import OverrideError, listed
from nightcat_blend.scene import export_glb, reset_scene
from nightcat_maze.errors import UserError
from nightcat_maze.problems import printable
from nightcat_maze.space import CELL_SIZE, WALL_HEIGHT

NO_AREA = "it has no area. Give it faces, and check that no scale is 0."


def run(work: Work[PartSpec]) -> None:
    path, notes = work.override, work.notes
    assert path is not None
    notes.append(f"Made from {printable(path.name)}.")
    with blaming(path):
        given = Triangles.of(read(path, notes, work.linked))
        pieces = _pieces(given, work.spec, notes)
    reset_scene()
    materials = _materials(*pieces.values(), notes=notes)
    for name, piece in pieces.items():
        _add_piece(name, piece.as_part(), materials)
    export_glb(work.out / "part.glb")


@contextmanager
def blaming(path: Path) -> Iterator[None]:
    try:
        yield
    except OverrideError as error:
        raise UserError(f"Cannot use {printable(str(path))}: {error}") from error


def read(path: Path, notes: list[str], linked: list[Path]) -> list[Part]:
    load(path, notes, linked)
    if actions := find_actions():
        notes.append(f"Left out its animation, {listed(actions)}: a kit stands still.")
    return read_parts(MaterialReader(TextureReader(path.parent, notes, linked)), notes)


def _pieces(given: Triangles, spec: PartSpec, notes: list[str]) -> dict[str, Triangles]:
    if not (longest := given.size.max()):
        raise OverrideError(NO_AREA)
    # At about its final size, so that one tolerance serves a model in any unit.
    unit = longest / CELL_SIZE
    shape = _centred(given).scaled(1 / unit)
    shape = shape.only(np.linalg.norm(shape.areas, axis=1) > TINY**2)
    if np.linalg.norm(shape.areas, axis=1).sum() < TINY:
        raise OverrideError(NO_AREA)
    pose = {"wall": pose_wall, "corner": pose_corner}.get(spec.part, pose_tile)
    shape = _centred(_simplified(pose(shape, spec.turn, notes), TRIANGLES[spec.part], notes))
    wide, long, high = shape.size * unit
    height = STONE_HEIGHT if spec.under_generated_top else WALL_HEIGHT
    if spec.part == "corner":
        notes.append(f"Scaled it from {high:.3g} high to {CORNER_HEIGHT:g}.")
        return corner_pieces(shape, height, notes)
    if spec.part == "wall":
        notes.append(f"Fitted it from {wide:.3g} x {high:.3g} to {CELL_SIZE:g} x {height:g}.")
        if spec.under_generated_top:
            notes.append(f"The generated top makes up the rest of the wall's {WALL_HEIGHT:g}.")
        return wall_pieces(shape, height, notes)
    notes.append(f"Fitted it from {wide:.3g} x {long:.3g} to {CELL_SIZE:g} x {CELL_SIZE:g}.")
    return top_pieces(shape, notes) if spec.part == "top" else floor_pieces(shape, spec.part, notes)


def _centred(shape: Triangles) -> Triangles:
    return shape.moved(-shape.points.min(axis=0) - shape.size / 2)


def _simplified(shape: Triangles, budget: int, notes: list[str]) -> Triangles:
    if len(shape.corners) <= budget:
        return shape
    reset_scene()
    whole = add_joined("whole", [shape.as_part()], np.eye(4), _materials(shape, notes=notes))
    simplify([whole], budget, notes)
    return Triangles.of(read_parts(MaterialReader(TextureReader(Path(), [], [])), []))


def _materials(*shapes: Triangles, notes: list[str]) -> dict[Surface, Any]:
    materials = {}
    for surface in dict.fromkeys(each for shape in shapes for each in shape.surfaces):
        drawn = replace(_unfaded(surface, notes) if surface.fades else surface, two_sided=True)
        uvs = np.concatenate([s.corners[s.surfaces == surface][..., UV] for s in shapes])
        if surface.picture and np.abs(uvs - 0.5).max() <= 0.5 + TINY:
            # It does not repeat, so its far edge must not bleed into its near one.
            drawn = replace(drawn, picture=replace(surface.picture, extension="EXTEND"))
        materials[surface] = drawn.as_material()
    return materials


def _unfaded(surface: Surface, notes: list[str]) -> Surface:
    """A picture that has holes keeps them."""
    has_holes = False
    if surface.picture and surface.uses_picture_alpha:
        alpha = surface.picture.texture.pixels[..., 3]
        has_holes = bool(alpha.min() <= CLEAR and alpha.max() > CUTOFF)
    made = "a crisp cut-out" if has_holes else "solid"
    notes.append(f"Made {listed([surface.name])} {made}: a kit cannot be seen through.")
    return replace(
        surface,
        alpha=1,
        uses_vertex_alpha=False,
        uses_picture_alpha=has_holes,
        is_cut_out=has_holes,
    )


def _add_piece(name: str, part: Part, materials: dict[Surface, Any]) -> None:
    """Its second UV set projects it onto its chart, as a generated piece's does."""
    mesh = add_joined(name, [part], np.eye(4), materials).data
    if not mesh.uv_layers:
        mesh.uv_layers.new()
    x, y, z = part.points[part.triangles.ravel()].T
    up = z / WALL_HEIGHT if name.startswith("face") else y / CELL_SIZE + 0.5
    chart = np.column_stack([x / CELL_SIZE + 0.5, up]).clip(0, 1)
    mesh.uv_layers.new(name="Lightmap").uv.foreach_set("vector", chart.ravel())
