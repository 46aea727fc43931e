"""The clips of a cat that you can walk past. Each has an outline of its own, seen from above."""

from mathutils import Vector

from nightcat_blend.modelling.clips import wave
from nightcat_blend.modelling.pose import rotation
from nightcat_blend.modelling.skeleton import SIDES
from nightcat_blend.models.hunters.posture import BELLY, Posture


def dazzled(cat: Posture, t: float) -> None:
    """Knocked back on its haunches and reeling, with its paws over its eyes."""
    cat.sit(80, sway=0.26 * wave(t), nod=9 * wave(t, 1, 0.25))
    cat.head(x=4 - 6 * wave(t, 1, 0.3), y=20 * wave(t, 1, 0.08), moved=(0, -0.1, 0))
    cat.shut_eyes()
    cat.ears(back=8, out=48 + 8 * wave(t, 2))
    cat.pose.turn("jaw", x=14)
    cat.tail(lambda s: (-20 + 50 * s, 55 * wave(t, 1, 1.2 * s)))
    for side, sign in SIDES.items():
        paw = cat.on_face(f"socket_eye.{side}", (sign * 0.1, -0.14, -0.08))
        cat.pose.reach(f"fore_paw.{side}", paw, rotation(x=-115, y=-sign * 25))


def gloat(cat: Posture, t: float) -> None:
    """It sits with its tail round its feet, and licks a paw."""
    lick = wave(t, 2)
    cat.sit(42, sway=0.04 * wave(t), nod=2 * wave(t, 2, 0.25))
    cat.head(x=4 + 7 * lick, y=16, z=18, moved=(0, -0.04, 0.02))
    cat.shut_eyes()
    cat.pose.turn("jaw", x=7 + 7 * lick)
    cat.tail(lambda s: (-45 + 80 * s**4 * (1 + 0.5 * wave(t)), -35 - 190 * s))
    under = cat.pose.position("fore_upper.R")
    cat.pose.reach("fore_paw.R", Vector((under.x + 0.05, under.y - 0.08, 0.15)), rotation())
    paw = cat.on_face("jaw", (0.22, -0.72, -0.22 - 0.08 * lick))
    cat.pose.reach("fore_paw.L", paw, rotation(x=-75 + 18 * lick, y=-20))


def play(ruff: float, cat: Posture, t: float) -> None:
    """On its back, batting at the air. It is posed upright, and then rolled over.

    `ruff` is how far one holds its head off the floor.
    """
    cat.trunk((0, 0, -0.4 * ruff), (0, 0, 0), arch=0.1, curl=16 * wave(t))
    cat.pose.move("hackles", z=-0.4)
    cat.head(x=100, z=10 * wave(t, 1, 0.1), y=12 * wave(t), moved=(0, -0.22, -0.32 - 0.4 * ruff))
    cat.ears(back=-18, out=6)
    cat.widen_eyes(1.15)
    cat.pose.turn("jaw", x=10)
    cat.tail(lambda s: (12 - 40 * s, 75 * s * wave(t, 1, 0.6 * s)))
    for side, sign in SIDES.items():
        bat, kick = sign * wave(t, 2), sign * wave(t, 2, 0.3)
        for pair, way in (("fore", (0.3, 0.05 - 0.3 * bat)), ("hind", (0.5, 0.2 + 0.2 * kick))):
            top, paw = f"{pair}_upper.{side}", f"{pair}_paw.{side}"
            length = (cat.pose.rest_position(top) - cat.pose.rest_position(paw)).length
            reach = length * Vector((sign * way[0], way[1], -0.8 - 0.1 * bat))
            cat.pose.reach(paw, cat.pose.position(top) + reach, rotation(x=25 + 30 * bat))
    roll = rotation(y=168 + 12 * wave(t, 1, 0.15))
    spine = Vector((0, 0, cat.chest.z))
    cat.pose.place("root", Vector((0, 0, cat.girth)) - roll @ spine, roll)


def sleep(cat: Posture, t: float) -> None:
    """Curled up with its tail round its nose. Its face is turned to the front."""
    breath = wave(t)
    chest = (0.1, 0.12, cat.shape.trunk[1][3] + 0.06 - cat.chest.z)
    hips = (0.14, -0.1, cat.shape.trunk[5][3] + 0.08 - cat.hips.z)
    cat.trunk(chest, hips, arch=0.5, curl=48)
    swell = 1.08 + 0.08 * breath
    cat.pose.resize(BELLY, across=swell, up=swell)
    cat.pose.move(BELLY, z=(swell - 1) * cat.girth)
    cat.pose.move("hackles", z=-0.2)
    cat.head(x=2 - 3 * wave(t, 1, 0.1), y=14, z=68, moved=(0.05, 0, -0.16))
    cat.shut_eyes()
    cat.ears(back=6, out=20)
    cat.pose.turn("jaw", x=3 + 3 * breath)
    cat.tail(lambda s: (-40 + 50 * s**6 * (1 + 0.4 * wave(t, 1, 0.3)), 70 + 130 * s))
    for paw in ("fore_paw.L", "fore_paw.R", "hind_paw.L", "hind_paw.R"):
        top = cat.pose.position(paw.replace("paw", "upper"))
        cat.pose.reach(paw, Vector((top.x + 0.3, top.y - 0.1, 0.15)), rotation(z=70))
    cat.pose.place("root", Vector((0.14, 0, 0)), rotation(z=-62))
