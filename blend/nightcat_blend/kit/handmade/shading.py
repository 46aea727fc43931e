"""Readies a floor's colours for the game's light, which is flat and strong."""

import numpy as np

from nightcat_blend.kit.handmade.triangles import Triangles
from nightcat_blend.modelling.mesh import Array, smoothstep

JOINT_DEPTHS = (0.01, 0.025)
JOINT_DARKNESS = 0.7
PALEST = 0.12
"""In luminance. A paler one is a blank glare under the lantern."""
DIMMING = 0.6
"""It is brought this share of the way to that, so that snow is still the whitest."""
LUMINANCE = np.array([0.21, 0.72, 0.07])


def with_shaded_joints(floor: Triangles, notes: list[str]) -> Triangles:
    """Darker below height 0, as the generated stones are."""
    sunk = smoothstep(*JOINT_DEPTHS, -floor.corners[..., 2])
    if sunk[floor.areas[:, 2] > 0].any():
        notes.append("Shaded its joints.")
    return floor.shaded(1 - JOINT_DARKNESS * sunk)


def dimmed(shape: Triangles, colour: Array, notes: list[str]) -> tuple[Triangles, Array]:
    """The shape, and its mean colour."""
    shade = round((PALEST / max(float(colour @ LUMINANCE), PALEST)) ** DIMMING, 2)
    if shade < 1:
        notes.append(f"Dimmed it to {shade:.0%}, so that figures and lights stand out on it.")
    return shape.shaded(shade), colour * shade
