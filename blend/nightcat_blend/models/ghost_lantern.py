"""The ghost's lantern. It is drawn hanging from the origin, then put in the ghost's hand."""

import numpy as np

from nightcat_blend.modelling.mesh import Mesh, join, smoothstep
from nightcat_blend.modelling.shapes import lathe, spline, sweep
from nightcat_blend.modelling.skeleton import Bone
from nightcat_blend.modelling.skinning import Piece, rigid
from nightcat_blend.models.ghost_body import HAND
from nightcat_blend.style.characters import Ghost

FLAME_HEIGHT = -0.43
BARS = 4
RING_RADIUS = 0.095
# Radius and height. The roof is narrower than the glass, which it would hide from above.
GLASS = [(0.1, -0.59), (0.17, -0.52), (0.19, FLAME_HEIGHT), (0.16, -0.33), (0.09, -0.27)]
ROOF = [(0.1, -0.3), (0.135, -0.295), (0.135, -0.27), (0.08, -0.235), (0.04, -0.2), (0.035, -0.17)]
FOOT = [(0.125, -0.64), (0.14, -0.625), (0.11, -0.6), (0.125, -0.575), (0.1, -0.56)]
EMBER = (1, 0.42, 0.16)
"""Multiplies the flame's colour where the glass is farthest from it."""


def bones(look: Ghost) -> list[Bone]:
    drop = np.array([0, 0, FLAME_HEIGHT * look.lantern_size])
    return [
        Bone.at("lantern", "arm.L", HAND, drop),
        Bone.at("flame", "lantern", HAND + drop, (0, 0, 0.1)),
    ]


def frame(look: Ghost) -> Piece:
    turn = np.linspace(0, 2 * np.pi, 14, endpoint=False)
    circle = np.column_stack([0 * turn, np.cos(turn), np.sin(turn) - 1]) * RING_RADIUS
    bar = sweep(np.insert(spline(GLASS, 7), 1, 0, axis=1), 0.015, 5)
    bars = [bar.turned(z=(n + 0.5) * 360 / BARS) for n in range(BARS)]
    metal = join([sweep(circle, 0.02, 6, closed=True), lathe(ROOF, 12), lathe(FOOT, 12), *bars])
    return _held(metal.painted(look.lantern), look)


def glass(look: Ghost) -> Piece:
    globe = lathe(spline(GLASS, 9), 16, capped=False)
    from_flame = np.abs(globe.points[:, 2] - FLAME_HEIGHT)
    return _held(globe.painted(EMBER, smoothstep(0.03, 0.2, from_flame)), look)


def _held(mesh: Mesh, look: Ghost) -> Piece:
    return rigid(mesh.scaled(look.lantern_size).moved(*HAND), "lantern")
