"""The job that bakes one chunk's lightmap."""

from typing import Any

import bpy
import numpy as np

from nightcat_blend.bake.denoise import denoised
from nightcat_blend.bake.lights import add_lights
from nightcat_blend.bake.pixels import read_pixels, save_png
from nightcat_blend.bake.surfaces import add_props, add_receiver, add_walls, grey
from nightcat_blend.job import Work
from nightcat_blend.modelling.mesh import Array
from nightcat_blend.scene import reset_scene, select_only, use_cycles
from nightcat_blend.style.scenery import BakeStyle
from nightcat_maze.scenery.lightmap import LAYER_SCALES, image_size
from nightcat_maze.scenery.neighbourhood import Neighbourhood

BOUNCES = 2


def run(work: Work) -> None:
    style = work.style.of(BakeStyle)
    around = Neighbourhood.from_json(work.spec["neighbourhood"])
    reset_scene()
    surface = grey(style.bounce)
    add_props(around, work.inputs, surface)
    add_walls(around, surface)
    add_lights(around, style)
    image = bpy.data.images.new("Light", *image_size(work.spec["texels"]), float_buffer=True)
    use_cycles(work.spec["samples"], work.device)
    light = _bake(add_receiver(around.patches(), image, style.bounce), image)
    clean = denoised(light, around.patches(), work.out)
    save_png(np.sqrt(np.clip(clean / LAYER_SCALES, 0, 1)), work.out / "light.png")


def _bake(receiver: Any, image: Any) -> Array:
    cycles = bpy.context.scene.cycles
    cycles.max_bounces = cycles.diffuse_bounces = BOUNCES
    select_only([receiver])
    bpy.ops.object.bake(type="DIFFUSE", pass_filter={"DIRECT", "INDIRECT"}, margin=0)
    return read_pixels(image)
