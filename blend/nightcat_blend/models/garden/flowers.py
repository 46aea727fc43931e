"""Two clumps of flowers: open moonflowers, and tulips."""

import numpy as np

from nightcat_blend.kit.garden.leaves import blossom, leaf
from nightcat_blend.modelling.finishing import fit_to_size
from nightcat_blend.modelling.mesh import Mesh, join, smoothstep
from nightcat_blend.modelling.objects import add_object, material
from nightcat_blend.modelling.polar import around, polar, round_trip
from nightcat_blend.modelling.shapes import lathe, loft
from nightcat_blend.style.garden import FlowersStyle
from nightcat_blend.style.section import Style

STEMS = ((0.8, 6, 90), (0.66, 30, 20), (0.6, 34, 150), (0.52, 40, 225), (0.5, 42, 305))
"""The length, lean and bearing of each."""


def build(style: Style, variant: int) -> None:
    look = style.of(FlowersStyle)
    head = _tulip(look) if variant else blossom(0.21, look.petals).moved(z=0.04)
    blade = leaf(0.55, np.array(look.leaves) * 0.35, look.leaves).moved(x=0.3)
    parts = [around(blade.turned(y=-8), 6), around(blade.scaled(0.85).turned(y=-35, z=30), 5)]
    for length, lean, bearing in STEMS:
        stem = lathe([(0.025, 0), (0.02, length)], 3, capped=False).painted(look.leaves)
        flower = join([stem, head.turned(y=-lean / 2).moved(z=length)])
        parts.append(flower.turned(y=lean, z=bearing))
    add_object("Flowers", join(parts), material("Flowers", roughness=0.9))
    fit_to_size(look.size)


def _tulip(look: FlowersStyle) -> Mesh:
    angles, points = round_trip(8), np.tile([0.24, 0.17], 4)
    bowl = [polar(angles, 0, -0.03), polar(angles, 0.13, 0.05)]
    cup = loft([*bowl, polar(angles, 0.1, points), polar(angles, 0, 0.1)])
    return cup.painted(np.outer(0.4 + smoothstep(0, 0.3, cup.points[:, 2]), look.other_petals))
