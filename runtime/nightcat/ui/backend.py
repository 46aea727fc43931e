"""All that the interface asks of a back end, which needs to know no game and no screen.

Layers hold sprites, and a sprite shows one picture. Lengths are in units (see `geometry`), and
colours are sRGB with straight alpha. `msgspec` can encode every record.
"""

from collections.abc import Callable
from typing import Protocol

from msgspec import Struct

from nightcat.session.assets import Assets
from nightcat.ui.geometry import Point, Rect

Colour = tuple[int, int, int, int]
Paint = Colour | tuple[Colour, Colour]
"""One colour, or a gradient from top to bottom."""
ImageName = str
"""The NAME of the asset `images/NAME.png`."""

CLEAR: Colour = (0, 0, 0, 0)
SHADOW: Colour = (2, 0, 8, 130)
ROOT = 0
"""The id of the whole interface."""


class BoxStyle(Struct, frozen=True):
    fill: Paint
    radius: float
    border: Paint = CLEAR
    border_width: float = 1.25
    """Inside the box, and never under a pixel."""
    shadow: float = 0.0
    """How far a soft SHADOW spreads round it."""


class Box(Struct, frozen=True, tag=True):
    rect: Rect
    style: BoxStyle


class Text(Struct, frozen=True, tag=True):
    """One line of Fredoka One, with no kerning, ligatures or markup. It is already fitted."""

    text: str
    baseline: Point
    """Where the baseline starts."""
    width: float
    size: float
    paint: Paint


class Image(Struct, frozen=True, tag=True):
    name: ImageName
    centre: Point
    size: Point
    alt: str = ""
    """Empty if it only decorates."""


class Dots(Struct, frozen=True, tag=True):
    """Ellipses of one size and colour."""

    centres: tuple[Point, ...]
    radii: Point
    colour: Colour
    blur: float = 0.0
    """A Gaussian's standard deviation."""


class Cells(Struct, frozen=True, tag=True):
    """The cells marked "#" as one shape, slimmed by a tenth of a cell and with round corners."""

    rows: tuple[str, ...]
    paint: Paint
    drop: float
    """How far down it is moved."""


class Diagram(Struct, frozen=True, tag=True):
    """A grid that fills `rect`. Its shapes are measured in cells, and are not snapped to pixels."""

    rect: Rect
    columns: int
    shapes: tuple[Dots | Cells | Image, ...]
    alt: str


Item = Box | Text | Image | Diagram


class ButtonRole(Struct, frozen=True):
    """Makes a picture a button, which `Interface.focus` and `Interface.activate` can work."""

    name: str
    """Never empty, even if the button shows only an icon."""
    order: int
    """Its place in its layer's focus order."""
    focused: bool
    selected: bool | None = None
    """Whether it is the chosen one of a set. None if it is in no set."""


class Picture(Struct, frozen=True, tag=True):
    """Items from back to front, placed from its top left corner."""

    size: Point
    bleed: float
    """How far outside `size` they may reach."""
    items: tuple[Item, ...]
    button: ButtonRole | None = None


class Backdrop(Struct, frozen=True, tag=True):
    """A picture of the window's size: a colour, or a stretched image."""

    fill: Colour | ImageName


class InterfaceOutput(Protocol):
    """It keeps what it is told. A layer or a sprite has an id that is never used again."""

    def resize(self, size: tuple[int, int], scale: float) -> None:
        """The window's pixels, and the pixels in a unit. Every picture is then shown again."""

    def add_layer(self, layer: int, depth: int) -> None:
        """In front of those of no greater depth."""

    def add_sprite(self, sprite: int, layer: int) -> None:
        """In front of the layer's others."""

    def show(self, sprite: int, picture: Picture | Backdrop) -> None:
        """A call of `place` always follows."""

    def place(self, sprite: int, centre: Point, zoom: Point, degrees: float) -> None:
        """Zoomed across and down, and turned clockwise, about its centre."""

    def move_layer(self, layer: int, offset: Point) -> None: ...

    def fade(self, node: int, opacity: float) -> None:
        """A sprite, a layer or ROOT. At 0 it cannot be seen, read out or focused."""

    def remove(self, node: int) -> None:
        """A sprite, an empty layer or, last of all, ROOT."""

    def announce(self, text: str, *, urgent: bool = False) -> None:
        """For a screen reader to say once. The text is shown too, by other calls."""

    def load_images(self, assets: Assets) -> Callable[[], None]:
        """May raise AssetError. Nothing changes until the function that it gives is called."""
