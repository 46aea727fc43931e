"""Puts sheets on the screen, pixel for pixel. The only part of the interface that needs Panda3D."""

from collections.abc import Iterator
from enum import IntEnum, auto

from panda3d.core import CardMaker, NodePath, SamplerState, Texture, TransparencyAttrib
from PIL import Image

from nightcat.session.bindings import Bindings
from nightcat.session.settings import Settings
from nightcat.ui.geometry import Point, Rect, pixels_per_unit
from nightcat.ui.ink import Drawing
from nightcat.ui.sheet import Label, Sheet
from nightcat.ui.theme import Surface

RESIZE_SETTLE_SECONDS = 0.1


class Depth(IntEnum):
    """From back to front."""

    HUD = auto()
    MESSAGES = auto()
    CURTAIN = auto()
    MENU = auto()
    CONTROLS = auto()
    NOTICE = auto()


class Canvas:
    """The window, in units. Its layers are drawn afresh whenever its size changes."""

    def __init__(
        self,
        parent: NodePath,
        size: tuple[int, int],
        key_names: dict[str, str],
        settings: Settings | None = None,
        bindings: Bindings | None = None,
    ) -> None:
        self.settings = settings or Settings()
        self.bindings = bindings or Bindings()
        self.key_names = key_names
        """What this keyboard has printed on a physical key, where that is not its US name."""
        self.layers: list[Layer] = []
        self.root = parent.attach_new_node("interface")
        self.root.set_bin("unsorted", 0)
        self.root.set_transparency(TransparencyAttrib.M_premultiplied_alpha)
        self._window_size = size
        self._steady_seconds = 0.0
        self.resize(size)

    def follow(self, size: tuple[int, int], dt: float) -> None:
        """While the window's edge is being dragged the picture stretches. Then it is redrawn."""
        self._steady_seconds = self._steady_seconds + dt if size == self._window_size else 0.0
        self._window_size = size
        if size != self.size and self._steady_seconds >= RESIZE_SETTLE_SECONDS:
            self.resize(size)

    def resize(self, size: tuple[int, int]) -> None:
        self.size = size
        self.scale = pixels_per_unit(*size, self.settings.text_size)
        self.text_zoom = self.settings.text_size * pixels_per_unit(*size) / self.scale
        """How much of the player's text size is left over, for text that has room to grow."""
        self.rect = Rect(0, 0, size[0] / self.scale, size[1] / self.scale)
        self.root.set_pos(-1, 0, 1)
        self.root.set_scale(2 / size[0], 1, 2 / size[1])
        for layer in self.layers:
            layer.redraw()

    def redraw(self) -> None:
        """After a change of text size or of keys."""
        self.resize(self.size)

    def sheet(self, width: float, height: float, bleed: float = 0) -> Sheet:
        return Sheet(width, height, self.scale, bleed, self.text_zoom)

    def panel(self, width: float, height: float, surface: Surface) -> Sheet:
        sheet = self.sheet(width, height, surface.shadow)
        sheet.box(sheet.rect, surface)
        return sheet

    def icon(self, drawing: Drawing, size: float) -> Sheet:
        sheet = self.sheet(size, size)
        sheet.icon(drawing, sheet.rect.centre, size)
        return sheet

    def from_view(self, point: Point) -> Point:
        """A point in -1..1 window coordinates with y up, in units."""
        return (point[0] + 1) / 2 * self.rect.width, (1 - point[1]) / 2 * self.rect.height

    def sprites(self) -> Iterator["Sprite"]:
        """Every sprite that can be seen."""
        return (s for layer in self.layers for s in layer.sprites if not s.node.is_hidden())

    def labels(self) -> list[Label]:
        """Every text that can be seen, and where."""
        return [
            Label(text, rect.moved(sprite.rect.x, sprite.rect.y))
            for sprite in self.sprites()
            for text, rect in sprite.labels
        ]

    def destroy(self) -> None:
        self.layers.clear()
        self.root.remove_node()


class _Fading:
    def __init__(self, node: NodePath) -> None:
        self.node = node
        self.opacity = 1.0

    def fade(self, opacity: float) -> None:
        """At 0 it is not drawn at all."""
        if opacity == self.opacity:
            return
        self.opacity = opacity
        self.node.set_color_scale(opacity, opacity, opacity, opacity)
        if opacity > 0:
            self.node.show()
        else:
            self.node.hide()


class Layer(_Fading):
    """A part of the interface. A subclass sets its own state first, then calls this `__init__`."""

    def __init__(self, canvas: Canvas, depth: Depth) -> None:
        super().__init__(canvas.root.attach_new_node(type(self).__name__, depth))
        self.canvas = canvas
        self.sprites: list[Sprite] = []
        canvas.layers.append(self)
        self.draw()

    def draw(self) -> None:
        """Make the layer's sprites, back to front, for the canvas's present size."""
        raise NotImplementedError

    def remove(self, *sprites: "Sprite") -> None:
        for sprite in sprites:
            self.sprites.remove(sprite)
            sprite.node.remove_node()

    def redraw(self) -> None:
        self.remove(*self.sprites)
        self.draw()

    def destroy(self) -> None:
        self.canvas.layers.remove(self)
        self.node.remove_node()


class Sprite(_Fading):
    """One textured rectangle."""

    def __init__(self, layer: Layer, sheet: Sheet | None = None, at: Point = (0, 0)) -> None:
        card = CardMaker("sprite")
        card.set_frame(-0.5, 0.5, -0.5, 0.5)
        super().__init__(layer.node.attach_new_node(card.generate()))
        self._canvas = layer.canvas
        self._texture = Texture("sprite")
        self._texture.set_wrap_u(SamplerState.WM_clamp)
        self._texture.set_wrap_v(SamplerState.WM_clamp)
        self.node.set_texture(self._texture)
        self._pixels = (1, 1)
        self.rect = Rect(*at, 0, 0)
        self.labels: list[Label] = []
        layer.sprites.append(self)
        if sheet is None:
            self.fade(0)
        else:
            self.show(sheet)

    def show(self, sheet: Sheet) -> None:
        """Change the picture, keeping the top left corner where it is."""
        self._upload(sheet.image)
        self.labels = sheet.labels
        self.rect = sheet.rect.moved(self.rect.x, self.rect.y)
        self.place(self.rect.centre)

    def cover(self, image: Image.Image) -> None:
        """Stretch an image over the whole window."""
        self._upload(image)
        width, height = self._canvas.size
        self.node.set_pos_hpr_scale((width / 2, 0, -height / 2), (0, 0, 0), (width, 1, height))

    def place(self, centre: Point, zoom: float = 1, degrees: float = 0) -> None:
        """Centre it on a point, to the nearest whole pixel so that it stays sharp."""
        self.rect = Rect.around(centre, self.rect.width, self.rect.height)
        (width, height), scale = self._pixels, self._canvas.scale
        x = round(centre[0] * scale - width / 2) + width / 2
        y = round(centre[1] * scale - height / 2) + height / 2
        self.node.set_pos_hpr_scale((x, 0, -y), (0, 0, degrees), (width * zoom, 1, height * zoom))

    def _upload(self, image: Image.Image) -> None:
        self._pixels = image.size
        self._texture.setup_2d_texture(*image.size, Texture.T_unsigned_byte, Texture.F_rgba8)
        # Premultiplied, so that edges do not darken when scaled; Panda's rows run upward.
        self._texture.set_ram_image(image.convert("RGBa").tobytes("raw", "BGRa", 0, -1))
