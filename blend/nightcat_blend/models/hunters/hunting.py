"""The clips of a cat that is after you. Each has an outline of its own, seen from above."""

from nightcat_blend.modelling.clips import eased, wave
from nightcat_blend.modelling.pose import rotation
from nightcat_blend.modelling.skeleton import SIDES
from nightcat_blend.models.cat.clips import narrow_eyes, put_paw, step
from nightcat_blend.models.hunters.posture import Posture

GALLOP = {"fore_paw.L": 0, "fore_paw.R": 2 / 16, "hind_paw.R": 8 / 16, "hind_paw.L": 9 / 16}
RUN_PLANTED = 4 / 16
"""The share of the run that each paw spends on the ground."""


def run(stride: float, cat: Posture, t: float) -> None:
    """Low and long, with the tail streaming out behind."""
    low, stretch = -0.3 * cat.clearance, wave(t, 1, 0.62)
    chest = (0, -0.16 - 0.1 * stretch, low + 0.08 * wave(t, 1, 0.4))
    hips = (0, 0.14 + 0.14 * stretch, low + 0.05 + 0.09 * wave(t, 1, -0.05))
    cat.trunk(chest, hips, arch=0.3 - 0.25 * stretch)
    cat.head(x=4 + 3 * wave(t, 1, 0.2), moved=(0, -0.08, -0.12))
    cat.ears(back=42 + 6 * wave(t, 1, 0.3), out=6)
    cat.pose.turn("jaw", x=12)
    cat.tail(lambda s: (10 + 20 * s * wave(t, 1, 0.7 * s), 8 * s * wave(t, 1, 0.25 + 0.7 * s)))
    for paw, footfall in GALLOP.items():
        step(cat.pose, paw, (t - footfall) % 1, stride, RUN_PLANTED, height=0.2)


def alert(cat: Posture, t: float) -> None:
    """As tall as it can be, with one paw in the air."""
    cat.trunk((0, 0.2, 0.24 + 0.015 * wave(t)), (0, -0.06, -0.04), arch=0.8)
    cat.head(x=-6, y=9 * wave(t), moved=(0, 0.14, 0.24))
    cat.ears(back=-4, out=-20 + 3 * wave(t, 2))
    cat.widen_eyes(1.25)
    cat.pose.move("hackles", z=0.12)
    cat.tail(lambda s: (min(70 + 150 * s, 88) - 22 * s**3 * (1 + wave(t, 2)), 70 * s * wave(t)))
    cat.stand()
    put_paw(cat.pose, "fore_paw.L", aside=0.05, back=-0.2, up=0.4 + 0.02 * wave(t), curl=55)


def search(cat: Posture, t: float) -> None:
    """Nose to the floor and rump in the air, sweeping from side to side."""
    sweep = wave(t)
    chest = (0.24 * sweep, -0.16, -0.55 * cat.clearance)
    cat.trunk(chest, (-0.08 * sweep, -0.04, 0.08), arch=0.6, curl=16 * sweep)
    sniff = 3 * wave(t, 6)
    cat.head(x=38 + sniff, z=36 * wave(t, 1, 0.04), moved=(0.05 * sweep, -0.14, -0.1))
    cat.ears(back=10, out=14)
    cat.tail(lambda s: (15 - 45 * s, 70 * s * wave(t, 1, 0.25 * s)))
    cat.stand(spread=0.06)


def crouch(cat: Posture, t: float) -> None:
    """Flat on the floor but for its rump, which wiggles."""
    wiggle = wave(t, 2)
    chest = (0, -0.05, 0.2 - cat.clearance)
    cat.trunk(chest, (0.15 * wiggle, -0.05, -0.5 * cat.clearance), arch=0.2, roll=7 * wiggle)
    cat.head(x=2, moved=(0, -0.14, -0.26))
    cat.ears(back=14, out=36)
    narrow_eyes(cat.pose, 0.3)
    cat.tail(lambda s: (-35 + 75 * s**2, 45 * s * wave(t, 2, 0.7 * s)))
    for side, sign in SIDES.items():
        put_paw(cat.pose, f"fore_paw.{side}", aside=sign * 0.2, back=-0.08)
        tread = 0.04 * (1 + sign * wiggle)
        put_paw(cat.pose, f"hind_paw.{side}", aside=sign * 0.14, back=-0.1, up=tread)


def roar(cat: Posture, t: float) -> None:
    """Played once: it rears, with its claws spread and its mouth wide, and comes down again."""
    heave, shake = wave(t), wave(t, 4)
    length = (cat.hips - cat.chest).length
    hips = (0, -0.2, -0.14)
    chest = (0, 0.5 * length - 0.2, 0.84 * length - 0.14 + 0.05 * heave)
    cat.trunk(chest, hips, arch=0.3)
    cat.head(x=-12 - 4 * heave, y=4 * shake, z=9 * wave(t, 1, 0.25), moved=(0, -0.18, 0.05))
    cat.pose.turn("jaw", x=52 + 3 * shake)
    cat.ears(back=20, out=12)
    cat.pose.move("hackles", z=0.15)
    cat.tail(lambda s: (10 + 65 * s, 60 * s * wave(t, 1, 0.5 * s)))
    for side, sign in SIDES.items():
        paw = cat.pose.position(f"fore_upper.{side}")
        paw.xyz = paw.x + sign * 0.5, paw.y - 0.55, paw.z + 0.2 + 0.14 * sign * heave
        cat.pose.reach(f"fore_paw.{side}", paw, rotation(x=-55, z=sign * 25))
        put_paw(cat.pose, f"hind_paw.{side}", aside=sign * 0.1, back=-0.1)
    cat.part_way(eased(t, {0: 0, 0.18: 1, 0.8: 1, 1: 0}))
