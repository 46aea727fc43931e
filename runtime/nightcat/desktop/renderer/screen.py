"""The buffer that the scene is drawn in, under the interface.

Multisampling and resolution belong to it and not to the window, so the quality can change while
the window stays open. Mesa would not resolve a window's own multisamples in any case.
"""

from collections.abc import Sequence
from typing import cast

from direct.showbase.ShowBase import ShowBase
from panda3d.core import (
    Camera,
    CardMaker,
    FrameBufferProperties,
    GraphicsBuffer,
    GraphicsOutput,
    GraphicsPipe,
    NodePath,
    Texture,
    WindowProperties,
)

from nightcat.desktop.renderer.programs import program
from nightcat.desktop.renderer.shaders import Uniform, set_sampling
from nightcat.desktop.window import NO_GL
from nightcat.scene.quality import Quality
from nightcat_maze.errors import UserError

SORT = -10


class Screen:
    def __init__(self, base: ShowBase, quality: Quality) -> None:
        self._window = base.win
        self.quality = quality
        self._window_size = base.win.get_x_size(), base.win.get_y_size()
        self._buffer = _open_buffer(base, self._size(), quality.msaa)
        picture = Texture("scene")
        self._buffer.add_render_texture(picture, GraphicsOutput.RTM_bind_or_copy)
        set_sampling(picture, smooth=quality.resolution < 1)
        self._buffer.set_clear_color_active(True)
        self._buffer.make_display_region().set_camera(base.cam)
        self._region = base.win.make_display_region()
        camera = _facing(picture)
        self._vignette = Uniform("vignette", camera.get_parent())
        self._region.set_camera(camera)
        self._eye = cast(Camera, camera.node())

    def update(self, window: tuple[int, int], background: Sequence[float], vignette: float) -> None:
        self._vignette.set(vignette)
        self._buffer.set_clear_color((background[0], background[1], background[2], 1))
        if window != self._window_size:
            self._window_size = window
            self._buffer.set_size(*self._size())

    def destroy(self) -> None:
        self._eye.set_scene(NodePath())  # Or each would keep the other alive.
        self._window.remove_display_region(self._region)
        self._buffer.get_engine().remove_window(self._buffer)

    def _size(self) -> tuple[int, int]:
        width, height = (max(1, round(n * self.quality.resolution)) for n in self._window_size)
        return width, height


def _open_buffer(base: ShowBase, size: tuple[int, int], samples: int) -> GraphicsBuffer:
    """With as many of these samples as the driver will give."""
    layout = FrameBufferProperties()
    layout.set_rgba_bits(8, 8, 8, 8)
    layout.set_depth_bits(24)
    # On macOS any other depth gives the samples and their resolve different formats, and the one
    # copy between them, which carries the picture too, fails.
    layout.set_float_depth(True)
    layout.set_multisamples(samples)
    flags = GraphicsPipe.BF_refuse_window | GraphicsPipe.BF_resizeable
    # Not by trying fewer until it works: a refused buffer can leave all later frames black.
    flags |= GraphicsPipe.BF_fb_props_optional
    shape, context = WindowProperties(size=size), base.win.get_gsg()
    made = base.graphicsEngine.make_output(
        base.pipe, "scene", SORT, layout, shape, flags, context, base.win
    )
    if made is None:
        raise UserError(NO_GL)
    return cast(GraphicsBuffer, made)


def _facing(picture: Texture) -> NodePath:
    """A camera that sees nothing but the picture."""
    maker = CardMaker("picture")
    maker.set_frame_fullscreen_quad()
    card = NodePath(maker.generate())
    card.set_shader(program("screen", "screen"))
    card.set_shader_input("picture", picture)
    card.set_depth_test(False)
    camera = Camera("screen")
    camera.get_lens().set_near_far(0.5, 2)
    eye = card.attach_new_node(camera)
    eye.set_y(-1)
    # A camera does not keep its own scene alive.
    camera.set_scene(card)
    return eye
