"""What the jobs that write a level or a copy as a .blend are told. This needs no Blender."""

from msgspec import Struct

from nightcat_blend.specs import Place
from nightcat_blend.style.section import Colour


class CopySpec(Struct, frozen=True):
    """The file to copy is all that there is to tell."""


class Placed(Struct, frozen=True):
    name: str
    """Of a model, or of one of a kit's pieces."""
    file: str
    """The input that holds it."""
    place: Place
    heading: float = 0.0
    """Degrees anticlockwise from facing south."""
    scale: float = 1.0


class PlacedLamp(Struct, frozen=True):
    layer: str
    place: Place
    colour: Colour | None
    """With none, it has its layer's."""


class LevelBlendSpec(Struct, frozen=True):
    name: str
    middle: Place
    span: float
    pieces: list[Placed]
    props: list[Placed]
    """The characters too."""
    light: str
    """The style's section."""
    moonlit: bool
    lamps: list[PlacedLamp]
