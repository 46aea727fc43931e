"""Asks the game's own shaders what colour any points would have, in a scene that has been drawn.

Each point is sent to a pixel of its own. So what `export` writes follows `glsl/`, with no second
copy of the lighting to keep in step.
"""

from functools import cache

import numpy as np
from panda3d.core import (
    Camera,
    ColorAttrib,
    FrameBufferProperties,
    Geom,
    GeomNode,
    GeomPoints,
    GeomVertexData,
    GeomVertexFormat,
    Material,
    NodePath,
    PTA_LVecBase4f,
    Shader,
    Texture,
)

from nightcat.desktop.renderer.geometry import float_format, never_cull
from nightcat.desktop.renderer.pictures import picture_texture
from nightcat.desktop.renderer.renderer import PandaRenderer
from nightcat.desktop.renderer.scenery import HAND_MADE_LAYOUT, LAYOUT
from nightcat.desktop.renderer.shaders import data_texture
from nightcat.scene import backend
from nightcat.scene.backend import Anchor, Floats, Model, Vector
from nightcat.scene.drawing import edge_and_haze
from nightcat.scene.scenery.props import HOLDS_LAMP
from nightcat.scene.shaders import source
from nightcat_maze.errors import UserError

SIDE = 256
MODEL_LAYOUT = float_format({"vertex": 3, "normal": 3, "color": 3})
_TO_ITS_PIXEL = f"""
#undef main
void main() {{
    usual_main();
    vec2 pixel = vec2(gl_VertexID % {SIDE}, gl_VertexID / {SIDE}) + 0.5;
    gl_Position = vec4(pixel * 2.0 / {SIDE}.0 - 1.0, 0.0, 1.0);
}}
"""


class PointShader:
    """Colours are as shown, from 0 to 1. The renderer draws nothing else after this is made."""

    def __init__(self, renderer: PandaRenderer) -> None:
        assert renderer.graph is not None
        self._graph, self._engine = renderer.graph, renderer.base.graphicsEngine
        # The lanterns' and shadows' maps are drawn once, and kept.
        self._engine.render_frame()
        for output in self._engine.windows:
            output.set_active(False)
        self._pixels = Texture("points")
        layout = FrameBufferProperties()
        layout.set_rgba_bits(8, 8, 8, 8)
        buffer = renderer.base.win.make_texture_buffer("", SIDE, SIDE, self._pixels, True, layout)
        self._root = NodePath("points")
        self._root.set_state(self._graph.root.get_state())
        self._root.clear_antialias()
        self._root.set_depth_test(False)
        self._root.set_shader_input("picture", picture_texture(None))
        camera = self._root.attach_new_node(Camera("eye"))
        camera.set_pos(*self._graph.scene.camera.eye)
        buffer.make_display_region().set_camera(camera)

    def scenery(self, table: Floats, lightmap: backend.Texture, glow: Vector | None) -> Floats:
        """Of rows as a `Mesh` has them. Hand-made ones have a `glow`, and a white picture."""
        node = self._root.attach_new_node("scenery")
        hand_made = int(glow is not None)
        node.set_shader(_program("scenery", MIST=1, GLOSS=1, HAND_MADE=hand_made, CUT=0))
        node.set_shader_inputs(lightmap=data_texture(lightmap), finish=(*(glow or (0, 0, 0)), 0))
        return self._draw(node, LAYOUT if glow is None else HAND_MADE_LAYOUT, table)

    def model(
        self,
        table: Floats,
        model: Model,
        colour: Vector,
        glow: Vector,
        roughness: float,
        *,
        holds_lamp: bool,
    ) -> Floats:
        """Of rows of a place in the world, a normal and a colour."""
        node, look = self._root.attach_new_node("model"), model.look
        node.set_shader(_program("model", SKINNED=0, INSTANCES=1, LAYERED=0))
        material = Material()
        material.set_base_color((*colour, 1))
        material.set_emission((*glow, 1))
        material.set_roughness(roughness)
        node.set_material(material)
        node.set_attrib(ColorAttrib.make_vertex())
        node.set_color_scale(*model.tint, 1)
        unmoved = PTA_LVecBase4f.empty_array(2)
        unmoved[0], unmoved[1] = (0, 0, 1, 0), (*model.light, HOLDS_LAMP * holds_lamp)
        node.set_shader_inputs(
            instances=unmoved,
            look=(look.own_light, model.glow, look.lantern, look.defies_fog),
            **edge_and_haze(look),
        )
        return self._draw(node, MODEL_LAYOUT, table)

    def locate(self, anchor: Anchor) -> Vector | None:
        found = self._graph.locate(anchor)
        return None if found is None else (found.x, found.y, found.z)

    def _draw(self, parent: NodePath, layout: GeomVertexFormat, table: Floats) -> Floats:
        node, found = GeomNode("points"), [np.empty((0, 3), np.uint8)]
        never_cull(node)
        parent.attach_new_node(node)
        for first in range(0, len(table), SIDE * SIDE):
            rows = table[first : first + SIDE * SIDE].astype(np.float32)
            data = GeomVertexData("points", layout, Geom.UH_static)
            data.modify_array_handle(0).copy_data_from(rows.tobytes())
            points, geom = GeomPoints(Geom.UH_static), Geom(data)
            points.add_next_vertices(len(rows))
            geom.add_primitive(points)
            node.remove_all_geoms()
            node.add_geom(geom)
            self._engine.render_frame()
            pixels = np.frombuffer(self._pixels.get_ram_image_as("RGB").get_data(), np.uint8)
            found.append(pixels.reshape(-1, 3)[: len(rows)])
        failed = parent.get_shader().get_error_flag()
        parent.remove_node()
        if failed:
            raise UserError("Cannot export: the graphics driver rejected a shader. Update it.")
        return np.asarray(np.concatenate(found) / 255, np.float32)


@cache
def _program(name: str, **switches: int) -> Shader:
    vertex, fragment = (source(f"{name}.{stage}", switches) for stage in ("vert", "frag"))
    vertex = f"#define main usual_main\n{vertex}{_TO_ITS_PIXEL}"
    return Shader.make(Shader.SL_GLSL, *(f"#version 150\n{text}" for text in (vertex, fragment)))
