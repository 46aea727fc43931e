"""Halos and particles: light that is added to the picture."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import cos, sin, sqrt, tau

import numpy as np
from panda3d.core import BoundingSphere, ColorBlendAttrib, NodePath

from nightcat.desktop.renderer.geometry import Floats, float_format, make_node, never_cull
from nightcat.desktop.renderer.programs import Shape as Shape
from nightcat.desktop.renderer.programs import program
from nightcat_maze.rng import Rng

Vector = tuple[float, float, float]
COLUMNS = {"vertex": 3, "corner": 2, "tint": 4, "flight": 4, "form": 4}
LAYOUT = float_format(COLUMNS)
CORNERS = ((-1, -1), (1, -1), (1, 1), (-1, 1))
QUAD = np.array([0, 1, 2, 0, 2, 3])
SCREEN_BLEND = ColorBlendAttrib.make(
    ColorBlendAttrib.M_add, ColorBlendAttrib.O_one_minus_fbuffer_color, ColorBlendAttrib.O_one
)
BEAM_HEIGHT = 6
"""In radii, as `sprite.vert` draws it."""


@dataclass(frozen=True)
class Sprite:
    colour: Sequence[float]
    """As shown, not linear."""
    radius: float
    place: Vector = (0, 0, 0)
    shape: Shape = Shape.GLOW
    flicker: float = 0
    """1 follows the nearest candle."""
    life: float = 0
    """Seconds. 0 is steady; anything else is born again and again, unless it is in a burst."""
    phase: float = 0
    flight: Vector = (0, 0, 0)
    wander: float = 0


def add_sprites(
    parent: NodePath, sprites: Sequence[Sprite], born: float | None = None, *, fogged: bool = True
) -> NodePath:
    """One draw call. With `born`, a time on the night's clock, they live once, as a burst."""
    table = sprite_table(sprites)
    drawn = add_sprite_table(parent, table, born, fogged=fogged)
    # The shader moves the vertices, so the bounds that Panda3D would find are too small.
    middle = table[:, :3].mean(axis=0)
    spread = float(np.linalg.norm(table[:, :3] - middle, axis=1).max())
    drawn.node().set_bounds(BoundingSphere(tuple(middle), spread + max(map(_extent, sprites))))
    return drawn


def sprite_table(sprites: Sequence[Sprite]) -> Floats:
    rows = [
        (*s.place, *corner, *s.colour, s.flicker, *s.flight, s.wander, *form)
        for s in sprites
        for form in [(s.radius, s.life, s.phase, s.shape)]
        for corner in CORNERS
    ]
    return np.array(rows, dtype=np.float32).reshape(-1, sum(COLUMNS.values()))


def add_sprite_table(
    parent: NodePath, table: Floats, born: float | None = None, *, fogged: bool = True
) -> NodePath:
    indices = (np.arange(0, len(table), len(CORNERS))[:, None] + QUAD).astype(np.uint32)
    node = make_node("sprites", LAYOUT, table, indices)
    never_cull(node)
    drawn = parent.attach_new_node(node)
    drawn.set_shader(program("sprite", "sprite"))
    drawn.set_shader_input("born", (born or 0, born is not None, not fogged, 0))
    drawn.set_attrib(SCREEN_BLEND)
    drawn.set_depth_write(False)
    drawn.set_two_sided(True)
    drawn.set_bin("fixed", 0)
    return drawn


def _extent(sprite: Sprite) -> float:
    size = sprite.radius * (BEAM_HEIGHT if sprite.shape == Shape.BEAM else 1)
    return size + sprite.wander + max(map(abs, sprite.flight))


def shown(linear: Sequence[float], strength: float = 1.0) -> Vector:
    """A style's colour, for a sprite."""
    red, green, blue = (strength * channel ** (1 / 1.6) for channel in linear)
    return red, green, blue


def spray(rng: Rng, reach: float, lift: float) -> Vector:
    """A flight outward in any direction, and up."""
    angle, distance = rng.between(0, tau), reach * sqrt(rng.between(0.15, 1))
    return cos(angle) * distance, sin(angle) * distance, lift * rng.between(0.2, 1)
