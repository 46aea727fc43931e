"""A buffer that a camera draws the scene in, and a card that shows one in the window."""

from typing import Any, cast

from direct.showbase.ShowBase import ShowBase
from panda3d.core import (
    CardMaker,
    FrameBufferProperties,
    GraphicsBuffer,
    GraphicsOutput,
    GraphicsPipe,
    NodePath,
    Texture,
    WindowProperties,
)

from nightcat.desktop.renderer.geometry import never_cull
from nightcat.desktop.renderer.programs import program
from nightcat.desktop.renderer.shaders import set_sampling
from nightcat.desktop.window import NO_GL
from nightcat_maze.errors import UserError

SORT = -10


class SceneBuffer:
    def __init__(
        self, base: ShowBase, name: str, size: tuple[int, int], camera: NodePath, samples: int = 0
    ) -> None:
        """With as many of these samples as the driver will give."""
        layout = FrameBufferProperties()
        layout.set_rgba_bits(8, 8, 8, 8)
        layout.set_depth_bits(24)
        # On macOS any other depth gives the samples and their resolve different formats, and the
        # one copy between them, which carries the picture too, fails.
        layout.set_float_depth(True)
        layout.set_multisamples(samples)
        flags = GraphicsPipe.BF_refuse_window | GraphicsPipe.BF_resizeable
        # Not by trying fewer until it works: a refused buffer can leave all later frames black.
        flags |= GraphicsPipe.BF_fb_props_optional
        shape, context = WindowProperties(size=size), base.win.get_gsg()
        made = base.graphicsEngine.make_output(
            base.pipe, name, SORT, layout, shape, flags, context, base.win
        )
        if made is None:
            raise UserError(NO_GL)
        self.output, self._size = cast(GraphicsBuffer, made), size
        self.picture = self._keep(GraphicsOutput.RTP_color)
        self.output.set_clear_color_active(True)
        self.output.make_display_region().set_camera(camera)

    def keep_depth(self) -> Texture:
        return self._keep(GraphicsOutput.RTP_depth)

    def resize(self, size: tuple[int, int]) -> None:
        if size != self._size:
            self._size = size
            self.output.set_size(*size)

    def destroy(self) -> None:
        self.output.get_engine().remove_window(self.output)

    def _keep(self, plane: Any) -> Texture:
        texture = Texture(self.output.name)
        self.output.add_render_texture(texture, GraphicsOutput.RTM_bind_or_copy, plane)
        set_sampling(texture, smooth=False)
        return texture


def window_card(vertex: str, fragment: str) -> NodePath:
    """Its vertex shader pins it to the window."""
    maker = CardMaker(fragment)
    maker.set_frame_fullscreen_quad()
    card = NodePath(maker.generate())
    never_cull(card.node())
    card.set_shader(program(vertex, fragment))
    card.set_depth_test(False)
    return card
