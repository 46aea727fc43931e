"""Puts each sprite on a card of its own, pixel for pixel."""

from collections.abc import Callable
from functools import partial

from panda3d.core import CardMaker, NodePath, SamplerState, Texture, TransparencyAttrib

from nightcat.desktop.interface.images import Images
from nightcat.desktop.interface.painter import forget_diagrams, paint, paint_backdrop
from nightcat.session.assets import Assets
from nightcat.ui.backend import ROOT, Backdrop, Picture
from nightcat.ui.geometry import Point


class PandaInterface:
    def __init__(self, parent: NodePath, assets: Assets) -> None:
        """`parent` is the ShowBase's `render2d`. Raises AssetError."""
        self._images = Images(assets)
        root = parent.attach_new_node("interface")
        root.set_bin("unsorted", 0)
        root.set_transparency(TransparencyAttrib.M_premultiplied_alpha)
        root.set_pos(-1, 0, 1)
        self.nodes = {ROOT: root}
        self._pixels: dict[int, tuple[int, int]] = {}

    def resize(self, size: tuple[int, int], scale: float) -> None:
        self._size, self._scale = size, scale
        self.nodes[ROOT].set_scale(2 / size[0], 1, 2 / size[1])

    def add_layer(self, layer: int, depth: int) -> None:
        self.nodes[layer] = self.nodes[ROOT].attach_new_node("layer", depth)

    def add_sprite(self, sprite: int, layer: int) -> None:
        card = CardMaker("sprite")
        card.set_frame(-0.5, 0.5, -0.5, 0.5)
        texture = Texture("sprite")
        texture.set_wrap_u(SamplerState.WM_clamp)
        texture.set_wrap_v(SamplerState.WM_clamp)
        self.nodes[sprite] = self.nodes[layer].attach_new_node(card.generate())
        self.nodes[sprite].set_texture(texture)
        self._pixels[sprite] = (1, 1)

    def show(self, sprite: int, picture: Picture | Backdrop) -> None:
        if isinstance(picture, Backdrop):
            image, self._pixels[sprite] = paint_backdrop(picture, self._images), self._size
        else:
            image = paint(picture, self._scale, self._images)
            self._pixels[sprite] = image.size
        texture = self.nodes[sprite].get_texture()
        texture.setup_2d_texture(*image.size, Texture.T_unsigned_byte, Texture.F_rgba8)
        # Premultiplied, so that edges do not darken when scaled; Panda's rows run upward.
        texture.set_ram_image(image.convert("RGBa").tobytes("raw", "BGRa", 0, -1))

    def place(self, sprite: int, centre: Point, zoom: Point, degrees: float) -> None:
        """To the nearest whole pixel, so that it stays sharp."""
        width, height = self._pixels[sprite]
        x = round(centre[0] * self._scale - width / 2) + width / 2
        y = round(centre[1] * self._scale - height / 2) + height / 2
        across, down = width * zoom[0], height * zoom[1]
        self.nodes[sprite].set_pos_hpr_scale(x, 0, -y, 0, 0, degrees, across, 1, down)

    def move_layer(self, layer: int, offset: Point) -> None:
        x, y = offset[0] * self._scale, offset[1] * self._scale
        self.nodes[layer].set_pos(round(x), 0, -round(y))

    def fade(self, node: int, opacity: float) -> None:
        path = self.nodes[node]
        path.set_color_scale(opacity, opacity, opacity, opacity)
        if opacity > 0:
            path.show()
        else:
            path.hide()

    def remove(self, node: int) -> None:
        self.nodes.pop(node).remove_node()
        self._pixels.pop(node, None)

    def announce(self, text: str, *, urgent: bool = False) -> None:
        """Panda3D has no way to a screen reader."""

    def load_images(self, assets: Assets) -> Callable[[], None]:
        return partial(self._use_images, Images(assets))

    def _use_images(self, images: Images) -> None:
        self._images = images
        forget_diagrams()
