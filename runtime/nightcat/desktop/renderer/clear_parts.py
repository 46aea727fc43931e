"""Draws a model's cut-outs and fades, in the layers of `scene/layers.py`."""

from functools import cache
from typing import Any, cast

import numpy as np
from panda3d.core import (
    AlphaTestAttrib,
    CullBinAttrib,
    CullFaceAttrib,
    DepthWriteAttrib,
    Geom,
    GeomNode,
    GeomVertexReader,
    MaterialAttrib,
    NodePath,
    RenderState,
    Shader,
    ShaderAttrib,
    Texture,
    TextureAttrib,
    TextureStage,
    TransparencyAttrib,
)

from nightcat.scene.backend import Texels
from nightcat.scene.layers import FAINTEST, Layer, fade_layers, without_fringes

FAR_SIDE_BIN, NEAR_SIDE_BIN = "far sides of fades", "near sides of fades"
OVER_VEILS, OVER_FADING, OVER_ALL = 1, 2, 3
"""Priorities among the bins that a surface, its figure and a view of that each ask for."""
LAYERED = "layered"
"""Tags a mesh that has layers."""
_COLOURED_STAGES = (TextureStage.M_modulate, TextureStage.M_emission)


def meshes_of(model: NodePath) -> list[GeomNode]:
    return [cast(GeomNode, found.node()) for found in model.find_all_matches("**/+GeomNode")]


def split_into_layers(model: NodePath) -> None:
    """For a model as panda3d-gltf gives it. Opaque materials are left alone."""
    cleaned = cache(_cleaned)
    for node in meshes_of(model):
        for number in range(node.get_num_geoms()):
            geom, state = node.get_geom(number), node.get_geom_state(number)
            if layers := _layers(geom, state):
                is_fade = state.has_attrib(TransparencyAttrib)
                state = cleaned(state, FAINTEST if is_fade else layers[0].cutoff)
                first, *others = (each for layer in layers for each in _states(state, layer))
                node.set_geom_state(number, first)
                for other in others:
                    node.add_geom(geom.make_copy(), other)
                node.set_tag(LAYERED, "")
            elif state.has_attrib(TransparencyAttrib):
                # A dense veil, which a figure's own bin would draw before what lies behind it.
                node.set_geom_state(number, state.set_attrib(CullBinAttrib.make("transparent", 0)))


def has_layers(model: NodePath) -> bool:
    return bool(model.find(f"**/={LAYERED}"))


def shade_layers(copy: NodePath, shader: Shader) -> None:
    """Gives only the layers the shader that can discard, which is slower."""
    for node in meshes_of(copy):
        for number, state in enumerate(node.get_geom_states()):
            inputs: Any = state.get_attrib(ShaderAttrib)
            if inputs and inputs.has_shader_input("layer"):
                node.set_geom_state(number, state.set_attrib(inputs.set_shader(shader)))


def _layers(geom: Geom, state: Any) -> list[Layer]:
    test = state.get_attrib(AlphaTestAttrib)
    if not (test or state.has_attrib(TransparencyAttrib)):
        return []
    alpha = state.get_attrib(MaterialAttrib).material.base_color[3]
    if test:
        return [Layer(alpha, test.reference_alpha)]
    return fade_layers(alpha, varies=_texture_alpha(state).min() < 1 or _has_vertex_alpha(geom))


def _has_vertex_alpha(geom: Geom) -> bool:
    mesh = geom.get_vertex_data()
    if not mesh.has_column("color") or mesh.format.get_column("color").get_num_values() < 4:
        return False
    reader = GeomVertexReader(mesh, "color")
    return any(reader.get_data4()[3] < 1 for _ in range(mesh.get_num_rows()))


def _states(state: RenderState, layer: Layer) -> list[RenderState]:
    inputs: Any = ShaderAttrib.make()
    state = state.set_attrib(inputs.set_shader_input("layer", (*layer, 0)))
    state = state.remove_attrib(AlphaTestAttrib)
    if not layer.is_thin:
        return [state.remove_attrib(TransparencyAttrib)]
    state = state.set_attrib(DepthWriteAttrib.make(DepthWriteAttrib.M_off))
    near = state.set_attrib(CullBinAttrib.make(NEAR_SIDE_BIN, 0), OVER_FADING)
    if not state.has_attrib(CullFaceAttrib):
        return [near]
    # Its triangles are not sorted, so a far side could otherwise be laid over a near one.
    far = state.set_attrib(CullBinAttrib.make(FAR_SIDE_BIN, 0), OVER_FADING)
    return [
        far.set_attrib(CullFaceAttrib.make(CullFaceAttrib.M_cull_counter_clockwise)),
        near.set_attrib(CullFaceAttrib.make(CullFaceAttrib.M_cull_clockwise)),
    ]


def _cleaned(state: Any, seen_from: float) -> Any:
    """With copies of its textures, as an opaque material may show the whole of the same ones."""
    seen, textures = _texture_alpha(state) >= seen_from, state.get_attrib(TextureAttrib)
    for stage in textures.get_on_stages() if not seen.all() else ():
        if stage.mode in _COLOURED_STAGES:
            given = textures.get_on_texture(stage)
            texels = _texels(given)
            rows, columns, _ = texels.shape
            made = Texture(given.name)
            made.setup_2d_texture(columns, rows, Texture.T_unsigned_byte, Texture.F_srgb_alpha)
            made.set_ram_image_as(without_fringes(texels, seen).tobytes(), "RGBA")
            made.default_sampler = given.default_sampler
            textures = textures.add_on_stage(stage, made)
    return state.set_attrib(textures)


def _texture_alpha(state: Any) -> Any:
    textures = state.get_attrib(TextureAttrib)
    for stage in textures.get_on_stages():
        if stage.mode == TextureStage.M_modulate:
            return _texels(textures.get_on_texture(stage))[..., 3] / np.float32(255)
    return np.ones((1, 1))


def _texels(texture: Any) -> Texels:
    """Of a 16-bit texture, the high bytes."""
    values = np.frombuffer(texture.get_ram_image_as("RGBA"), np.uint8)
    return values.reshape(texture.get_y_size(), texture.get_x_size(), 4, -1)[..., -1]
