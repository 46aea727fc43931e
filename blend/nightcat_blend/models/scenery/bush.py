"""Three bushes: one in berry, one with curling shoots, and one that shelters toadstools."""

import numpy as np

from nightcat_blend.modelling.finishing import fit_to_size, ground_with_occlusion
from nightcat_blend.modelling.foliage import crown, skirt, twig
from nightcat_blend.modelling.mesh import Mesh, join
from nightcat_blend.modelling.objects import add_object, material
from nightcat_blend.modelling.shapes import ellipsoid, lathe
from nightcat_blend.style.props import BushStyle
from nightcat_blend.style.section import Style

SHOOT = [(0, 0, 0, 0.07), (0.08, 0, 0.4, 0.06), (0.3, 0, 0.68, 0.05), (0.52, 0, 0.56, 0.04)]
SHOOT_CURL = [(0.44, 0, 0.38, 0.035), (0.33, 0, 0.47, 0)]


def build(style: Style, variant: int) -> None:
    look = style.of(BushStyle)
    shape = (_in_berry, _with_shoots, _with_toadstools)[variant](look)
    bush = add_object("Bush", _planted(shape), material("Bush", roughness=0.9))
    ground_with_occlusion([bush], distance=0.4, strength=0.6)
    fit_to_size(look.size)


def _planted(bush: Mesh) -> Mesh:
    above_ground = bush.keeping(lambda corners: bool(corners[:, 2].max() > 0))
    return above_ground.bent(lambda points: np.maximum(points, (-np.inf, -np.inf, 0)))


def _in_berry(look: BushStyle) -> Mesh:
    leaves = [
        crown(0.72, 6, look.leaves).turned(y=-6).moved(-0.28, 0.1, 0.2),
        skirt(0.56, 0.36, 6, look.leaves, bulge=1).turned(y=10).moved(0.5, -0.12, 0.16),
    ]
    bunch = join(ellipsoid(0.075, 6).moved(x=0.07).turned(z=120 * n) for n in range(3))
    bunches = [
        bunch.turned(x=35).moved(-0.45, -0.12, 0.92),
        bunch.turned(x=30).moved(0.52, -0.3, 0.5),
    ]
    return join([*leaves, join(bunches).painted(look.berries)])


def _with_shoots(look: BushStyle) -> Mesh:
    leaves = [
        crown(0.72, 6, look.other_leaves).turned(y=5).moved(0.25, 0.1, 0.2),
        skirt(0.54, 0.36, 6, look.other_leaves, bulge=1).turned(y=-10).moved(-0.52, -0.12, 0.16),
    ]
    shoot = twig(SHOOT + SHOOT_CURL, 12, 4).painted(np.array(look.other_leaves) * 1.3)
    left = shoot.mirrored().scaled(0.85).moved(-0.45, -0.05, 0.42)
    return join([*leaves, shoot.moved(0.35, 0.1, 0.8), left])


def _with_toadstools(look: BushStyle) -> Mesh:
    leaves = crown(0.82, 7, look.leaves).turned(y=-5).moved(-0.2, 0.1, 0.2)
    stalk = lathe([(0.1, 0), (0.06, 0.4)], 6, capped=False).painted(np.array(look.berries) * 0.8)
    cap = lathe([(0, 0.36), (0.24, 0.33), (0.23, 0.43), (0.13, 0.54), (0, 0.57)], 10)
    toadstool = join([stalk, cap.painted(look.berries)])
    tall = toadstool.turned(y=12).moved(0.68, -0.2)
    return join([leaves, tall, toadstool.scaled(0.62).turned(x=15).moved(0.45, -0.55)])
