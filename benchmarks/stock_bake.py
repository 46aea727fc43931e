"""The baseline bake, as an expert makes it: the visible faces as one mesh, in one denoised bake.

It has our surfaces, props, lights, bounces and texel density. Its image is packed tightly.
"""

import json
import os
import sys
import tempfile
from pathlib import Path
from typing import Any

import bpy
import numpy as np

from nightcat.session.assets import Assets
from nightcat_blend.bake.chunk import BOUNCES
from nightcat_blend.bake.denoise import through_denoiser
from nightcat_blend.bake.lights import add_lamps, add_moon
from nightcat_blend.bake.pixels import read_pixels, save_png
from nightcat_blend.bake.props import add_props
from nightcat_blend.bake.surfaces import add_walls, grey, quad_of, receiver_of
from nightcat_blend.modelling.mesh import Mesh
from nightcat_blend.scene import reset_scene, select_only, use_cycles
from nightcat_blend.style.scenery import BakeStyle
from nightcat_maze.files import read_level
from nightcat_maze.scenery.dressing import lamp_in, props
from nightcat_maze.scenery.lightmap import LAYER_SCALES
from nightcat_maze.scenery.neighbourhood import Neighbourhood
from nightcat_maze.scenery.terrain import CHUNK_CELLS, Cover, cells_of, chunks, cover, first_cell
from nightcat_maze.scenery.themes import ThemedLevel
from nightcat_maze.space import CELL_SIZE, to_z_up
from nightcat_pipeline.scenery_jobs import PRESETS, texels_of

SAMPLES = 32
WIDTH = 528
"""Pixels: a whole number of cells at either density."""
Face = tuple[Mesh, int, int]
"""With its width and height in texels."""


def faces_of(themed: ThemedLevel) -> list[Face]:
    faces = []
    for chunk in chunks(themed.level):
        around = Neighbourhood.of(themed, chunk)
        texels = texels_of(around, PRESETS["standard"])
        corner = to_z_up(*(CELL_SIZE * n for n in first_cell(chunk)))
        for patch in around.patches():
            # Our chunks overlap by a margin, which one mesh has no need of.
            if min(patch.left, patch.top) >= 0 and max(patch.right, patch.bottom) <= CHUNK_CELLS:
                size = (patch.right - patch.left) * texels, (patch.bottom - patch.top) * texels
                faces.append((quad_of(patch).moved(*corner), round(size[0]), round(size[1])))
    return faces


def add_mesh(faces: list[Face], albedo: float) -> tuple[Any, Any]:
    """The object and its image, in which the faces lie on shelves."""
    faces = sorted(faces, key=lambda face: face[1:], reverse=True)
    corners, left, top, bottom = [], WIDTH, 0, 0
    for _, width, height in faces:
        if left + width > WIDTH:
            left, top, bottom = 0, bottom, bottom + height
        right, foot = left + width, top + height
        corners += [(left, foot), (right, foot), (right, top), (left, top)]
        left = right
    image = bpy.data.images.new("Light", WIDTH, bottom, float_buffer=True)
    places = np.array(corners) / (WIDTH, bottom)
    return receiver_of([quad for quad, *_ in faces], places, image, albedo), image


def main(path: Path, scratch: Path) -> None:
    level = read_level(path).level
    assets = Assets.find().for_level(level)
    themed, style = assets.themed(level), BakeStyle(**assets.style("bake"))
    cells = [cell for chunk in chunks(level) for cell in cells_of(chunk)]
    standing = [prop for chunk in chunks(level) for prop in props(themed, chunk)]
    reset_scene()
    surface = grey(style.bounce)
    files = {f"models/{prop.model}.glb": assets.model(prop.model) for prop in set(standing)}
    add_props(standing, files, surface)
    add_walls([cell for cell in cells if cover(level, *cell) == Cover.WALL], surface)
    add_lamps(filter(None, (lamp_in(level, cell) for cell in cells)))
    add_moon(style)
    mesh, image = add_mesh(faces_of(themed), style.bounce)
    use_cycles(SAMPLES)
    cycles = bpy.context.scene.cycles
    cycles.max_bounces = cycles.diffuse_bounces = BOUNCES
    select_only([mesh])
    bpy.ops.object.bake(type="DIFFUSE", pass_filter={"DIRECT", "INDIRECT"}, margin=0)
    clean = through_denoiser(read_pixels(image), scratch)
    save_png(np.sqrt(np.clip(clean / LAYER_SCALES, 0, 1)), scratch / "light.png")
    print(json.dumps({"pixels": list(image.size)}), flush=True)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        main(Path(sys.argv[1]), Path(folder))
    os._exit(0)  # As our own workers do.
