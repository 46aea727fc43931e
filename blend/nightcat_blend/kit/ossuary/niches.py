"""What stands in a niche. Each is made on the middle of its sill, with the wall's face at Y = 0."""

import numpy as np

from nightcat_blend.kit.ossuary.remains import CHIN, HOLLOW, flat, flat_bone, skull, web
from nightcat_blend.modelling.carving import arc
from nightcat_blend.modelling.decals import oval
from nightcat_blend.modelling.mesh import Array, Mesh, join
from nightcat_blend.modelling.shapes import lathe
from nightcat_blend.style.ossuary import OssuaryStyle
from nightcat_maze.rng import Rng

RADIUS = 0.48
RISE = 0.82
"""From the sill to where the arch springs."""
DEPTH = 0.3
SKULL_SIZE = 0.4
SKULL_LEAN = 20
"""Degrees back, which turns its face up to the camera."""
CANDLE_HEIGHT = 0.3


def exhibit(style: OssuaryStyle, kind: str, rng: Rng, far: bool) -> list[Mesh]:
    if kind == "bones":
        return [_crossed_bones(style)]
    if kind == "web":
        return [] if far else [_web(style)]
    if kind == "candle":
        stick = lathe([(0.17, 0), (0.14, CANDLE_HEIGHT), (0, CANDLE_HEIGHT)], 6, capped=False)
        return [] if far else [stick.moved(y=0.08).painted(style.bone)]
    head = (
        _flat_skull(style) if far else skull(style.bone, 10, cat=kind == "cat", winks=kind == "wink")
    )
    head = head.keeping(lambda corners: bool(corners[:, 1].min() < 0.2))
    head = head.turned(-SKULL_LEAN, rng.between(-12, 12)).moved(z=CHIN - 0.15)
    return [head.scaled(SKULL_SIZE).moved(y=0.2)]


def candlelight(style: OssuaryStyle) -> Mesh:
    """A flame, and its glow on the back of the niche."""
    flame = lathe([(0.03, 0), (0.12, 0.12), (0, 0.42)], 5, capped=False)
    flame = flame.moved(y=0.08, z=CANDLE_HEIGHT).painted(np.array(style.flame) * 0.8 + 0.2)
    edge = flat(opening(3) * (0.86, 0.97)).points
    fan = [(n, (n + 1) % len(edge), len(edge)) for n in range(len(edge))]
    halo = Mesh.of([*edge, (0, 0, CANDLE_HEIGHT + 0.1)], fan).moved(y=DEPTH - 0.02)
    return join([flame, halo.painted(np.outer([0.02] * len(edge) + [0.2], style.flame))])


def opening(stones: int) -> Array:
    """A niche's outline, anticlockwise from the east end of its sill."""
    return np.vstack([[(RADIUS, 0)], arc((0, RISE), RADIUS, 0, 180, stones + 1), [(-RADIUS, 0)]])


def _flat_skull(style: OssuaryStyle) -> Mesh:
    head = flat([(0.45, -CHIN), (1, -0.2), (0.6, 0.8), (-0.6, 0.8), (-1, -0.2), (-0.45, -CHIN)])
    eyes = join(flat(oval(0.32, 0.36, 4)).moved(x, -0.05) for x in (-0.42, 0.42))
    face = [eyes.painted(np.array(style.bone) * HOLLOW), head.painted(np.array(style.bone) * 0.8)]
    return join(face).moved(y=-0.4)


def _crossed_bones(style: OssuaryStyle) -> Mesh:
    one = flat_bone(0.92, 0.095)
    under = one.turned(y=50).painted(np.array(style.bone) * 0.6)
    over = one.turned(y=-50).moved(y=-0.03).painted(np.array(style.bone) * 0.85)
    return join([over, under]).turned(x=-SKULL_LEAN).moved(y=0.1, z=0.43)


def _web(style: OssuaryStyle) -> Mesh:
    anchors = [(-RADIUS, 0.05), (0, 0), (RADIUS, 0.25), (RADIUS, RISE), (0.15, RISE + RADIUS)]
    return web((-RADIUS, RISE + 0.1), anchors, 3, 0.034).moved(y=0.03).painted(style.web)
