"""The ghost's lantern. It hangs from a crook, high enough to show whichever way the ghost faces."""

import numpy as np

from nightcat_blend.modelling.mesh import Mesh, join, smoothstep
from nightcat_blend.modelling.shapes import lathe, spline, sweep
from nightcat_blend.modelling.skeleton import Bone
from nightcat_blend.modelling.skinning import Piece, combined, rigid
from nightcat_blend.models.ghost.body import HAND
from nightcat_blend.style.characters import Ghost

# The crook, from the hand. It bends back over the shoulder: held out to the side, the lantern
# would swing through walls.
CROOK = [
    (-0.04, 0, -0.24),
    (0, 0, 0),
    (0.06, 0, 0.45),
    (0.07, 0.02, 0.92),
    (0.02, 0.1, 1.17),
    (-0.09, 0.21, 1.23),
    (-0.17, 0.29, 1.17),
    (-0.22, 0.34, 1.21),
]
HOOK = HAND + np.array([-0.17, 0.29, 1.2])
# The lantern is drawn hanging from the origin.
FLAME_HEIGHT = -0.37
BARS = 4
RING_RADIUS = 0.06
# Radius and height. The roof is narrower than the glass, which it would hide from above.
GLASS = [(0.1, -0.53), (0.17, -0.465), (0.195, FLAME_HEIGHT), (0.165, -0.27), (0.09, -0.21)]
ROOF = [
    (0.1, -0.24),
    (0.125, -0.235),
    (0.125, -0.21),
    (0.07, -0.175),
    (0.035, -0.14),
    (0.03, -0.11),
]
FOOT = [(0.115, -0.58), (0.13, -0.565), (0.1, -0.54), (0.12, -0.52), (0.1, -0.5)]
EMBER = (0.7, 0.28, 0.1)
"""Multiplies the flame's colour where the glass is farthest from it."""


def bones(look: Ghost) -> list[Bone]:
    drop = np.array([0, 0, FLAME_HEIGHT * look.lantern_size])
    return [
        Bone.at("crook", "arm.L", HAND, (0, 0, 0.9)),
        Bone.at("lantern", "crook", HOOK, drop),
        Bone.at("flame", "lantern", HOOK + drop, (0, 0, 0.1)),
    ]


def frame(look: Ghost) -> Piece:
    turn = np.linspace(0, 2 * np.pi, 14, endpoint=False)
    circle = np.column_stack([0 * turn, np.cos(turn), np.sin(turn) - 1]) * RING_RADIUS
    bar = sweep(np.insert(spline(GLASS, 7), 1, 0, axis=1), 0.013, 5)
    bars = [bar.turned(z=(n + 0.5) * 360 / BARS) for n in range(BARS)]
    metal = join([sweep(circle, 0.015, 6, closed=True), lathe(ROOF, 12), lathe(FOOT, 12), *bars])
    return combined([_held(metal.painted(look.lantern), look), _crook(look)])


def glass(look: Ghost) -> Piece:
    globe = lathe(spline(GLASS, 9), 16, capped=False)
    # The hot band is set high, because that is the part which the game's camera sees.
    from_flame = np.abs(globe.points[:, 2] - FLAME_HEIGHT - 0.05)
    return _held(globe.painted(EMBER, smoothstep(0.04, 0.2, from_flame)), look)


def _crook(look: Ghost) -> Piece:
    path = HAND + spline(CROOK, 22)
    return rigid(sweep(path, np.linspace(0.042, 0.026, len(path)), 7).painted(look.crook), "crook")


def _held(mesh: Mesh, look: Ghost) -> Piece:
    return rigid(mesh.scaled(look.lantern_size).moved(*HOOK), "lantern")
