"""The Blender scene that a job works in, and its export."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

import bpy

FRAMES_PER_SECOND = 30
"""panda3d-gltf snaps between keys, which only sampling at its own rate hides."""


def reset_scene() -> None:
    """An empty file, so that no job sees what the last one left."""
    # Unlike loading factory settings, this keeps the worker's choice of GPU.
    bpy.ops.wm.read_homefile(use_empty=True, use_factory_startup=True)
    scene = bpy.context.scene
    scene.render.fps = FRAMES_PER_SECOND
    scene.frame_start = 0
    scene.world = bpy.data.worlds.new("Night")


def use_cycles(samples: int, device: str = "cpu") -> None:
    scene = bpy.context.scene
    scene.render.engine = "CYCLES"
    scene.cycles.device = "CPU" if device == "cpu" else "GPU"
    scene.cycles.samples = samples
    scene.cycles.use_adaptive_sampling = False
    scene.cycles.use_denoising = False


def select_only(objects: Sequence[Any]) -> None:
    bpy.context.view_layer.update()
    for candidate in bpy.context.view_layer.objects:
        candidate.select_set(candidate in objects)
    bpy.context.view_layer.objects.active = objects[0]


def export_glb(path: Path) -> None:
    """Export the scene. Each clip must be an action on an NLA track of its own, keyed from 0."""
    bpy.ops.export_scene.gltf(
        filepath=str(path),
        export_format="GLB",
        export_extras=True,
        export_force_sampling=True,
        export_lights=False,
        export_cameras=False,
    )
