"""Bakes ambient occlusion into vertex colours."""

from collections.abc import Sequence
from typing import Any

import bpy

from nightcat_blend.modelling.mesh import Array
from nightcat_blend.modelling.objects import COLOUR_LAYER, read_colours, write_colours
from nightcat_blend.scene import select_only, use_cycles

OCCLUSION_LAYER = "Occlusion"
SAMPLES = 64


def bake_occlusion(objects: Sequence[Any], *, distance: float, strength: float = 0.8) -> None:
    """Darken the objects' colours where anything in the scene is within `distance`."""
    darken(objects, openness_of(objects, distance), strength)


def openness_of(objects: Sequence[Any], distance: float) -> list[Array]:
    """From 0 to 1, at each point of each object."""
    use_cycles(SAMPLES)
    bpy.context.scene.world.light_settings.distance = distance
    for target in objects:
        layers = target.data.color_attributes
        layers.active_color = layers.new(OCCLUSION_LAYER, "FLOAT_COLOR", "POINT")
    select_only(objects)
    bpy.ops.object.bake(type="AO", target="VERTEX_COLORS")
    found = [read_colours(target.data, OCCLUSION_LAYER) for target in objects]
    for target in objects:
        layers = target.data.color_attributes
        layers.remove(layers[OCCLUSION_LAYER])
        layers.active_color = layers[COLOUR_LAYER]
    return found


def darken(objects: Sequence[Any], openness: Sequence[Array], strength: float) -> None:
    for target, share in zip(objects, openness, strict=True):
        write_colours(target.data, read_colours(target.data) * (1 - strength * (1 - share)))
