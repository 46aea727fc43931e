"""How the ghost moves. The body leads; head, arms, hem, curl and lantern each trail it."""

from functools import partial
from math import cos, sin, tau

from nightcat_blend.modelling.clips import Clip, eased, wave, wobble
from nightcat_blend.modelling.pose import Pose, rotation
from nightcat_blend.modelling.skeleton import SIDES
from nightcat_blend.models.ghost.body import HEM_ANGLES
from nightcat_blend.models.ghost.face import HIDDEN

BLINK_PUSH = 0.012
"""A flattened eye would sink into the round head, so it comes forward by this."""
CROOK_SPLAY = 2
"""Degrees, which keep the crook off the head and the lantern off the crook."""


def clips(hover: float) -> list[Clip]:
    return [
        Clip("idle", 3.2, partial(_idle, hover)),
        Clip("walk", 0.8, partial(_walk, hover)),
        Clip("hurt", 0.53, partial(_hurt, hover)),
        Clip("cheer", 0.8, partial(_cheer, hover)),
        Clip("cower", 1.2, partial(_cower, hover)),
        Clip("flee", 0.67, partial(_flee, hover)),
    ]


def _idle(hover: float, pose: Pose, t: float) -> None:
    pose.move("root", z=hover + 0.06 * wave(t, 2))
    pose.turn("body", y=2.5 * wave(t))
    pose.stretch("root", 1 + 0.035 * wave(t, 2, -0.15))
    glance = eased(t, {0.1: 0, 0.2: 1, 0.36: 1, 0.48: -0.8, 0.66: -0.8, 0.78: 0})
    pose.turn("head", x=2 * wave(t, 2, 0.15), y=4 * glance, z=12 * glance)
    pose.turn("arm.L", y=-5 * wave(t, 2, 0.15))
    pose.turn("arm.R", y=13 * wave(t, 2, 0.2))
    _curl(pose, t, 2, sway=9)
    _hem(pose, t, 2, flare=5 * wave(t, 2, 0.3), ripple=7)
    _carry(pose, lean=2 * wave(t, 1, 0.1), back=9 * wave(t, 2, 0.35), out=4 * wave(t, 1, 0.2))
    _blink(pose, eased(t, {0.375: 0, 0.405: 1, 0.425: 1, 0.46: 0}))


def _walk(hover: float, pose: Pose, t: float) -> None:
    pose.move("root", x=0.04 * wave(t), z=hover + 0.04 + 0.055 * wave(t, 2))
    pose.turn("body", x=9, y=4 * wave(t, 1, 0.1), z=5 * wave(t))
    pose.stretch("root", 1 + 0.055 * wave(t, 2, -0.15))
    # The head stays tipped back, or the lean would hide the face from the camera.
    pose.turn("head", x=-9 + 2.5 * wave(t, 2, 0.15), y=-3 * wave(t, 1, 0.2))
    pose.turn("arm.L", y=-6 - 6 * wave(t, 2, 0.15), z=6)
    pose.turn("arm.R", y=12 + 14 * wave(t, 2, 0.2), z=-30 + 18 * wave(t, 1, 0.1))
    pose.turn("curl.1", x=-16)
    _curl(pose, t, 2, sway=12)
    _hem(pose, t, 2, flare=5 * wave(t, 2, 0.3), ripple=11, trail=9)
    _carry(pose, lean=7 + 4 * wave(t), back=10 + 15 * wave(t, 1, 0.2), out=4 * wave(t, 2, 0.4))


def _hurt(hover: float, pose: Pose, t: float) -> None:
    shock = eased(t, {0: 0, 0.14: 1, 0.5: 0.75, 1: 0})
    pose.move("root", y=0.16 * shock, z=hover + 0.22 * eased(t, {0.1: 0, 0.4: 1, 0.9: 0}))
    pose.turn("body", x=-16 * shock, z=14 * wobble(t, 3))
    pose.stretch("root", 1 - 0.24 * wobble(t, 2))
    pose.turn("head", x=8 * wobble(t, 2, 0.08))
    pose.turn("arm.L", y=-22 * shock)
    pose.turn("arm.R", y=55 * shock + 20 * wobble(t, 3, 0.1))
    for name in ("curl.1", "curl.2"):
        pose.turn(name, y=30 * shock + 22 * wobble(t, 2.5, 0.12))
    _hem(pose, t, 3, flare=26 * wobble(t, 2, 0.06), ripple=12 * shock)
    _carry(pose, lean=-22 * wobble(t, 1.5), back=-45 * wobble(t, 1.5, 0.12), out=25 * shock)
    if 0 < t < 0.85:
        _swap_eyes(pose, "wince")
        _swap(pose, "mouth", "gasp")


def _cheer(hover: float, pose: Pose, t: float) -> None:
    flight = max(0.0, 1 - ((t - 0.55) / 0.37) ** 2)
    dip = eased(t, {0: 0.35, 0.08: 0.5, 0.2: 0, 0.9: 0, 1: 0.35})
    height = eased(t, {0: 0.86, 0.08: 0.8, 0.27: 1.16, 0.55: 0.98, 0.85: 1.08, 1: 0.86})
    pose.move("root", z=hover * (1 - dip) + 0.55 * flight)
    pose.stretch("root", height)
    pose.turn("body", x=-6 * flight, y=7 * wave(t, 1, 0.2), z=14 * wave(t, 1, 0.3))
    pose.turn("head", x=-5 * wave(t, 1, 0.35))
    pose.turn("arm.L", y=-12 - 16 * wave(t, 1, 0.3))
    pose.turn("arm.R", y=42 + 22 * wave(t, 1, 0.3) + 12 * wave(t, 3))
    _curl(pose, t, 1, sway=24)
    _hem(pose, t, 2, flare=6 + 17 * wave(t, 1, 0.55), ripple=8)
    _carry(pose, lean=8 * wave(t, 1, 0.3), back=24 * wave(t, 1, 0.5), out=14 + 14 * wave(t, 1, 0.6))
    pose.resize("mouth", across=1.35, up=1.35 + 0.2 * flight)
    _swap_eyes(pose, "joy")


def _cower(hover: float, pose: Pose, t: float) -> None:
    pose.move("root", x=0.018 * wave(t, 6), z=0.8 * hover)
    pose.stretch("root", 0.88 + 0.02 * wave(t, 2))
    pose.turn("body", x=-7)
    pose.turn("head", x=-4, z=13 * wave(t))
    pose.turn("arm.R", y=12 + 5 * wave(t, 6), z=22)
    _curl(pose, t, 6, sway=6)
    _hem(pose, t, 4, flare=-6, ripple=6)
    _carry(pose, lean=2 * wave(t, 6), back=7 * wave(t, 3), out=2 * wave(t, 6, 0.2))
    _take_fright(pose)


def _flee(hover: float, pose: Pose, t: float) -> None:
    pose.move("root", x=0.03 * wave(t), z=hover + 0.1 + 0.05 * wave(t, 2))
    pose.turn("body", x=15, y=3 * wave(t, 1, 0.1), z=6 * wave(t))
    pose.stretch("root", 1.1 + 0.05 * wave(t, 2, -0.15))
    pose.turn("head", x=-21 + 3 * wave(t, 2, 0.15))
    pose.move("arm.R", x=-0.08)
    pose.turn("arm.R", y=26 + 20 * wave(t, 2, 0.2), z=-22)
    _curl(pose, t, 2, sway=15)
    _hem(pose, t, 3, flare=4 + 6 * wave(t, 2, 0.3), ripple=15, trail=20)
    _carry(pose, lean=11 + 4 * wave(t), back=12 + 14 * wave(t, 2, 0.2), out=4 * wave(t, 2, 0.4))
    _take_fright(pose)


def _take_fright(pose: Pose) -> None:
    """Its curl stands on end, which shows from behind."""
    pose.turn("curl.1", x=12, y=16)
    pose.turn("curl.2", x=42, y=48)
    _swap_eyes(pose, "fright")
    _swap(pose, "mouth", "wail")


def _hem(pose: Pose, t: float, cycles: int, flare: float, ripple: float, trail: float = 0) -> None:
    """In degrees: all of it flares outward, a ripple runs round it, and it trails behind."""
    for n, angle in enumerate(HEM_ANGLES):
        outward = flare + ripple * wave(t, cycles, 2 * angle / tau)
        pose.turn(f"hem.{n + 1}", x=outward * sin(angle) + trail, y=-outward * cos(angle))


def _curl(pose: Pose, t: float, cycles: int, sway: float) -> None:
    pose.turn("curl.1", y=sway * wave(t, cycles, 0.3))
    pose.turn("curl.2", y=1.4 * sway * wave(t, cycles, 0.45))


def _carry(pose: Pose, lean: float, back: float, out: float) -> None:
    """Degrees from plumb, however the arm is held: the crook's lean and the lantern's swing."""
    pose.place("crook", pose.position("crook"), rotation(lean, CROOK_SPLAY))
    pose.place("lantern", pose.position("lantern"), rotation(back, -CROOK_SPLAY - out))


def _blink(pose: Pose, shut: float) -> None:
    for side in SIDES:
        pose.resize(f"eye.{side}", up=1 - 0.6 * shut)
        pose.push(f"eye.{side}", BLINK_PUSH * shut)
    # Flattened any further the eyes would look sly, so they close into their happy arches.
    if shut > 0.9:
        _swap_eyes(pose, "joy")


def _swap_eyes(pose: Pose, expression: str) -> None:
    for side in SIDES:
        _swap(pose, f"eye.{side}", f"{expression}.{side}")


def _swap(pose: Pose, hidden: str, shown: str) -> None:
    pose.push(hidden, -HIDDEN)
    pose.push(shown, HIDDEN)
