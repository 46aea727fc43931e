"""Small pictures drawn before the frame, for its shaders to look things up in."""

from typing import NamedTuple

from panda3d.core import (
    Camera,
    CardMaker,
    FrameBufferProperties,
    GraphicsOutput,
    NodePath,
    OrthographicLens,
    Texture,
)

from nightcat.desktop.renderer.programs import program
from nightcat.desktop.renderer.shaders import Uniform, set_sampling

CAMERA_HEIGHT = 50.0


class Square(NamedTuple):
    """By its middle, Z up."""

    x: float
    y: float
    side: float


class PlanPass:
    """Draws its `scene` from straight above, over a square that follows a point."""

    def __init__(
        self, window: GraphicsOutput, root: NodePath, name: str, pixels: int, side: float, sort: int
    ) -> None:
        self.texture = Texture(name)
        self._side = side
        self._texel = side / pixels
        layout = FrameBufferProperties()
        layout.set_rgba_bits(8, 8, 8, 8)
        self._buffer = window.make_texture_buffer(name, pixels, pixels, self.texture, False, layout)
        self._buffer.set_sort(sort)
        self._buffer.set_clear_color((0, 0, 0, 0))
        set_sampling(self.texture)
        # Stashed under the root, it inherits the shader inputs but stays out of the frame.
        self.scene = root.attach_new_node(name)
        self.scene.stash()
        self.scene.set_depth_test(False)
        self.scene.set_two_sided(True)
        lens = OrthographicLens()
        lens.set_film_size(side, side)
        self._camera = self.scene.attach_new_node(Camera(name, lens))
        self._camera.set_p(-90)
        self._camera.node().set_scene(self.scene)
        self._root = root
        self._buffer.make_display_region().set_camera(self._camera)
        self._corner = Uniform(f"{name}_window", root)
        root.set_shader_input(f"{name}_map", self.texture)

    def fill(self, fragment: str) -> NodePath:
        """Cover the whole square with one shader."""
        card = plan_card(self._camera, self._side / 2, fragment)
        card.set_pos_hpr(0, CAMERA_HEIGHT, 0, 0, 0, 0)
        return card

    def follow(self, x: float, y: float) -> None:
        # Whole texels at a time, or edges would crawl as the square moves.
        x, y = round(x / self._texel) * self._texel, round(y / self._texel) * self._texel
        self._camera.set_pos(x, y, CAMERA_HEIGHT)
        self._camera.node().set_initial_state(self._root.get_state())
        self._corner.set(x - self._side / 2, y - self._side / 2, 1 / self._side)

    def destroy(self) -> None:
        self._camera.node().set_scene(NodePath())  # Or each would keep the other alive.
        self._buffer.get_engine().remove_window(self._buffer)
        self.scene.remove_node()


def plan_card(parent: NodePath, radius: float, fragment: str) -> NodePath:
    """A square that lies flat on the ground."""
    maker = CardMaker(fragment)
    maker.set_frame(-radius, radius, -radius, radius)
    card = parent.attach_new_node(maker.generate())
    card.set_p(-90)
    card.set_shader(program("card", fragment))
    return card
