"""Bakes ambient occlusion into vertex colours."""

from collections.abc import Sequence
from typing import Any

import bpy

from nightcat_blend.modelling.objects import COLOUR_LAYER, read_colours, write_colours
from nightcat_blend.scene import select_only, use_cycles

OCCLUSION_LAYER = "Occlusion"
SAMPLES = 64


def bake_occlusion(objects: Sequence[Any], *, distance: float, strength: float = 0.8) -> None:
    """Darken the objects' colours where anything in the scene is within `distance`."""
    use_cycles(SAMPLES)
    bpy.context.scene.world.light_settings.distance = distance
    for target in objects:
        layers = target.data.color_attributes
        layers.active_color = layers.new(OCCLUSION_LAYER, "FLOAT_COLOR", "POINT")
    select_only(objects)
    bpy.ops.object.bake(type="AO", target="VERTEX_COLORS")
    for target in objects:
        openness = read_colours(target.data, OCCLUSION_LAYER)
        layers = target.data.color_attributes
        layers.remove(layers[OCCLUSION_LAYER])
        layers.active_color = layers[COLOUR_LAYER]
        write_colours(target.data, read_colours(target.data) * (1 - strength * (1 - openness)))
