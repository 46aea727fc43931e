"""Runs the bakes, in a scene of their own so that the artist's costs and changes nothing."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from typing import Any

import bpy
import numpy as np

from nightcat_blend.modelling.mesh import Array
from nightcat_blend.overrides.materials.baking.passes import PASSES, Pass, showing
from nightcat_blend.overrides.materials.nodes import ANGLE_NODES, adds_light, node_types
from nightcat_blend.overrides.materials.pixels import Pixels

TARGET_UVS = "Baked by nightcat"
COLOUR, ALPHA, GLOW, COVERED = slice(0, 3), 3, slice(4, 7), 7
"""The channels of a bake, in linear light. COVERED is 1 where a face lies."""
CHANNELS = 8
FACINGS = (0.9, 0.7, 0.5, 0.3, 0.1)
"""Cosines of angles of view. Each is also in proportion to how much of a ball is seen at it."""
MOST_ADDED_ALPHA = 0.7
"""The game cannot add light to what is behind, so that is a fade, at most this solid."""


class CyclesBaker:
    def __init__(self) -> None:
        self._scene = bpy.data.scenes.new("Bake")
        self._scene.frame_current = bpy.context.scene.frame_current
        self._scene.render.engine = "CYCLES"
        self._scene.cycles.device = "CPU"
        self._scene.cycles.use_adaptive_sampling = self._scene.cycles.use_denoising = False
        self._showing = cache(self._show)

    def close(self) -> None:
        bpy.data.scenes.remove(self._scene)

    @contextmanager
    def holding(self, thing: Any) -> Iterator[None]:
        """Blender's operators then work on it alone."""
        self._scene.collection.objects.link(thing)
        layer = self._scene.view_layers[0]
        layer.update()
        thing.select_set(True, view_layer=layer)
        layer.objects.active = thing
        window = bpy.context.window_manager.windows[0]
        before, window.scene = window.scene, self._scene
        with bpy.context.temp_override(window=window):
            yield
        window.scene = before
        self._scene.collection.objects.unlink(thing)

    def bake(
        self, source: Any, thing: Any, uvs: Array, size: tuple[int, int], samples: int
    ) -> Pixels:
        """`uvs` has a row for each loop. Faces whose UVs have no area are left out."""
        mesh = thing.data
        if not mesh.uv_layers:
            mesh.uv_layers.new(do_init=False).uv.foreach_set("vector", np.zeros(uvs.size))
        layer = mesh.attributes.new(TARGET_UVS, "FLOAT2", "CORNER")
        layer.data.foreach_set("vector", uvs.ravel())
        self._scene.cycles.samples = samples
        facings = FACINGS if node_types(source) & set(ANGLE_NODES) else (1.0,)
        with self.holding(thing):
            colour, clearness, glow = (
                np.average([self._pass(source, each, f, mesh, size) for f in facings], 0, facings)
                for each in PASSES
            )
        mesh.attributes.remove(mesh.attributes[TARGET_UVS])
        alpha = (1 - clearness[..., :3].mean(axis=2, keepdims=True)).clip(0, 1)
        covered = np.maximum.reduce([each[..., 3:] for each in (colour, clearness, glow)])
        # A fade cannot tint what is behind it, so it takes that tint as its own colour.
        tint = clearness[..., :3] - clearness[..., :3].min(axis=2, keepdims=True)
        colour, glow = colour[..., :3] + tint * alpha, glow[..., :3]
        if adds_light(source):
            light = (colour + glow).max(axis=2, keepdims=True)
            alpha = np.maximum(alpha, light.clip(0, MOST_ADDED_ALPHA))
        whole = np.maximum(alpha, 1e-4)
        return np.dstack([colour / whole, alpha, glow / whole, covered > 0]).astype(np.float32)

    def _show(self, source: Any, wanted: Pass, facing: float) -> Any:
        if made := showing(source, wanted, facing):
            made.cycles.emission_sampling = "NONE"  # It need light nothing.
            nodes = made.node_tree.nodes
            nodes.active = nodes.new("ShaderNodeTexImage")
        return made

    def _pass(
        self, source: Any, wanted: Pass, facing: float, mesh: Any, size: tuple[int, int]
    ) -> Pixels:
        pixels = np.zeros((size[1], size[0], 4), dtype=np.float32)
        if (material := self._showing(source, wanted, facing)) is None:
            return pixels
        image = bpy.data.images.new("Bake", *size, alpha=True, float_buffer=True)
        image.pixels.foreach_set(pixels.reshape(-1))
        material.node_tree.nodes.active.image = image
        mesh.materials.clear()
        mesh.materials.append(material)
        bpy.ops.object.bake(type="EMIT", uv_layer=TARGET_UVS, margin=0, use_clear=False)
        image.pixels.foreach_get(pixels.reshape(-1))
        bpy.data.images.remove(image)
        return np.nan_to_num(pixels).clip(0)
