"""The job that writes a level as a lit .blend, only to be looked at."""

from math import radians
from pathlib import Path
from typing import Any

import bpy

from nightcat_blend.job import Work
from nightcat_blend.modelling.objects import add_empty
from nightcat_blend.overrides.materials.surfaces import show_glow
from nightcat_blend.overrides.workspace import add_camera, add_light, collect, save
from nightcat_blend.scene import reset_scene
from nightcat_blend.specs import LevelBlendSpec
from nightcat_blend.style.scenery import BakeStyle, LightStyle
from nightcat_blend.style.section import Style

SUN_PER_STRENGTH = 2.0
WATTS_PER_STRENGTH = 40.0
NOTE = """\
This file is only to look at: nothing that you change in it reaches the game.
To change the maze, edit its level file. To change a model, run `nightcat-assets open NAME`.
"""


def run(work: Work[LevelBlendSpec]) -> None:
    reset_scene()
    bpy.context.scene.name = work.spec.name
    maze = _imported(work.inputs[work.spec.scene])
    props = [each for each in maze if "prop" in each]
    for model, place in work.spec.actors:
        props.append(add_empty(model, place))
        props[-1]["prop"] = model
    collect("Maze", maze)
    collect("Props", props)
    for model in sorted({each["prop"] for each in props}):
        _instance(model, work, [each for each in props if each["prop"] == model])
    for material in bpy.data.materials:
        show_glow(material)
    camera = add_camera(work.spec.middle, work.spec.span)
    collect("Lights and camera", [*_add_lights(work), camera])
    save(work.out / "opened.blend", NOTE)


def _imported(path: Path) -> list[Any]:
    before = set(bpy.data.objects)
    bpy.ops.import_scene.gltf(filepath=str(path), disable_bone_shape=True)
    return [each for each in bpy.data.objects if each not in before]


def _instance(model: str, work: Work[LevelBlendSpec], places: list[Any]) -> None:
    collect(model, _imported(work.inputs[f"models/{model}.glb"]))
    collection = bpy.data.collections[model]
    for place in places:
        place.instance_type, place.instance_collection = "COLLECTION", collection
    bpy.context.scene.collection.children.unlink(collection)


def _add_lights(work: Work[LevelBlendSpec]) -> list[Any]:
    light = Style({LightStyle.NAME: work.style.values[work.spec.light]}).of(LightStyle)
    kinds = {
        "moon": (light.moon, light.moon_strength),
        "candles": (light.candle, light.candle_strength),
        "gate": (light.gate, light.gate_strength),
    }
    lights = [_add_moon(light, work.style.of(BakeStyle))] if work.spec.moonlit else []
    for kind, place in work.spec.lamps:
        colour, strength = kinds[kind]
        lights.append(add_light(f"{kind} light", "POINT", colour, strength * WATTS_PER_STRENGTH))
        lights[-1].location = place
    return lights


def _add_moon(light: LightStyle, bake: BakeStyle) -> Any:
    moon = add_light("Moon", "SUN", light.moon, light.moon_strength * SUN_PER_STRENGTH)
    moon.rotation_euler = (radians(90 - bake.moon_elevation), 0, radians(180 - bake.moon_bearing))
    moon.data.angle = radians(bake.moon_softness)
    return moon
