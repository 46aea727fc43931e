"""How the cat moves. The trunk is posed first; then the legs are solved to reach their paws."""

from functools import partial
from math import pi, radians, sin

from mathutils import Vector

from nightcat_blend.modelling.clips import Clip, eased, wave, wobble
from nightcat_blend.modelling.pose import Pose, rotation
from nightcat_blend.modelling.skeleton import SIDES

PLANTED = 5 / 12
"""The share of the walk that each paw spends on the ground."""
FOOTFALLS = {"fore_paw.L": 0, "hind_paw.R": 1 / 12, "fore_paw.R": 6 / 12, "hind_paw.L": 7 / 12}
"""A trot: diagonal paws land together, the hind one a moment late."""
STEP_HEIGHT = 0.14
TOE_REACH = 0.3
"""From ankle to claw. A curled paw is raised to keep its claws out of the floor."""
SHOULDER_SLIDE = 0.33
"""The share of a paw's travel that the top of its leg follows."""


def clips(stride: float) -> list[Clip]:
    return [
        Clip("idle", 2.4, _idle),
        Clip("walk", 0.8, partial(_walk, stride)),
        Clip("pounce", 1.0, _pounce),
    ]


def _idle(pose: Pose, t: float) -> None:
    pose.move("chest", z=-0.03 + 0.02 * wave(t, 2))
    pose.move("back", z=0.035 * wave(t, 2, 0.1))
    pose.move("hips", x=0.03 * wave(t), z=-0.02)
    pose.move("hackles", z=0.04 * wave(t, 2, 0.25))
    glance = eased(t, {0.08: 0, 0.22: 1, 0.42: 1, 0.58: -1, 0.8: -1, 0.95: 0})
    pose.turn("head", x=2 * wave(t, 2, 0.15), y=-7 * glance, z=14 * glance)
    pose.turn("ear.L", y=22 * eased(t, {0.28: 0, 0.31: 1, 0.35: -0.2, 0.38: 0.7, 0.44: 0}))
    narrow_eyes(pose, eased(t, {0.44: 0, 0.49: 1, 0.52: 1, 0.6: 0}))
    lash_tail(pose, t, 1, 8)
    for paw in FOOTFALLS:
        put_paw(pose, paw)


def _walk(stride: float, pose: Pose, t: float) -> None:
    pose.move("chest", x=0.025 * wave(t), z=-0.04 - 0.04 * wave(t, 2, 0.15))
    pose.turn("chest", y=-5 * wave(t), z=5 * wave(t, 1, 0.25))
    pose.move("back", z=-0.03 - 0.055 * wave(t, 2, 0.27))
    pose.move("hips", x=-0.04 * wave(t, 1, 0.08), z=-0.05 - 0.045 * wave(t, 2, 0.32))
    pose.turn("hips", y=6 * wave(t, 1, 0.08), z=-6 * wave(t, 1, 0.33))
    pose.move("hackles", z=-0.05 * wave(t, 2, 0.45))
    # A hunter's head stays level and on its prey while the body works under it.
    steady = pose.rest_position("head") + Vector((0, -0.03, -0.07 - 0.025 * wave(t, 2, 0.3)))
    pose.place("head", steady, rotation(2 * wave(t, 2, 0.4), 3 * wave(t, 1, 0.15)))
    for side, sign in SIDES.items():
        pose.turn(f"ear.{side}", y=sign * 4 * wave(t, 2, 0.5))
    lash_tail(pose, t, 1, 6)
    for paw, footfall in FOOTFALLS.items():
        step(pose, paw, (t - footfall) % 1, stride)


def step(
    pose: Pose,
    paw: str,
    since_landing: float,
    stride: float,
    planted: float = PLANTED,
    height: float = STEP_HEIGHT,
) -> None:
    # On the ground the paw goes back exactly as fast as the cat goes forward.
    back = stride * (since_landing - planted / 2)
    swing = max(since_landing - planted, 0) / (1 - planted)
    # In the air it gains a whole stride. The eased part softens its take-off and landing.
    back -= stride * (0.35 * swing + 0.65 * eased(swing, {0: 0, 1: 1}))
    curl = eased(swing, {0: 0, 0.3: 48, 0.8: -18, 1: 0})
    put_paw(pose, paw, back=back, up=height * sin(pi * swing), curl=curl)


def _pounce(pose: Pose, t: float) -> None:
    crouch = eased(t, {0: 0, 0.14: 1, 0.26: 0, 0.52: 0, 0.64: 0.9, 0.82: -0.1, 1: 0})
    rear = eased(t, {0.14: 0, 0.34: 1, 0.42: 0.95, 0.58: 0})
    hop = eased(t, {0.2: 0, 0.4: 1, 0.64: 0})
    lunge = eased(t, {0: 0, 0.14: -0.35, 0.42: 1, 0.62: 0.8, 1: 0})
    pose.move("chest", y=-0.3 * lunge, z=0.8 * rear - 0.33 * crouch)
    pose.turn("chest", x=-28 * rear + 8 * crouch)
    pose.move("back", y=-0.2 * lunge, z=0.3 * rear + 0.2 * hop - 0.18 * crouch)
    pose.turn("back", x=-26 * rear + 10 * crouch)
    pose.move("hips", y=-0.18 * lunge, z=0.3 * hop - 0.08 * crouch)
    pose.turn("hips", x=-14 * rear)
    pose.turn("jaw", x=26 * eased(t, {0.1: 0, 0.3: 1, 0.52: 1, 0.62: 0}))
    pose.move("hackles", z=0.18 * eased(t, {0: 0, 0.16: 1, 0.7: 1, 1: 0}))
    pose.turn("head", x=6 * rear - 14 * crouch + 7 * wobble(t, 1.5, 0.6), y=9 * wobble(t, 2, 0.62))
    for side, sign in SIDES.items():
        pose.turn(f"ear.{side}", x=-8 * rear, y=sign * 24 * crouch)
        aside, back, up = Vector((sign * 0.5 * rear, -0.7 * rear, 1.15 * rear))
        put_paw(pose, f"fore_paw.{side}", aside, back, up, curl=-55 * rear)
        put_paw(pose, f"hind_paw.{side}", back=0.15 * hop, up=0.08 * hop, curl=45 * hop)
    for n, bone in enumerate(tail_bones(pose)):
        pose.turn(bone, x=-9 * wobble(t, 1.5, 0.1 + 0.03 * n), y=7 * wobble(t, 2, 0.3 + 0.03 * n))
    narrow_eyes(pose, 0.5 * max(crouch, 0))


def put_paw(
    pose: Pose, paw: str, aside: float = 0, back: float = 0, up: float = 0, curl: float = 0
) -> None:
    up += TOE_REACH * sin(radians(max(curl, 0)))
    pose.move(
        paw.replace("paw", "upper"), y=SHOULDER_SLIDE * back, z=SHOULDER_SLIDE * min(up, TOE_REACH)
    )
    pose.reach(paw, pose.rest_position(paw) + Vector((aside, back, up)), rotation(curl))


def tail_bones(pose: Pose) -> list[str]:
    """From root to tip."""
    return sorted(bone for bone in pose.rotations if bone.startswith("tail."))


def lash_tail(pose: Pose, t: float, cycles: int, degrees: float) -> None:
    """A wave that runs from root to tip."""
    for n, bone in enumerate(tail_bones(pose)):
        lag = 0.09 * n
        bounce, sway = wave(t, 2 * cycles, 0.4 + lag), wave(t, cycles, 0.3 + lag)
        pose.turn(bone, x=0.4 * degrees * bounce, y=degrees * sway)


def narrow_eyes(pose: Pose, shut: float) -> None:
    for side in SIDES:
        pose.resize(f"eye.{side}", up=1 - 0.85 * shut)
        pose.push(f"eye.{side}", 0.015 * shut)
