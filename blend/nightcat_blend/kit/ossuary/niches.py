"""What stands in a niche. Each is made on the middle of its sill, with the wall's face at Y = 0."""

from collections.abc import Callable

import numpy as np

from nightcat_blend.kit.ossuary.remains import CHIN, HOLLOW, flat, flat_bone, shaded, skull, web
from nightcat_blend.modelling.carving import arc
from nightcat_blend.modelling.decals import oval, patch
from nightcat_blend.modelling.mesh import Array, Mesh, join
from nightcat_blend.modelling.shapes import lathe
from nightcat_blend.style.ossuary import OssuaryStyle
from nightcat_maze.rng import Rng

RADIUS = 0.48
RISE = 0.52
"""From the sill to where the arch springs."""
DEPTH = 0.3
SPLAY = (0.86, 0.97)
"""Its back is smaller, so that two niches do not meet inside a corner."""
SKULL_SIZE = 0.4
SKULL_LEAN = 20
"""Degrees back, which turns its face up to the camera."""
CANDLE_HEIGHT = 0.22


def exhibit(style: OssuaryStyle, kind: str, rng: Rng, far: bool) -> list[Mesh]:
    if far:
        return _from_far(style, kind)
    if kind in OBJECTS:
        return [OBJECTS[kind](style)]
    head = skull(style.bone, 10, cat=kind == "cat", winks=kind == "wink")
    head = head.keeping(lambda corners: bool(corners[:, 1].min() < 0.2))
    head = head.turned(-SKULL_LEAN, rng.between(-12, 12)).moved(z=CHIN - 0.15)
    return [head.scaled(SKULL_SIZE).moved(y=0.2)]


def candlelight(style: OssuaryStyle, far: bool) -> Mesh:
    """A flame, and its glow on the back of the niche."""
    flame = lathe([(0.03, 0), (0.1, 0.1), (0, 0.36)], 5, capped=False).moved(y=0.05)
    if far:
        flame = flat(oval(0.11, 0.2, 4)).moved(0, -0.08, 0.12)
    flame = flame.moved(z=CANDLE_HEIGHT).painted(np.array(style.flame) * 0.6 + 0.05)
    halo = patch(opening(3 if far else 5) * SPLAY, rings=1).moved(y=-0.06 if far else DEPTH - 0.03)
    shades = [0.008] * (len(halo.points) - 1) + [0.14]
    return join([flame, halo.painted(np.outer(shades, style.flame))])


def opening(stones: int) -> Array:
    """A niche's outline, anticlockwise from the east end of its sill."""
    return np.vstack([[(RADIUS, 0)], arc((0, RISE), RADIUS, 0, 180, stones + 1), [(-RADIUS, 0)]])


def _from_far(style: OssuaryStyle, kind: str) -> list[Mesh]:
    """Only a skull is bold enough to show."""
    if kind in OBJECTS:
        return []
    head = flat([(0.45, -CHIN), (1, -0.2), (0.6, 0.8), (-0.6, 0.8), (-1, -0.2), (-0.45, -CHIN)])
    eyes = join(flat(oval(0.32, 0.36, 4)).moved(x, -0.05) for x in (-0.42, 0.42))
    face = [eyes.painted(np.array(style.bone) * HOLLOW), head.painted(np.array(style.bone) * 0.8)]
    return [join(face).moved(0, -0.2, CHIN).scaled(SKULL_SIZE)]


def _candle(style: OssuaryStyle) -> Mesh:
    stick = lathe([(0.17, 0), (0.14, CANDLE_HEIGHT), (0, CANDLE_HEIGHT)], 6, capped=False)
    return shaded(stick.moved(y=0.05), style.bone)


def _urn(style: OssuaryStyle) -> Mesh:
    profile = [(0.13, 0), (0.32, 0.3), (0.29, 0.48), (0.13, 0.6), (0.21, 0.7), (0, 0.78)]
    urn = lathe(profile, 8, capped=False).keeping(lambda corners: bool(corners[:, 1].min() < 0.1))
    return shaded(urn.scaled((1, 0.7, 1)).moved(y=0.1), style.urn)


def _stacked_bones(style: OssuaryStyle) -> Mesh:
    rows = ((0.84, 0, 0.17, 0.0), (0.7, 10, 0.52, 0.1))
    stack = (
        flat_bone(length, 0.115).turned(-SKULL_LEAN, tilt).moved(0, y + 0.03, z)
        for length, tilt, z, y in rows
    )
    return join(shaded(each, np.array(style.bone) * 0.75) for each in stack)


def _crossed_bones(style: OssuaryStyle) -> Mesh:
    one = flat_bone(0.88, 0.1)
    under = one.turned(y=50).painted(np.array(style.bone) * 0.6)
    over = one.turned(y=-50).moved(y=-0.03).painted(np.array(style.bone) * 0.85)
    return join([over, under]).turned(x=-SKULL_LEAN).moved(y=0.1, z=0.4)


def _web(style: OssuaryStyle) -> Mesh:
    anchors = [(-RADIUS, 0.05), (0, 0), (RADIUS, 0.25), (RADIUS, RISE), (0.15, RISE + RADIUS)]
    return web((-RADIUS, RISE + 0.1), anchors, 3, 0.032).moved(y=0.03).painted(style.web)


OBJECTS: dict[str, Callable[[OssuaryStyle], Mesh]] = {
    "bones": _crossed_bones,
    "stack": _stacked_bones,
    "web": _web,
    "candle": _candle,
    "urn": _urn,
}
"""Any other kind is a skull."""
