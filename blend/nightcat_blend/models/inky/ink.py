"""The ink that runs down Inky as its hair, and gathers under it as a puddle."""

import numpy as np

from nightcat_blend.modelling.mesh import Mesh, smoothstep
from nightcat_blend.modelling.objects import decimated, fused
from nightcat_blend.modelling.polar import polar, round_trip
from nightcat_blend.modelling.shapes import loft
from nightcat_blend.modelling.skeleton import SIDES, chain
from nightcat_blend.modelling.skinning import Piece, combined, flexible, following, rigid
from nightcat_blend.models.inky.body import HEAD_RADIUS, bulbed, on_head
from nightcat_blend.style.ghost_maze import InkyStyle

HAIR_TRIANGLES = 2000
PUDDLE_DEPTH = 0.05
# Paths of x, y, z and radius. The lock is the left one.
LOCK = np.array(
    [
        (0.3, -0.1, 1.32, 0.14),
        (0.56, -0.16, 1.22, 0.13),
        (0.68, -0.26, 1.06, 0.085),
        (0.74, -0.34, 0.9, 0.07),
    ]
)
PIGTAIL = [
    (0, 0.1, 1.28, 0.2),
    (0.02, 0.42, 1.26, 0.15),
    (0.24, 0.62, 1.1, 0.11),
    (0.54, 0.62, 0.96, 0.07),
    (0.74, 0.52, 0.84, 0.07),
]
"""Ink that runs from its hair down its back."""
DRIPS = 11
CAP = [(1, -0.03), (1.01, 0.04), (0.93, 0.085), (0.7, 0.09), (0.36, 0.09), (0, 0.09)]
"""The share of the way from crown to hem, and height above the scalp."""

_LOCKS = {
    s: chain([f"lock.1.{s}", f"lock.2.{s}"], "head", LOCK[1:, :3] * (x, 1, 1))
    for s, x in SIDES.items()
}
BONES = [bone for lock in _LOCKS.values() for bone in lock]


def ink(look: InkyStyle) -> Piece:
    pieces = [rigid(_hair(), "head")]
    for side, sign in SIDES.items():
        lock = bulbed(LOCK * (sign, 1, 1, 1), 0.125)
        rooted = smoothstep(0.68, 0.5, np.abs(lock.points[:, 0]))
        pieces.append(flexible(lock, _LOCKS[side], 0.12).pulled("head", rooted))
    pigtail = bulbed(np.array(PIGTAIL), 0.13)
    rooted = smoothstep(0.55, 0.2, pigtail.points[:, 1])
    pieces.append(rigid(pigtail, "back").pulled("head", rooted))
    blockout = combined(pieces)
    hair = decimated(fused(blockout.mesh, voxel=0.022, smoothing=4), HAIR_TRIANGLES)
    weighted = following(hair.painted(look.ink), blockout, relax=2)
    return combined([weighted, rigid(_puddle(look), "root")])


def _hair() -> Mesh:
    """A cap with a thick edge that runs down in drips, and is shortest over the face."""
    angles = round_trip(DRIPS * 6) - np.pi / 2
    from_front = angles + np.pi / 2
    drip = np.abs(np.cos(from_front * DRIPS / 2)) ** 0.8
    hem = np.radians(50 + 34 * np.sin(from_front / 2) ** 2 + 13 * drip)
    rings = [polar(angles, 0)]
    for share, lift in CAP:
        down = share * (hem if share > 0.8 else (hem + hem.mean()) / 2)
        radius = HEAD_RADIUS + lift
        rings.append(polar(angles, radius * np.sin(down), radius * np.cos(down)))
    return on_head(loft(rings))


def _puddle(look: InkyStyle) -> Mesh:
    angles = round_trip(56)
    lobes = 0.07 * np.sin(5 * angles + 3.6) + 0.045 * np.sin(8 * angles)
    edge = 1.3 + 0.1 * np.cos(2 * angles) + lobes
    rows = [(1, 0), (0.99, 0.035), (0.94, PUDDLE_DEPTH), (0, PUDDLE_DEPTH)]
    puddle = loft([polar(angles, edge * reach, z) for reach, z in rows], capped=False)
    at_edge = smoothstep(PUDDLE_DEPTH, 0.03, puddle.points[:, 2])
    deep = np.array(look.ink) * 0.08
    return puddle.painted(deep).painted(look.ink, 0.8 * at_edge)
