"""A candle shrine. Its back, at +Y, stands against a wall."""

from typing import NamedTuple

import numpy as np

from nightcat_blend.modelling.carving import arc, slab, symmetric
from nightcat_blend.modelling.finishing import fit_to_size, ground_with_occlusion
from nightcat_blend.modelling.mesh import Mesh, join, smoothstep
from nightcat_blend.modelling.objects import BLACK, add_empty, add_object, material
from nightcat_blend.modelling.shapes import ellipsoid, lathe, loft, sweep
from nightcat_blend.style.props import ShrineStyle
from nightcat_blend.style.section import Style
from nightcat_maze.rng import Rng


class Candle(NamedTuple):
    x: float
    y: float
    radius: float
    height: float
    lean: float


CANDLES = (
    Candle(-0.02, 0.2, 0.135, 0.7, 2),
    Candle(-0.28, 0.17, 0.115, 0.48, -5),
    Candle(0.26, 0.17, 0.12, 0.36, 5),
    Candle(-0.44, 0.04, 0.08, 0.2, -8),
    Candle(0.45, 0.08, 0.07, 0.15, 9),
)
PLINTH_HEIGHT = 0.16
WICK = 0.06
FLAME = [(0, 0), (0.19, 0.08), (0.27, 0.24), (0.22, 0.44), (0.11, 0.72), (0, 1)]
WAX_GLOW = (0.1, 0.11, 0.09)
"""Wax lets its own flame's light through."""


def build(style: Style, variant: int) -> None:
    look = style.of(ShrineStyle)
    bones = [_bone().turned(z=27).moved(z=0.05), _bone().turned(z=-27).moved(z=0.085)]
    crossed = join(bones).turned(x=22).scaled(0.9).moved(y=-0.21, z=0.04).painted(look.bones)
    stone = add_object("Plinth", _plinth(look), material("Stone"))
    wax = join([*(_placed(_candle(each, look), each) for each in CANDLES), _puddle(look), crossed])
    candles = add_object("Candles and bones", wax, material("Wax", roughness=0.5, glow=WAX_GLOW))
    ground_with_occlusion([stone, candles], distance=0.16, strength=0.65)
    flames = join(_placed(_flame(each, look), each) for each in CANDLES)
    add_object("Flames", flames, material("Flame", glow=(1, 1, 1)))
    add_empty("glow", (0, 0.12, 0.85))
    fit_to_size(look.size)


def _placed(mesh: Mesh, candle: Candle) -> Mesh:
    return mesh.turned(y=candle.lean).moved(candle.x, candle.y, PLINTH_HEIGHT - 0.01)


def _plinth(look: ShrineStyle) -> Mesh:
    half = np.vstack([arc((0.4, 0.1), 0.22, -90, 0, 4), arc((0.55, 0.3), 0.07, 0, 90, 3)])
    step = slab(symmetric(half), PLINTH_HEIGHT, 0.04).turned(x=-90)
    return step.moved(z=PLINTH_HEIGHT / 2).painted(look.stone)


def _puddle(look: ShrineStyle) -> Mesh:
    angles = np.arange(24) * 2 * np.pi / 24
    spread = 1 + 0.13 * np.sin(5 * angles + 1) + 0.07 * np.sin(8 * angles)
    edge = np.column_stack([0.47 * np.cos(angles), 0.19 * np.sin(angles), 0 * angles])
    edge *= spread[:, None]
    rings = [edge * reach + (0, 0, up) for reach, up in [(1, 0), (0.93, 0.035), (0, 0.06)]]
    return loft(rings, capped=False).moved(y=0.13, z=PLINTH_HEIGHT).painted(look.wax)


def _candle(candle: Candle, look: ShrineStyle) -> Mesh:
    """A stick with a molten collar, a dished top, and drips."""
    radius, top = candle.radius, candle.height
    profile = [(1.15, 0), (0.95, top * 0.3), (0.93, top - 0.08), (1.1, top - 0.05)]
    profile += [(1.05, top - 0.01), (0.8, top), (0, top - 0.03)]
    parts = [lathe(np.array(profile) * (radius, 1), 10, capped=False)]
    rng = Rng("drips", candle.x)
    for around in (-150, -85, -20) if top > 0.3 else (-100,):
        length = top * rng.between(0.3, 0.62)
        heights = top - 0.03 - length * np.array([1, 0.96, 0.82, 0.55, 0])
        path = np.column_stack([np.full(5, radius * 0.95), np.zeros(5), heights])
        drip = sweep(path, radius * np.array([0, 0.24, 0.3, 0.19, 0.24]), 5)
        parts.append(drip.turned(z=around + rng.between(-12, 12)))
    stick = join(parts)
    below_flame = top - stick.points[:, 2]
    shaded = np.array(look.wax) * (0.8, 0.66, 0.6)
    return stick.painted(look.wax).painted(shaded, smoothstep(0.05, 0.5, below_flame))


def _flame(candle: Candle, look: ShrineStyle) -> Mesh:
    flame = lathe(FLAME, 8)
    up = flame.points[:, 2]
    orange = np.array(look.flame) * 0.65 + np.array(look.flame_core) * 0.35
    flame = flame.painted(look.flame_core).painted(orange, smoothstep(0.1, 0.42, up))
    flame = flame.painted(look.flame, smoothstep(0.3, 0.7, up))
    flame = flame.bent(lambda points: points + np.outer(up**3, (0.1, 0, 0)))
    wick = lathe([(0.018, -0.03), (0.014, WICK + 0.02)], 4, capped=False).painted(BLACK)
    return join([wick, flame.scaled(0.1 + candle.radius * 2.3).moved(z=WICK)]).moved(
        z=candle.height
    )


def _bone() -> Mesh:
    shaft = lathe([(0.042, -0.24), (0.028, -0.12), (0.028, 0.12), (0.042, 0.24)], 6, capped=False)
    knuckles = [ellipsoid(0.05, 6).moved(x, y) for x in (-0.25, 0.25) for y in (-0.036, 0.036)]
    return join([shaft.turned(y=90), *knuckles])
