"""The blood gate: a wreath of dark yarn over a nest, and the portal that swallows the wreath."""

from math import radians
from typing import Any

import numpy as np

from nightcat_blend.modelling.embers import ember
from nightcat_blend.modelling.finishing import fit_to_size, ground_with_occlusion
from nightcat_blend.modelling.mesh import Mesh, join, smoothstep
from nightcat_blend.modelling.objects import add_empty, add_object, material
from nightcat_blend.modelling.polar import from_axis, polar, round_trip
from nightcat_blend.modelling.shapes import ellipsoid, lathe, sweep
from nightcat_blend.style.props import GateStyle
from nightcat_blend.style.section import Colour, Style

HOOP_RADIUS = 0.98
HOOP_THICKNESS = 0.21
HOOP_CENTRE = (0, 0.45, 1.36)
"""North of the middle, so that a ghost on the gate stands in front of it."""
HOOP_TILT = 58
"""Degrees up from flat: leaning back shows the high camera a full circle."""
SWIRL_ARMS = 5
PLIES, PLY_THICKNESS = 3, 0.095
WEB_PEGS, WEB_STEP = 11, 4
"""The web is one thread, which goes on by so many of the pegs each time that it crosses."""
WHITE, BLACK = (1, 1, 1), (0, 0, 0)


def build(style: Style, variant: int) -> None:
    look = style.of(GateStyle)
    glow, wool = ember("Glow", WHITE), material("Yarn", roughness=0.9)
    upright = [
        _turning("Portal", join([_hoop(look), _core(), _swirl(look)]), glow, -look.spin),
        _turning("Wreath", _wreath(look), wool, look.spin * 0.6),
    ]
    for part in upright:
        part.location = HOOP_CENTRE
        part.rotation_euler.x = radians(HOOP_TILT)
    outer = _turning("Outer yarn", _outer_yarn(look), wool, look.spin * 0.5)
    inner = _turning("Inner yarn", _inner_yarn(look), wool, -look.spin)
    ground_with_occlusion([outer, inner], distance=0.15, strength=0.5)
    add_empty("glow", HOOP_CENTRE)
    fit_to_size(look.size)


def _turning(name: str, mesh: Mesh, surface: Any, spin: float) -> Any:
    part = add_object(name, mesh, surface)
    part["spin"] = spin
    return part


def _hoop(look: GateStyle) -> Mesh:
    hoop = sweep(polar(round_trip(40), HOOP_RADIUS), HOOP_THICKNESS, 12, closed=True)
    outward = (from_axis(hoop) - HOOP_RADIUS) / HOOP_THICKNESS
    hoop = hoop.painted(look.colour).painted(look.core, smoothstep(-0.1, -1, outward))
    return hoop.painted(np.array(look.colour) * 0.45, smoothstep(0.4, 1, outward))


def _core() -> Mesh:
    return lathe([(0, -0.04), (HOOP_RADIUS, -0.03), (HOOP_RADIUS, 0), (0, 0.01)], 22).painted(BLACK)


def _swirl(look: GateStyle) -> Mesh:
    """Wisps that are drawn in from the hoop, and die before the middle."""
    along = np.linspace(0, 1, 14)
    path = polar(along * 1.9, HOOP_RADIUS * (0.85 - 0.42 * along**0.9), 0.02)
    arm = sweep(path, 0.055 * np.sin(np.pi * (0.2 + 0.8 * along)), 4)
    inward = smoothstep(0.8, 0.42, from_axis(arm))
    arm = arm.painted(np.array(look.colour) * 0.4).painted(BLACK, inward)
    return join(arm.turned(z=360 * n / SWIRL_ARMS) for n in range(SWIRL_ARMS))


def _strand(
    radius: float, coil: float, twists: int, phase: float, thickness: float, colour: Colour
) -> Mesh:
    """A strand that winds round a circle of `radius`, `coil` away from it."""
    angles = round_trip(twists * 10)
    twist = angles * twists + phase
    path = polar(angles, radius + coil * np.cos(twist), coil * np.sin(twist))
    return sweep(path, thickness, 5, closed=True).painted(colour)


def _dull(look: GateStyle) -> Colour:
    """Bright red is kept for the open gate."""
    red, green, blue = 0.3 * np.array(look.yarn) + 0.7 * np.array(look.dark_yarn)
    return red, green, blue


def _wreath(look: GateStyle) -> Mesh:
    """It fits inside the hoop, and its web lies behind the core."""
    dyes = (_dull(look), look.dark_yarn, look.dark_yarn)
    plies = [
        _strand(HOOP_RADIUS, PLY_THICKNESS, 6, phase, PLY_THICKNESS, dye)
        for phase, dye in zip(round_trip(PLIES), dyes, strict=True)
    ]
    pegs = polar(round_trip(WEB_PEGS), HOOP_RADIUS, -0.08)
    threads = zip(pegs, np.roll(pegs, WEB_STEP, axis=0), strict=True)
    return join([*plies, *(sweep(ends, 0.034, 5).painted(_dull(look)) for ends in threads)])


def _rope(radius: float, thickness: float, twists: int, look: GateStyle) -> Mesh:
    plies = [(0, _dull(look)), (np.pi, look.dark_yarn)]
    rope = join(_strand(radius, thickness * 0.8, twists, at, thickness, dye) for at, dye in plies)
    return rope.moved(z=thickness * 1.8)


def _ball(radius: float, look: GateStyle) -> Mesh:
    """A ball of yarn: two bands of windings across a dark core."""
    band = join(
        sweep(polar(round_trip(10), np.sqrt(1 - level**2), level), 0.17, 4, closed=True)
        for level in (-0.36, 0, 0.36)
    ).painted(_dull(look))
    core = ellipsoid(0.92, 8).painted(look.dark_yarn)
    wound = join([core, band.scaled(0.9).turned(x=70), band.turned(x=20, y=55)])
    return wound.scaled(radius).moved(z=radius * 1.15)


def _outer_yarn(look: GateStyle) -> Mesh:
    balls = [_ball(0.2, look).moved(x=1.05).turned(z=-35), _ball(0.16, look).moved(x=-1.08)]
    return join([_rope(1.19, 0.062, 11, look), *balls])


def _inner_yarn(look: GateStyle) -> Mesh:
    angles = round_trip(36)
    loose = [
        sweep(polar(angles, radius + 0.05 * np.sin(3 * angles + radius * 9), 0.04), 0.036, 5,
              closed=True).painted(colour)
        for radius, colour in [(0.54, _dull(look)), (0.36, look.dark_yarn)]
    ]  # fmt: skip
    return join([_rope(0.78, 0.048, 6, look), *loose])
