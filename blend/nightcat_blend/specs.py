"""What the jobs that make models and .blend files are told. Importing this needs no Blender."""

from msgspec import Struct

from nightcat_maze.catalogue import KITS

Place = tuple[float, float, float]
"""In Blender's axes."""


class KitSpec(Struct, frozen=True):
    kit: str


def kit_module(kit: str) -> str:
    """The package that makes the pieces of that model."""
    name = next(name for name, model in KITS.items() if model == kit)
    return f"nightcat_blend.kit.{name}"


class GeneratorSpec(Struct, frozen=True):
    generator: str
    """A module that offers `build(style, variant)`."""
    variant: int
    turn: float = 0.0
    """Degrees anticlockwise, seen from above."""


class OverrideSpec(Struct, frozen=True):
    """What a hand-made model must be made to meet."""

    name: str
    size: float | None
    """Its longest side. A theme's own prop may have none."""
    triangles: int
    bones: int
    clips: tuple[str, ...]
    parts: tuple[str, ...]
    centred: bool
    table: str
    size_table: str
    """The headings that messages send the artist to: of its own settings, and of its size."""
    turn: float = 0.0
    """Degrees anticlockwise, seen from above."""
    actions: dict[str, str] = {}
    """The artist's choice of action for some of the clips."""


class ModelBlendSpec(Struct, frozen=True):
    source: GeneratorSpec
    model: OverrideSpec
    section: str
