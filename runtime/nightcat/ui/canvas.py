"""The window, its layers and their sprites. It tells the back end of each change to them."""

from collections.abc import Iterator
from enum import Enum, IntEnum, auto
from itertools import count

from nightcat.session.bindings import Bindings
from nightcat.session.settings import Settings
from nightcat.ui.backend import ROOT, Backdrop, BoxStyle, ImageName, InterfaceOutput
from nightcat.ui.geometry import Point, Rect, pixels_per_unit
from nightcat.ui.surface import Label, Surface

RESIZE_SETTLE_SECONDS = 0.1


class Depth(IntEnum):
    """From back to front."""

    HUD = auto()
    MESSAGES = auto()
    SCENE_FADE = auto()
    MENU = auto()
    CONTROLS = auto()
    NOTICE = auto()


class Device(Enum):
    KEYBOARD = auto()
    GAMEPAD = auto()
    POINTER = auto()


class Canvas:
    """The window, in units. Its layers are drawn afresh whenever its size changes."""

    def __init__(
        self,
        output: InterfaceOutput,
        size: tuple[int, int],
        key_names: dict[str, str],
        settings: Settings | None = None,
        bindings: Bindings | None = None,
    ) -> None:
        self.settings = settings or Settings()
        self.bindings = bindings or Bindings()
        self.key_names = key_names
        """What this keyboard has printed on a physical key, where that is not its US name."""
        self.watching = False
        """Whether a replay is on show, in which no key steers."""
        self.device = Device.KEYBOARD
        """The last that was pressed. A pointer that only moves does not count."""
        self.keyless = False
        """Whether there is only a screen to touch, so that to name keys would be no help."""
        self.layers: list[Layer] = []
        self.output = output
        self.ids = count(ROOT + 1)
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
        self.output.resize(size, self.scale)
        for layer in self.layers:
            layer.redraw()

    def redraw(self) -> None:
        """After a change of text size, keys or images."""
        self.resize(self.size)

    def set_visible(self, visible: bool) -> None:
        """Hide it all, for a picture of the scene alone."""
        self.output.fade(ROOT, float(visible))

    def surface(self, width: float, height: float, bleed: float = 0) -> Surface:
        return Surface(width, height, bleed, self.text_zoom)

    def panel(self, width: float, height: float, style: BoxStyle) -> Surface:
        surface = self.surface(width, height, style.shadow)
        surface.box(surface.rect, style)
        return surface

    def icon(self, name: ImageName, size: float) -> Surface:
        surface = self.surface(size, size)
        surface.icon(name, surface.rect.centre, size)
        return surface

    def from_view(self, point: Point) -> Point:
        """A point in -1..1 window coordinates with y up, in units."""
        return (point[0] + 1) / 2 * self.rect.width, (1 - point[1]) / 2 * self.rect.height

    def sprites(self) -> Iterator["Sprite"]:
        """Every sprite that can be seen."""
        return (s for layer in self.layers if layer.opacity for s in layer.sprites if s.opacity)

    def labels(self) -> list[Label]:
        """Every text that can be seen, and where."""
        return [
            Label(text, rect.moved(sprite.rect.x, sprite.rect.y))
            for sprite in self.sprites()
            for text, rect in sprite.labels
        ]

    def destroy(self) -> None:
        for layer in list(self.layers):
            layer.destroy()
        self.output.remove(ROOT)


class _Node:
    def __init__(self, canvas: Canvas) -> None:
        self.canvas = canvas
        self.id = next(canvas.ids)
        self.opacity = 1.0

    def fade(self, opacity: float) -> None:
        """At 0 it is not drawn at all."""
        if opacity != self.opacity:
            self.opacity = opacity
            self.canvas.output.fade(self.id, opacity)


class Layer(_Node):
    """A part of the interface. A subclass sets its own state first, then calls this `__init__`."""

    def __init__(self, canvas: Canvas, depth: Depth) -> None:
        super().__init__(canvas)
        self.sprites: list[Sprite] = []
        canvas.output.add_layer(self.id, int(depth))
        canvas.layers.append(self)
        self.draw()

    def draw(self) -> None:
        """Make the layer's sprites, back to front, for the canvas's present size."""
        raise NotImplementedError

    def remove(self, *sprites: "Sprite") -> None:
        for sprite in sprites:
            self.sprites.remove(sprite)
            self.canvas.output.remove(sprite.id)

    def redraw(self) -> None:
        self.remove(*self.sprites)
        self.draw()

    def destroy(self) -> None:
        self.remove(*self.sprites)
        self.canvas.layers.remove(self)
        self.canvas.output.remove(self.id)


class Sprite(_Node):
    """One picture, which can be moved and faded without being painted again."""

    def __init__(self, layer: Layer, surface: Surface | None = None, at: Point = (0, 0)) -> None:
        super().__init__(layer.canvas)
        self.rect = Rect(*at, 0, 0)
        self.labels: list[Label] = []
        self._placement: tuple[Point, Point, float] | None = None
        self.canvas.output.add_sprite(self.id, layer.id)
        layer.sprites.append(self)
        if surface is None:
            self.fade(0)
        else:
            self.show(surface)

    def show(self, surface: Surface) -> None:
        """Change the picture, keeping the top left corner where it is."""
        self.canvas.output.show(self.id, surface.picture())
        self.labels, self._placement = surface.labels, None
        self.rect = surface.rect.moved(self.rect.x, self.rect.y)
        self.place(self.rect.centre)

    def cover(self, backdrop: Backdrop) -> None:
        """Fill the whole window."""
        self.canvas.output.show(self.id, backdrop)
        self._placement = None
        self.place(self.canvas.rect.centre)

    def place(
        self, centre: Point, zoom: float = 1, degrees: float = 0, *, stretch: float = 1
    ) -> None:
        """`stretch` changes its width alone."""
        placement = (centre, (zoom * stretch, zoom), degrees)
        if placement != self._placement:
            self._placement, (_, _, width, height) = placement, self.rect
            self.rect = Rect(centre[0] - width / 2, centre[1] - height / 2, width, height)
            self.canvas.output.place(self.id, *placement)
