"""The black holes: a glaring black eye in a whirl of arms. Large, small, or locked in ice."""

import numpy as np

from nightcat_blend.modelling.decals import patch, stroke
from nightcat_blend.modelling.embers import ember
from nightcat_blend.modelling.facets import glinting
from nightcat_blend.modelling.finishing import fit_to_size
from nightcat_blend.modelling.mesh import Mesh, join, smoothstep
from nightcat_blend.modelling.objects import BLACK, add_object
from nightcat_blend.modelling.polar import around, from_axis, hoop, polar
from nightcat_blend.modelling.shapes import ellipsoid, lathe, spline, sweep
from nightcat_blend.style.maze_escape import (
    FrozenHoleStyle,
    HoleStyle,
    LargeHoleStyle,
    SmallHoleStyle,
)
from nightcat_blend.style.section import Style

VOID_RADIUS = 0.46
DISC_HEIGHT = 0.14
WIND = 2.1
"""Radians from an arm's root to its tip. It winds the way that it spins, so it seems to suck in."""
GLARE = [(0.05, -0.02), (0.1, -0.12), (0.22, -0.13), (0.31, -0.03), (0.32, 0.15), (0.18, 0.07)]
SHUT_EYE = [(0.08, 0.02), (0.13, -0.06), (0.24, -0.06), (0.3, 0.03)]
ICICLE = [(0.1, 0), (0.15, 0.3), (0, 0.62)]
ICICLES = 6


def build(style: Style, variant: int) -> None:
    kinds: list[type[HoleStyle]] = [LargeHoleStyle, SmallHoleStyle, FrozenHoleStyle]
    look = style.of(kinds[variant])
    glow = ember("Hole", (1, 1, 1))
    still = [_void(look)]
    if isinstance(look, FrozenHoleStyle):
        still += [_eyes(stroke(spline(SHUT_EYE, 7), 0.04), look), _icicles(look)]
    else:
        still.append(_eyes(patch(GLARE), look))
    add_object("Void", join(still), glow)
    add_object("Arms", _arms(look), glow)["spin"] = look.spin
    add_object("Dust", _dust(look), glow)["spin"] = look.spin * 0.55
    fit_to_size(look.size)


def _void(look: HoleStyle) -> Mesh:
    """A black pit with a hot lip, on a dark disc that sets the arms off from any floor."""
    pit = lathe([(VOID_RADIUS, 0.1), (VOID_RADIUS, 0.22), (0, 0.22)], 28, capped=False)
    pit = pit.painted(BLACK)
    lip = hoop(VOID_RADIUS, 0.035, 32).moved(z=0.22).painted(look.hot).painted(look.eyes, 0.3)
    disc = lathe([(0.86, 0), (0.88, 0.06), (0.66, 0.09), (VOID_RADIUS, 0.12)], 28, capped=False)
    near = smoothstep(0.88, VOID_RADIUS, from_axis(disc))
    return join([pit, lip, disc.painted(BLACK).painted(np.array(look.swirl) * 0.1, near)])


def _eyes(right: Mesh, look: HoleStyle) -> Mesh:
    return join([right, right.mirrored()]).turned(x=-90).moved(z=0.24).painted(look.eyes)


def _streak(start: float, end: float, wind: float, width: float) -> Mesh:
    along = np.linspace(0, 1, 18)
    path = polar(along * wind, start + (end - start) * along**1.15)
    swell = np.sin(np.pi * along**0.6)
    return sweep(path, width * swell, 6).scaled((1, 1, 0.5)).moved(z=DISC_HEIGHT)


def _arms(look: HoleStyle) -> Mesh:
    arm = _streak(VOID_RADIUS - 0.04, 1.04, WIND, 0.2 / np.sqrt(look.arms))
    out = from_axis(arm)
    arm = arm.painted(look.hot).painted(look.swirl, smoothstep(0.45, 0.72, out))
    return around(arm, look.arms)


def _dust(look: HoleStyle) -> Mesh:
    """Wisps and crumbs on their way in, which turn slower than the arms."""
    wisp = _streak(0.8, 0.98, 0.8, 0.022).moved(z=-0.03).painted(np.array(look.swirl) * 0.6)
    crumb = ellipsoid(0.035, 4).moved(0.95, 0, 0.2).painted(look.hot)
    return around(join([wisp, crumb]), look.arms + 1)


def _icicles(look: HoleStyle) -> Mesh:
    """They make a snowflake of it, so that it is not told from the others by colour alone."""
    crystal = lathe(ICICLE, 5).painted(look.hot)
    long = crystal.turned(y=72).moved(0.5, 0, 0.17)
    short = crystal.scaled(0.68).turned(y=58).moved(0.52, 0, 0.17).turned(z=180 / ICICLES)
    return glinting(around(join([long, short]), ICICLES), look.swirl, light=(-0.85, 0.2, 0.45))
