"""Three layers in one image: the moon is pure red, the candles green and the gate blue."""

from collections.abc import Iterable
from math import pi, radians, sin
from typing import Any

import bpy

from nightcat_blend.modelling.objects import add_to_scene, node_tree
from nightcat_blend.style.scenery import BakeStyle
from nightcat_maze.scenery.dressing import Lamp
from nightcat_maze.scenery.lighting import Layer
from nightcat_maze.scenery.lightmap import LAMP_CORE, MOONLIT_GROUND
from nightcat_maze.scenery.neighbourhood import LAMP_REACH
from nightcat_maze.space import to_z_up

LAMP_RADIUS = 0.22
UNIT_WATTS = 4 * pi * pi
"""Gives a baked value of 1 at one unit from a point light."""


def darken() -> None:
    """Put out every light, the sky included."""
    bpy.data.batch_remove([each for each in bpy.context.scene.objects if each.type == "LIGHT"])
    _set_sky(0)


def add_lamps(lamps: Iterable[Lamp]) -> None:
    for lamp in lamps:
        _add_lamp(lamp)


def _set_sky(strength: float) -> None:
    sky = node_tree(bpy.context.scene.world).nodes["Background"]
    sky.inputs["Color"].default_value = (*_colour(Layer.MOON), 1)
    sky.inputs["Strength"].default_value = strength


def _colour(layer: Layer) -> tuple[float, ...]:
    return tuple(float(channel == layer) for channel in Layer)


def add_moon(style: BakeStyle) -> None:
    _set_sky(MOONLIT_GROUND * style.sky_share)
    beam = bpy.data.lights.new("Moon", "SUN")
    beam.color = _colour(Layer.MOON)
    beam.angle = radians(style.moon_softness)
    beam.energy = MOONLIT_GROUND * (1 - style.sky_share) * pi / sin(radians(style.moon_elevation))
    tilt, swivel = radians(90 - style.moon_elevation), radians(180 - style.moon_bearing)
    add_to_scene("Moon", beam).rotation_euler = (tilt, 0, swivel)


def _add_lamp(lamp: Lamp) -> None:
    light = bpy.data.lights.new(lamp.layer.name.title(), "POINT")
    light.color = _colour(lamp.layer)
    light.energy = UNIT_WATTS
    light.shadow_soft_size = LAMP_RADIUS
    _shape_falloff(node_tree(light))
    add_to_scene(light.name, light).location = to_z_up(lamp.x, lamp.z, lamp.height)


def _shape_falloff(tree: Any) -> None:
    """Turn the inverse square into `lamp_falloff`, which the game uses for unbaked levels."""

    def calculate(operation: str, *values: Any) -> Any:
        node = tree.nodes.new("ShaderNodeMath")
        node.operation = operation
        for socket, value in zip(node.inputs, values, strict=False):
            if isinstance(value, float):
                socket.default_value = value
            else:
                tree.links.new(value, socket)
        return node.outputs[0]

    distance = tree.nodes.new("ShaderNodeLightPath").outputs["Ray Length"]
    squared = calculate("MULTIPLY", distance, distance)
    fade = calculate("MAXIMUM", calculate("MULTIPLY_ADD", squared, -(LAMP_REACH**-2), 1.0), 0.0)
    soft = calculate("DIVIDE", squared, calculate("MULTIPLY_ADD", squared, LAMP_CORE**-2, 1.0))
    strength = calculate("MULTIPLY", soft, calculate("MULTIPLY", fade, fade))
    tree.links.new(strength, tree.nodes["Emission"].inputs["Strength"])
