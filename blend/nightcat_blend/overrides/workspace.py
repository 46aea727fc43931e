"""Makes a scene pleasant to open: collections, a camera, a framed viewport and a note."""

from collections.abc import Iterable
from math import atan2, radians
from pathlib import Path
from typing import Any

import bpy
from mathutils import Euler, Vector

from nightcat_blend.modelling.objects import add_to_scene, node_tree
from nightcat_blend.scene import use_cycles
from nightcat_blend.style.section import Colour

GAME_TILT = Euler((atan2(13.5, 12.5), 0, 0))
"""The game's camera looks down from the south."""
NIGHT_SKY = (0.05, 0.055, 0.11)
RENDER_SAMPLES = 64


def collect(name: str, objects: Iterable[Any]) -> None:
    collection = bpy.data.collections.new(name)
    bpy.context.scene.collection.children.link(collection)
    for each in list(objects):
        for earlier in each.users_collection:
            earlier.objects.unlink(each)
        collection.objects.link(each)


def add_light(name: str, kind: str, colour: Colour, energy: float) -> Any:
    light = bpy.data.lights.new(name, kind)
    light.color, light.energy = colour, energy
    return add_to_scene(name, light)


def add_camera(target: tuple[float, float, float], span: float) -> Any:
    """Point a camera, and every viewport, at something `span` across."""
    camera = bpy.context.scene.camera = add_to_scene("Game camera", bpy.data.cameras.new("Game"))
    camera.data.sensor_fit, camera.data.angle = "VERTICAL", radians(35)
    camera.rotation_euler = GAME_TILT
    camera.location = Vector(target) + GAME_TILT.to_matrix() @ Vector((0, 0, 2 * span))
    for screen in bpy.data.screens:
        for space in (area.spaces.active for area in screen.areas if area.type == "VIEW_3D"):
            space.shading.color_type = "VERTEX"
            space.region_3d.view_location = target
            space.region_3d.view_distance = 2 * span
    return camera


def save(path: Path, note: str) -> None:
    scene = bpy.context.scene
    use_cycles(RENDER_SAMPLES)
    scene.cycles.use_denoising = True
    scene.view_settings.view_transform = "Standard"
    node_tree(scene.world).nodes["Background"].inputs["Color"].default_value = (*NIGHT_SKY, 1)
    bpy.data.orphans_purge(do_recursive=True)
    bpy.data.texts.new("Read me").write(note)
    bpy.ops.wm.save_as_mainfile(filepath=str(path), compress=True, copy=True)
