"""Small pictures drawn before the frame, for its shaders to look things up in."""

from panda3d.core import (
    Camera,
    CardMaker,
    ColorBlendAttrib,
    FrameBufferProperties,
    GraphicsOutput,
    NodePath,
    OrthographicLens,
    Texture,
)

from nightcat.desktop.renderer.programs import program
from nightcat.desktop.renderer.shaders import Uniform, set_sampling, shade_model
from nightcat.scene.backend import Square

CAMERA_HEIGHT = 50.0
LIGHT_SORT, SHADOW_SORT = -30, -20
BRIGHTEST = ColorBlendAttrib.make(ColorBlendAttrib.M_max)


class PlanPass:
    """Draws its `scene` from straight above, over a square that follows a point."""

    def __init__(
        self, window: GraphicsOutput, root: NodePath, name: str, square: Square, sort: int
    ) -> None:
        _, _, side, pixels = square
        self.texture = Texture(name)
        self._followed: Square | None = None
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
        card = flat_card(self._camera, self._side / 2, fragment)
        card.set_pos_hpr(0, CAMERA_HEIGHT, 0, 0, 0, 0)
        return card

    def follow(self, square: Square) -> None:
        if square is self._followed:
            return
        self._followed = square
        # Whole texels at a time, or edges would crawl as the square moves.
        x, y = (
            round(square.x / self._texel) * self._texel,
            round(square.y / self._texel) * self._texel,
        )
        self._camera.set_pos(x, y, CAMERA_HEIGHT)
        self._camera.node().set_initial_state(self._root.get_state())
        self._corner.set(x - self._side / 2, y - self._side / 2, 1 / self._side)

    def destroy(self) -> None:
        self._camera.node().set_scene(NodePath())  # Or each would keep the other alive.
        self._buffer.get_engine().remove_window(self._buffer)
        self.scene.remove_node()


class Shadows:
    """Of what moves. The scenery's own are in its lightmaps."""

    def __init__(self, window: GraphicsOutput, root: NodePath, square: Square) -> None:
        self._sharp = PlanPass(window, root, "sharp_shadow", square, SHADOW_SORT)
        self._sharp.scene.set_attrib(BRIGHTEST)
        self._soft = PlanPass(window, root, "shadow", square, SHADOW_SORT + 1)
        self._soft.fill("soften").set_shader_input("sharp", self._sharp.texture)

    def cast(self, figure: NodePath, *, skinned: bool) -> NodePath:
        """Give a figure a moon shadow, until the returned node is removed."""
        caster = self._sharp.scene.attach_new_node("caster")
        shade_model(caster, "caster", "caster", skinned=skinned)
        figure.instance_to(caster)
        return caster

    def contact(self, radius: float) -> NodePath:
        """A soft dark spot, for its owner to keep beneath itself."""
        return flat_card(self._sharp.scene, radius, "contact")

    def follow(self, square: Square) -> None:
        self._sharp.follow(square)
        self._soft.follow(square)

    def destroy(self) -> None:
        self._sharp.destroy()
        self._soft.destroy()


def light_pass(window: GraphicsOutput, root: NodePath, name: str, square: Square) -> PlanPass:
    lights = PlanPass(window, root, name, square, LIGHT_SORT)
    lights.scene.set_attrib(BRIGHTEST)
    return lights


def flat_card(parent: NodePath, radius: float, fragment: str) -> NodePath:
    """A square that lies on the ground."""
    maker = CardMaker("card")
    maker.set_frame(-radius, radius, -radius, radius)
    card = parent.attach_new_node(maker.generate())
    card.set_p(-90)
    card.set_shader(program("card", fragment))
    return card
