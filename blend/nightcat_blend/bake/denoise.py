"""Denoises a bake through the compositor: Cycles' own switch does nothing for a diffuse bake."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

import bpy
import numpy as np

from nightcat_blend.bake.grain import Mask, box_sum, coverage
from nightcat_blend.bake.pixels import new_image, read_pixels
from nightcat_blend.modelling.mesh import Array
from nightcat_blend.modelling.objects import add_to_scene
from nightcat_maze.scenery.lighting import Layer
from nightcat_maze.scenery.lightmap import PANEL_CELLS, PANELS_ACROSS, Patch, texel_box

GUTTER = 6
"""Texels of spread light that keep one surface from bleeding into the next."""
FLAT = 0.01
"""Light that varies less than this, as on an open wall top, has no noise to remove."""


def denoised(light: Array, patches: Sequence[Patch], scratch: Path) -> Array:
    """Each layer is cleaned as grey, alone; a texel with no light in reach stays quite dark."""
    side = light.shape[1] // PANELS_ACROSS
    texels = round(side / PANEL_CELLS)
    covered = coverage(patches, texels)
    clean = light.copy()
    places, tiles = [], []
    for area in _islands(patches, texels):
        padded = _spread(light[area], covered[area], GUTTER)
        for layer in Layer:
            if np.ptp(light[area][..., layer][covered[area]]) > FLAT:
                places.append((*area, layer))
                # Mirrored, as a repeated edge makes streaks that the denoiser takes for detail.
                tiles.append(np.pad(padded[..., layer], GUTTER, mode="reflect"))
    for place, noisy, result in zip(places, tiles, _denoise_all(tiles, scratch), strict=True):
        reached = box_sum(box_sum(noisy)) > 0
        clean[place] = (result * reached)[GUTTER:-GUTTER, GUTTER:-GUTTER]
    return _spread(clean, covered, max(2, side // 32))


def _islands(patches: Sequence[Patch], texels: int) -> list[tuple[slice, slice]]:
    """The box round each plan, and round each run of faces. The denoiser's cost is by the texel."""
    islands: list[Patch] = []
    for patch in sorted(patches, key=lambda patch: (patch.panel, patch.top, patch.left)):
        last = islands[-1] if islands else None
        runs_on = last and (last.top, last.right) == (patch.top, patch.left)
        if last and last.panel == patch.panel and (runs_on or not patch.panel.is_face):
            left, right = min(last.left, patch.left), max(last.right, patch.right)
            islands[-1] = replace(last, left=left, right=right, bottom=patch.bottom)
        else:
            islands.append(patch)
    return [texel_box(island, texels) for island in islands]


def _denoise_all(tiles: Sequence[Array], scratch: Path) -> list[Array]:
    """In one picture, on shelves, since each use of the compositor has a cost of its own."""
    if not tiles:
        return []
    width = max(tile.shape[1] for tile in tiles)
    boxes: dict[int, tuple[slice, slice]] = {}
    left, top, bottom = width, 0, 0
    for number in sorted(range(len(tiles)), key=lambda n: tiles[n].shape, reverse=True):
        rows, columns = tiles[number].shape
        if left + columns > width:
            left, top, bottom = 0, bottom, bottom + rows
        boxes[number] = np.s_[top : top + rows, left : left + columns]
        left += columns
    sheet = np.zeros((bottom, width))
    for number, box in boxes.items():
        sheet[box] = tiles[number]
    sheet = through_denoiser(np.dstack([sheet] * 3), scratch).mean(axis=2)
    return [sheet[boxes[number]] for number in range(len(tiles))]


def _spread(light: Array, covered: Mask, texels: int) -> Array:
    """Extend the light past the edges of its surfaces, so that filtering draws in no black."""
    known = covered[..., None].astype(np.float64)
    light = light * known
    for _ in range(texels):
        if known.all() or not known.any():
            break
        neighbours = box_sum(known)
        light = np.where(known > 0, light, box_sum(light) / np.maximum(neighbours, 1))
        known = np.minimum(neighbours, 1)
    return light


def through_denoiser(picture: Array, scratch: Path) -> Array:
    """The scene is not rendered, since no node reads it."""
    scene = bpy.context.scene
    if hasattr(scene, "compositing_node_group"):
        tree = scene.compositing_node_group = bpy.data.node_groups.new("", "CompositorNodeTree")
        tree.interface.new_socket("Image", in_out="OUTPUT", socket_type="NodeSocketColor")
        output = tree.nodes.new("NodeGroupOutput")
    else:  # Blender 4.5
        scene.use_nodes = True
        tree = scene.node_tree
        tree.nodes.clear()
        output = tree.nodes.new("CompositorNodeComposite")
    source = tree.nodes.new("CompositorNodeImage")
    source.image = new_image(picture)
    denoise = tree.nodes.new("CompositorNodeDenoise")
    tree.links.new(source.outputs["Image"], denoise.inputs["Image"])
    tree.links.new(denoise.outputs["Image"], output.inputs[0])

    render = scene.render
    render.engine = "CYCLES"
    render.compositor_device = "CPU"
    render.compositor_denoise_final_quality = "BALANCED"
    render.resolution_y, render.resolution_x = picture.shape[:2]
    render.resolution_percentage = 100
    render.image_settings.file_format = "OPEN_EXR"
    render.image_settings.color_depth = "32"
    scene.camera = add_to_scene("Camera", bpy.data.cameras.new("Camera"))
    bpy.ops.render.render()
    # A render's pixels cannot be read, except from a file.
    path = scratch / "denoised.exr"
    bpy.data.images["Render Result"].save_render(str(path))
    result = read_pixels(bpy.data.images.load(str(path)))
    path.unlink()
    return np.asarray(np.maximum(result, 0))
