"""Loads glTF files for the game's own shaders."""

from io import BytesIO
from pathlib import Path

from gltf._converter import Converter
from gltf.parseutils import parse_glb_data
from panda3d.core import (
    ColorAttrib,
    NodePath,
    RenderState,
    ShaderAttrib,
    TextureAttrib,
    TextureStage,
)

from nightcat.desktop.renderer.clear_parts import meshes_of, split_into_layers
from nightcat.session.build import REBUILD, AssetError


class _NoTangents(Converter):  # type: ignore[misc]
    """Working them out is half of a level's load time, and no shader here reads them."""

    def calculate_tangents(self, geom: object) -> None:
        pass


def load_glb(path: Path, data: bytes | None = None) -> NodePath:
    # Not through the loader: it may hand the file to Assimp, which gets axes and tags wrong.
    try:
        converter = _NoTangents(str(path))
        converter.update(parse_glb_data(BytesIO(data or path.read_bytes())))
        return NodePath(converter.active_scene.node())
    except Exception as error:  # The loader lets whatever went wrong escape.
        raise AssetError(f"{path} cannot be loaded ({error!r}). {REBUILD}") from error


def load_model(path: Path, data: bytes | None = None) -> NodePath:
    model = load_glb(path, data)
    split_into_layers(model)
    for node in meshes_of(model):
        for number in range(node.get_num_geoms()):
            node.set_geom_state(number, _for_our_shader(node.get_geom_state(number)))
    return model


def bones_of(model: NodePath) -> int:
    """The most that any one of its meshes hangs on."""
    meshes = (geom.get_vertex_data() for node in meshes_of(model) for geom in node.get_geoms())
    tables = (mesh.get_transform_blend_table() for mesh in meshes)
    return max((table.get_num_transforms() for table in tables if table is not None), default=0)


def _for_our_shader(state: RenderState) -> RenderState:
    """The shader finds the base colour as the first texture, so that must be the only one."""
    state = state.set_attrib(ColorAttrib.make_vertex())
    textures = state.get_attrib(TextureAttrib)
    if not isinstance(textures, TextureAttrib):
        return state
    kept = textures
    for stage in textures.get_on_stages():
        if stage.mode == TextureStage.M_emission:
            glow = state.get_attrib(ShaderAttrib) or ShaderAttrib.make()
            assert isinstance(glow, ShaderAttrib)
            texture = textures.get_on_texture(stage)
            state = state.set_attrib(glow.set_shader_input("glow_texture", texture))
        if stage.mode != TextureStage.M_modulate:
            kept = kept.remove_on_stage(stage)
    return state.set_attrib(kept)
