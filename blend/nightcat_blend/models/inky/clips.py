"""How Inky weeps: three catches of breath, then a long wail that lets it all out."""

from nightcat_blend.modelling.clips import Clip, eased, wave
from nightcat_blend.modelling.pose import Pose
from nightcat_blend.modelling.skeleton import SIDES
from nightcat_blend.models.inky.tears import DROPS, DUCT, SPLASH

BREATH = {0: 0, 0.06: 0.5, 0.12: 0.2, 0.18: 0.75, 0.24: 0.45, 0.31: 1, 0.42: 0.9, 0.62: -0.7, 1: 0}
"""How full its chest is, by phase."""
FLIGHTS = 2
"""Of each drop, in one loop."""
ARC = 0.55
UNSEEN = 0.004
"""The scale at which a drop or a ring goes back to its start."""


def _breath(t: float, lag: float = 0) -> float:
    return eased((t - lag) % 1, BREATH)


def _weep(pose: Pose, t: float) -> None:
    wail = eased(t, {0.34: 0, 0.45: 1, 0.75: 1, 0.95: 0})
    pose.stretch("body", 1 + 0.11 * _breath(t))
    pose.turn("back", x=-3 * _breath(t, 0.015), y=2 * wave(t))
    pose.turn("head", x=-5 * _breath(t, 0.035) - 8 * wail, z=9 * wail * wave(t, 4))
    pose.resize("mouth", across=1 + 0.2 * wail, up=0.75 + 0.6 * wail + 0.1 * wave(t, 12))
    for side, sign in SIDES.items():
        pose.resize(f"eye.{side}", up=1 - 0.25 * wail)
        pose.push(f"eye.{side}", 0.006 * wail)
        pose.turn(f"arm.{side}", x=-7 * _breath(t, 0.05))
        pose.turn(f"hand.{side}", x=-6 + 7 * wave(t, 4, 0.25 * sign), z=5 * wave(t, 4, 0.2))
        for n in (1, 2):
            lift = _breath(t, 0.04 * n) - _breath(t, 0.04 * n + 0.05)
            pose.turn(f"lock.{n}.{side}", y=sign * 20 * lift, x=8 * wail * wave(t, 4, 0.15 * n))
        _cry(pose, (t * FLIGHTS + (1 - sign) / (4 * DROPS)) % 1, side, sign)


def _cry(pose: Pose, phase: float, side: str, sign: int) -> None:
    for n in range(DROPS):
        flown = (phase + n / DROPS) % 1
        x, y, z = (SPLASH - DUCT) * (sign * flown, flown, flown**2)
        pose.move(f"drop.{n + 1}.{side}", x, y, z + 4 * ARC * flown * (1 - flown) ** 2)
        size = eased(flown, {0.04: UNSEEN, 0.25: 1, 0.85: 1, 0.96: UNSEEN})
        pose.resize(f"drop.{n + 1}.{side}", size, size, size)
    spread = phase * DROPS % 1
    size = eased(spread, {0: UNSEEN, 0.8: 1})
    pose.resize(f"ripple.{side}", across=size, up=size)
    # It fades by sinking, and is still under as it shrinks back.
    pose.move(f"ripple.{side}", z=-0.03 * eased(spread, {0: 1, 0.12: 0, 0.5: 0, 0.85: 1}))


CLIPS = [Clip("idle", 3.2, _weep)]
