"""Imports a GLB into an empty Blender scene, renders it with no lamp, and says what is there."""

import json
import sys
from pathlib import Path

import bpy

scene_file, picture, report = map(Path, sys.argv[1:4])
bpy.ops.wm.read_factory_settings(use_empty=True)
bpy.ops.import_scene.gltf(filepath=str(scene_file), disable_bone_shape=True)
scene = bpy.context.scene
[scene.camera] = (each for each in scene.objects if each.type == "CAMERA")
scene.render.engine, scene.cycles.samples, scene.cycles.use_denoising = "CYCLES", 4, False
scene.render.resolution_x, scene.render.resolution_y = map(int, sys.argv[4:6])
scene.view_settings.view_transform = "Standard"
scene.render.filepath = str(picture)
bpy.ops.render.render(write_still=True)
found = {
    "objects": {each.name: each.type for each in scene.objects},
    "triangles": sum(len(e.data.loop_triangles) for e in scene.objects if e.type == "MESH"),
    "actions": sorted(action.name for action in bpy.data.actions),
}
report.write_text(json.dumps(found))
