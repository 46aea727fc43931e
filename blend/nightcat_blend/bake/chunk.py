"""The job that bakes one chunk's lightmap."""

from collections.abc import Sequence

import bpy
import numpy as np

from nightcat_blend.bake.denoise import denoised
from nightcat_blend.bake.grain import coverage, grainy_parts
from nightcat_blend.bake.lights import add_lamps, add_moon, darken
from nightcat_blend.bake.pixels import read_pixels, save_png
from nightcat_blend.bake.props import add_props
from nightcat_blend.bake.spec import BakeSpec
from nightcat_blend.bake.surfaces import add_receiver, add_walls, grey
from nightcat_blend.job import Work
from nightcat_blend.modelling.mesh import Array
from nightcat_blend.scene import reset_scene, select_only, use_cycles
from nightcat_blend.style.scenery import BakeStyle
from nightcat_maze.scenery.lighting import Layer
from nightcat_maze.scenery.lightmap import LAYER_SCALES, Patch, image_size
from nightcat_maze.scenery.terrain import Cover

BOUNCES = 2


def run(work: Work[BakeSpec]) -> None:
    style = work.style.of(BakeStyle)
    around = work.spec.neighbourhood
    reset_scene()
    surface = grey(style.bounce)
    lamp_holders = add_props(around.props, work.inputs, surface)
    add_walls(around.cells(Cover.WALL), surface)
    patches = around.patches()
    width, height = image_size(work.spec.texels)
    light = np.zeros((height, width, len(Layer)))
    # Moon and lamps are baked apart. Together, the moon takes most of the samples, and what is
    # left of a candle's light is too noisy for two chunks to agree on.
    if around.moonlit:
        add_moon(style)
        light += _sampled(work, patches)
    # Lamps are lower than the walls, so they light only the corridors.
    corridors = around.patches_of(Cover.FLOOR)
    if around.lamps and corridors:
        darken()
        bpy.data.batch_remove(lamp_holders)
        add_lamps(around.lamps)
        light += _sampled(work, corridors)
    clean = denoised(light, patches, work.out)
    save_png(np.sqrt(np.clip(clean / LAYER_SCALES, 0, 1)), work.out / "light.png")


def _sampled(work: Work[BakeSpec], patches: Sequence[Patch]) -> Array:
    texels, first, more = work.spec.texels, work.spec.samples, work.spec.more_samples
    light = _bake(work, patches, first, seed=0)
    if more and (grainy := grainy_parts(light, patches, texels)):
        mean = (first * light + more * _bake(work, grainy, more, seed=1)) / (first + more)
        light = np.where(coverage(grainy, texels)[..., None], mean, light)
    return light


def _bake(work: Work[BakeSpec], patches: Sequence[Patch], samples: int, seed: int) -> Array:
    image = bpy.data.images.new("Light", *image_size(work.spec.texels), float_buffer=True)
    receiver = add_receiver(patches, image, work.style.of(BakeStyle).bounce)
    use_cycles(samples, work.device)
    cycles = bpy.context.scene.cycles
    cycles.max_bounces = cycles.diffuse_bounces = BOUNCES
    cycles.seed = seed
    select_only([receiver])
    bpy.ops.object.bake(type="DIFFUSE", pass_filter={"DIRECT", "INDIRECT"}, margin=0)
    bpy.data.objects.remove(receiver)
    return read_pixels(image)
