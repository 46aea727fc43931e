"""What a generated kit offers. Each is a package here with `makers(style)`."""

import importlib
from collections.abc import Callable
from dataclasses import dataclass

from nightcat_blend.modelling.mesh import Array, Mesh
from nightcat_blend.specs import kit_module
from nightcat_blend.style.section import Colour, Style

STONE_ROUGHNESS = 0.72


@dataclass(frozen=True)
class Piece:
    """Centred on its cell. What is listed first is drawn first, so put what is hidden last."""

    mesh: Mesh
    roughness: float = STONE_ROUGHNESS
    normals: Array | None = None
    """One for each point. Without them, large faces are flat and their bevels look round."""
    occluded: bool = True
    """Whether occlusion is baked into its colours. That smears on a face with few vertices."""
    glow: Mesh | None = None
    """A part that shines in its own colours, and lights nothing else."""


@dataclass(frozen=True)
class Makers:
    """The last two arguments of each are the variant, and whether it is to be seen from far."""

    floor: Callable[[int, bool], Piece]
    ground: Callable[[int, bool], Piece]
    face: Callable[[str, int, bool], Piece]
    """Given one of `FACE_ENDS`. It stands on the cell's south edge."""
    cap: Callable[[str, int, bool], Piece]
    """Given one of `cap_shapes()`."""
    pillar: Colour
    """Of the corner that an artist is given to edit."""
    whole_cap: str = "11111111"
    """The shape that looks best when every cell has it."""


def makers_of(kit: str, style: Style) -> Makers:
    makers: Makers = importlib.import_module(kit_module(kit)).makers(style)
    return makers
