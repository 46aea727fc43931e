"""How Blinky moves: like an eel. A wave runs from its head to the ends of its rags."""

from functools import partial

from nightcat_blend.modelling.clips import Clip, eased, wave
from nightcat_blend.modelling.pose import Pose
from nightcat_blend.modelling.skeleton import SIDES
from nightcat_blend.models.blinky.body import TAIL, TATTERS
from nightcat_blend.models.blinky.hands import FINGERS

TRAIL = 0.16
"""Cycles by which each bone lags the one before it."""


def clips(hover: float) -> list[Clip]:
    return [Clip("idle", 2.8, partial(_idle, hover)), Clip("reach", 1.2, partial(_reach, hover))]


def _idle(hover: float, pose: Pose, t: float) -> None:
    pose.move("root", x=0.06 * wave(t, 1, 0.1), z=hover + 0.08 * wave(t, 2))
    pose.stretch("root", 1 + 0.04 * wave(t, 2, -0.15))
    pose.turn("head", x=3 * wave(t, 2, 0.15), y=9 * wave(t, 1, 0.2))
    _swim(pose, t, 2, sway=13)
    for side, sign in SIDES.items():
        lag = 0.25 * sign
        pose.turn(f"arm.{side}", x=4 * wave(t, 2, 0.2), z=sign * (8 + 7 * wave(t, 1, lag)))
        pose.turn(f"forearm.{side}", z=-sign * (12 + 9 * wave(t, 1, lag + 0.1)))
        pose.turn(f"hand.{side}", x=10 + 9 * wave(t, 2, 0.35))
        for n in range(len(FINGERS)):
            pose.turn(f"finger.{n + 1}.{side}", x=8 + 20 * wave(t, 2, lag + 0.13 * n))
    glance = eased(t, {0.08: 0, 0.13: 1, 0.3: 1, 0.36: -1, 0.55: -1, 0.62: 0})
    pose.move("pupil", x=0.085 * glance)
    pose.resize("eye", up=eased(t, {0.7: 1, 0.76: 0.06, 0.79: 0.06, 0.85: 1.12, 0.92: 1}))


def _reach(hover: float, pose: Pose, t: float) -> None:
    """It claws its way forward, hand over hand, with its eye wide open."""
    pose.move("root", y=-0.09 * wave(t, 2, 0.1), z=hover + 0.05 * wave(t, 2, 0.3))
    pose.resize("root", across=0.95 - 0.04 * wave(t, 2, 0.1), up=1.07 + 0.05 * wave(t, 2, 0.1))
    pose.turn("body", z=-6 * wave(t))
    pose.turn("head", x=-4 + 4 * wave(t, 2, 0.25), z=-7 * wave(t, 1, 0.15))
    _swim(pose, t, 2, sway=15)
    for side, sign in SIDES.items():
        lag = 0.25 * (1 - sign)
        out = wave(t, 1, lag)
        pose.move(f"arm.{side}", y=-0.12 - 0.14 * out)
        pose.turn(f"arm.{side}", x=-8 * wave(t, 1, lag - 0.2), z=-sign * (12 + 18 * out))
        pose.turn(f"forearm.{side}", z=sign * (6 + 22 * out))
        pose.turn(f"hand.{side}", x=-4 - 20 * wave(t, 1, lag - 0.08))
        for n in range(len(FINGERS)):
            pose.turn(f"finger.{n + 1}.{side}", x=14 - 38 * wave(t, 1, lag - 0.08 + 0.03 * n))
    pose.resize("eye", across=1.08, up=1.2 + 0.05 * wave(t, 2))
    pose.resize("pupil", across=0.8, up=0.72)
    pose.resize("grin", across=1.08, up=1.35 + 0.3 * wave(t, 2, 0.2))


def _swim(pose: Pose, t: float, cycles: int, sway: float) -> None:
    for n, bone in enumerate(TAIL):
        swing = sway * (0.7 + 0.4 * n) * wave(t, cycles, TRAIL * (n + 1))
        pose.turn(bone, x=3 * wave(t, cycles, TRAIL * n + 0.3), z=swing)
    for n in (1, 2):
        pose.turn(f"hood.{n}", z=sway * n * wave(t, cycles, TRAIL * (n + 1.5)))
        for side, sign in SIDES.items():
            for row, name in enumerate(TATTERS):
                lag = TRAIL * (n + row + 1) + 0.05 * sign
                pose.turn(f"{name}.{n}.{side}", z=sway * (0.5 + 0.6 * n) * wave(t, cycles, lag))
