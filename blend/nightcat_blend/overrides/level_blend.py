"""The job that writes a level as a lit .blend, only to be looked at."""

from math import radians
from pathlib import Path
from typing import Any

import bpy

from nightcat_blend.job import Work
from nightcat_blend.modelling.objects import add_empty, add_to_scene
from nightcat_blend.overrides.blend_specs import LevelBlendSpec, Placed
from nightcat_blend.overrides.materials.surfaces import show_glow
from nightcat_blend.overrides.workspace import add_camera, add_light, collect, save
from nightcat_blend.scene import reset_scene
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
    collect("Maze", _add_pieces(work))
    collect("Props", _add_props(work))
    for material in bpy.data.materials:
        show_glow(material)
    camera = add_camera(work.spec.middle, work.spec.span)
    collect("Lights and camera", [*_add_lights(work), camera])
    save(work.out / "opened.blend", NOTE)


def _imported(path: Path) -> list[Any]:
    before = set(bpy.data.objects)
    bpy.ops.import_scene.gltf(filepath=str(path), disable_bone_shape=True)
    return [each for each in bpy.data.objects if each not in before]


def _add_pieces(work: Work[LevelBlendSpec]) -> list[Any]:
    """Those of one name share their mesh."""
    files = sorted({piece.file for piece in work.spec.pieces})
    meshes = {file: _meshes_in(work.inputs[file]) for file in files}
    return [
        _place(add_to_scene(piece.name, meshes[piece.file][piece.name]), piece)
        for piece in work.spec.pieces
    ]


def _meshes_in(kit: Path) -> dict[str, Any]:
    objects = _imported(kit)
    meshes = {each.name: each.data for each in objects if each.type == "MESH"}
    # Or Blender would rename the next kit's pieces, which have the same names.
    bpy.data.batch_remove(objects)
    return meshes


def _add_props(work: Work[LevelBlendSpec]) -> list[Any]:
    models, empties = {}, []
    for name, file in sorted({(prop.name, prop.file) for prop in work.spec.props}):
        collect(name, _imported(work.inputs[file]))
        models[name] = bpy.context.scene.collection.children[-1]
        bpy.context.scene.collection.children.unlink(models[name])
    for prop in work.spec.props:
        empties.append(_place(add_empty(prop.name), prop))
        empties[-1].instance_type, empties[-1].instance_collection = "COLLECTION", models[prop.name]
    return empties


def _place(thing: Any, placed: Placed) -> Any:
    thing.location, thing.scale = placed.place, [placed.scale] * 3
    thing.rotation_euler = (0, 0, radians(placed.heading))
    return thing


def _add_lights(work: Work[LevelBlendSpec]) -> list[Any]:
    light = Style({LightStyle.NAME: work.style.values[work.spec.light]}).of(LightStyle)
    kinds = {
        "moon": (light.moon, light.moon_strength),
        "candles": (light.candle, light.candle_strength),
        "gate": (light.gate, light.gate_strength),
    }
    lights = [_add_moon(light, work.style.of(BakeStyle))] if work.spec.moonlit else []
    for lamp in work.spec.lamps:
        colour, strength = kinds[lamp.layer]
        watts = strength * WATTS_PER_STRENGTH
        lights.append(add_light(f"{lamp.layer} light", "POINT", lamp.colour or colour, watts))
        lights[-1].location = lamp.place
    return lights


def _add_moon(light: LightStyle, bake: BakeStyle) -> Any:
    moon = add_light("Moon", "SUN", light.moon, light.moon_strength * SUN_PER_STRENGTH)
    moon.rotation_euler = (radians(90 - bake.moon_elevation), 0, radians(180 - bake.moon_bearing))
    moon.data.angle = radians(bake.moon_softness)
    return moon
