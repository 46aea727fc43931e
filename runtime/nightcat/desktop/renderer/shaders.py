"""Puts the shaders on nodes, and feeds them."""

from struct import Struct
from typing import Any, cast

from panda3d.core import (
    BitMask32,
    NodePath,
    PTA_LVecBase4f,
    SamplerState,
    ShaderAttrib,
    Texture,
)

from nightcat.desktop.renderer.programs import program
from nightcat.scene import backend

SHARP_BITS = range(1, 9)
SHARP_CAMERAS = BitMask32.range(SHARP_BITS.start, len(SHARP_BITS))
"""Those of `sharp.py`, one bit each. They see only the nodes that are shown through to them."""

BGRA = (2, 1, 0, 3)
VEC4 = Struct("4f")


def shade_model(
    node: NodePath,
    vertex: str,
    fragment: str,
    *,
    skinned: bool,
    layered: bool = False,
    plain: bool = False,
) -> None:
    shader = program(vertex, fragment, plain, SKINNED=skinned, INSTANCES=0, LAYERED=layered)
    # A model's layers carry their own lit shader, which its other views must overrule.
    attribute: Any = ShaderAttrib.make(shader, int(fragment != "model"))
    node.set_attrib(attribute.set_flag(ShaderAttrib.F_hardware_skinning, skinned))


class Uniform:
    """A vec4 that changes in place: setting a shader input would recompose every state below."""

    def __init__(self, name: str, *nodes: NodePath) -> None:
        self._array = PTA_LVecBase4f.empty_array(1)
        self._bytes = memoryview(cast(bytearray, self._array)).cast("B")
        self.set(0)  # An "empty" array holds whatever was in that memory.
        for node in nodes:
            node.set_shader_input(name, self._array)

    def set(self, x: float, y: float = 0, z: float = 0, w: float = 0) -> None:
        # Several times quicker than going through an LVecBase4f.
        VEC4.pack_into(self._bytes, 0, x, y, z, w)


def show(node: NodePath, visible: bool) -> None:
    if visible:
        node.show()
    else:
        node.hide()


def data_texture(record: backend.Texture, texture: Texture | None = None) -> Texture:
    """Fills `texture`, which this made from the same record, or else a new one."""
    rows, columns, channels = record.texels.shape
    if texture is None:
        layout = {1: Texture.F_red, 3: Texture.F_rgb8, 4: Texture.F_rgba8}[channels]
        texture = Texture()
        texture.setup_2d_texture(columns, rows, Texture.T_unsigned_byte, layout)
        set_sampling(texture, smooth=record.smooth, tiled=record.tiled)
    # numpy puts the channels in Panda3D's order several times faster than Panda3D does.
    ordered = record.texels if channels == 1 else record.texels.take(BGRA[:channels], axis=2)
    texture.set_ram_image(ordered.tobytes())
    return texture


def set_sampling(texture: Texture, *, smooth: bool = True, tiled: bool = False) -> None:
    texture.minfilter = texture.magfilter = (
        SamplerState.FT_linear if smooth else SamplerState.FT_nearest
    )
    texture.wrap_u = texture.wrap_v = SamplerState.WM_repeat if tiled else SamplerState.WM_clamp
