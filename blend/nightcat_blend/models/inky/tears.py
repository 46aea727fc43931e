"""The drops that spring from Inky's eyes, and the rings that they make in its puddle."""

import numpy as np

from nightcat_blend.modelling.polar import hoop
from nightcat_blend.modelling.shapes import lathe, spline
from nightcat_blend.modelling.skeleton import SIDES, Bone
from nightcat_blend.modelling.skinning import Piece, combined, rigid
from nightcat_blend.models.inky.ink import PUDDLE_DEPTH

DROPS = 3
"""From each eye."""
DROP = [(0, -0.1), (0.065, -0.075), (0.092, -0.01), (0.06, 0.08), (0, 0.19)]
DROP_LEAN = 55
"""Degrees back, or from above a drop would be a dot."""
# On the left.
DUCT = np.array([0.42, -0.6, 1.3])
SPLASH = np.array([1.02, -0.52, PUDDLE_DEPTH + 0.005])
RIPPLE_RADIUS = 0.2

_STARTS = {
    f"drop.{n + 1}.{side}": DUCT * (sign, 1, 1)
    for side, sign in SIDES.items()
    for n in range(DROPS)
}
_RIPPLES = {f"ripple.{side}": SPLASH * (sign, 1, 1) for side, sign in SIDES.items()}
BONES = [Bone.at(name, "root", at, (0, 0, 0.1)) for name, at in (_STARTS | _RIPPLES).items()]


def tears() -> Piece:
    drop, ring = lathe(spline(DROP, 8), 10).turned(x=-DROP_LEAN), hoop(RIPPLE_RADIUS, 0.022, 20, 4)
    drops = [rigid(drop.moved(*at), name) for name, at in _STARTS.items()]
    return combined([*drops, *(rigid(ring.moved(*at), name) for name, at in _RIPPLES.items())])
