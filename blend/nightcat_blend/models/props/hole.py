"""The black holes: a well that has come alive, in a whirl of kerbstones and ghostly flame."""

import numpy as np

from nightcat_blend.modelling.decals import oval, patch, stroke
from nightcat_blend.modelling.embers import ember
from nightcat_blend.modelling.facets import block, glinting
from nightcat_blend.modelling.finishing import fit_to_size
from nightcat_blend.modelling.mesh import Mesh, join, smoothstep
from nightcat_blend.modelling.objects import BLACK, add_object, material
from nightcat_blend.modelling.polar import around, from_axis, polar
from nightcat_blend.modelling.shapes import lathe, spline, sweep
from nightcat_blend.style.maze_escape import (
    FrozenHoleStyle,
    HoleStyle,
    LargeHoleStyle,
    SmallHoleStyle,
)
from nightcat_blend.style.section import Style

THROAT = [(0.88, 0), (0.74, 0.1), (0.56, 0.12), (0.48, 0.09), (0.4, 0.06), (0, 0.06)]
KERB_RADIUS, KERB_HEIGHT = 0.68, 0.2
WIND = 1.25
"""Radians from an arm's root to its tip. It winds the way that it spins, so it seems to suck in."""
GLARE = [(0.06, 0), (0.1, -0.11), (0.21, -0.15), (0.32, -0.09), (0.35, 0.04), (0.31, 0.15)]
SHUT_EYE = [(0.08, 0.02), (0.13, -0.06), (0.24, -0.06), (0.3, 0.03)]
ICICLE = [(0.1, 0), (0.15, 0.24), (0, 0.5)]
ICICLES = 6


def build(style: Style, variant: int) -> None:
    kinds: list[type[HoleStyle]] = [LargeHoleStyle, SmallHoleStyle, FrozenHoleStyle]
    look = style.of(kinds[variant])
    glow = ember("Hole", (1, 1, 1))
    if isinstance(look, FrozenHoleStyle):
        face = [_pair(stroke(spline(SHUT_EYE, 7), 0.04).painted(look.eyes)), _icicles(look)]
    else:
        slit = patch(oval(0.035, 0.085, 8)).moved(0.2, -0.01, -0.025).painted(BLACK)
        face = [_pair(join([slit, patch(GLARE).painted(look.eyes)]))]
    add_object("Void", join([*face, _throat(look)]), glow)
    add_object("Kerb", _kerb(look), material("Stone"))["spin"] = look.spin * 0.55
    add_object("Arms", _arms(look), glow)["spin"] = look.spin
    fit_to_size(look.size)


def _throat(look: HoleStyle) -> Mesh:
    """Black in the middle, and hot where it shows between the stones."""
    well = lathe(THROAT, 24, capped=False)
    out = from_axis(well)
    well = well.painted(BLACK).painted(np.array(look.swirl) * 0.2, smoothstep(0.4, 0.48, out))
    return well.painted(look.hot, smoothstep(0.48, 0.56, out)).painted(BLACK, out > 0.75)


def _pair(right_eye: Mesh) -> Mesh:
    return join([right_eye, right_eye.mirrored()]).turned(x=-90).moved(y=0.04, z=0.14)


def _kerb(look: HoleStyle) -> Mesh:
    """Each stone is tipping in, and is lit from below on that side."""
    count = look.arms + 4
    stone = block(0.29, 3.7 / count, KERB_HEIGHT, 0.03).turned(y=-16, z=-13)
    stone = stone.moved(KERB_RADIUS, 0, 0.12).painted(look.stone)
    return around(stone.painted(look.hot, 0.5 * smoothstep(0.64, 0.5, from_axis(stone))), count)


def _arms(look: HoleStyle) -> Mesh:
    along = np.linspace(0, 1, 12)
    path = polar(along * WIND, 0.7 + 0.38 * along**0.9)
    girth = 0.36 / np.sqrt(look.arms) * np.sin(np.pi * along**0.55)
    arm = sweep(path, girth, 6).scaled((1, 1, 0.5)).moved(z=0.08)
    out, swirl = from_axis(arm), np.array(look.swirl)
    arm = arm.painted(swirl * 0.25).painted(swirl, smoothstep(0.04, 0.14, arm.points[:, 2]))
    return around(arm.painted(look.hot, smoothstep(0.95, 1.1, out)), look.arms)


def _icicles(look: HoleStyle) -> Mesh:
    """They make a snowflake of it, so that it is not told from the others by colour alone."""
    crystal = lathe(ICICLE, 5).painted(look.hot)
    long = crystal.turned(y=72).moved(0.66, 0, 0.3)
    short = crystal.scaled(0.68).turned(y=58).moved(0.66, 0, 0.3).turned(z=180 / ICICLES)
    return glinting(around(join([long, short]), ICICLES), look.swirl, light=(-0.85, 0.2, 0.45))
