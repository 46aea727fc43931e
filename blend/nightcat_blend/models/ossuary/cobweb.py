"""A web strung from bones that stand on the floor. Its back, at +Y, is to a wall."""

import numpy as np

from nightcat_blend.kit.ossuary.remains import bone, flat, web
from nightcat_blend.modelling.decals import oval
from nightcat_blend.modelling.finishing import fit_to_size
from nightcat_blend.modelling.mesh import Mesh, join
from nightcat_blend.modelling.objects import add_object, material
from nightcat_blend.modelling.shapes import ellipsoid, sweep
from nightcat_blend.style.ossuary import CobwebStyle
from nightcat_blend.style.section import Style

LEAN = 18
THREAD = 0.026
FORK = [(0.62, 1.12), (0.22, 1.3), (-0.22, 1.3), (-0.62, 1.12)]
FAN = [(0.7, 0.1), (0.5, 0.6), (0.1, 1.0), (-0.5, 1.2)]


def build(style: Style, variant: int) -> None:
    look = style.of(CobwebStyle)
    post = bone(look.bone, 1.3, 0.085).turned(x=90).turned(y=-90).moved(z=0.62)
    if variant == 0:
        silk = web((0, 0.3), FORK, 4, THREAD)
        crossed = post.scaled((1, 1, 1.2)).moved(z=-0.3).turned(y=37).moved(z=0.3)
        solid = [crossed, crossed.mirrored().moved(y=0.06)]
    else:
        fallen = post.turned(y=90).moved(-0.5, 0, 0.1)
        silk = web((-0.5, 0.1), FAN, 3, THREAD)
        solid = [post.moved(-0.53), fallen, _spider(look).moved(0.05, -0.06, 0.5)]
    silk = silk.painted(look.silk)
    back = silk.mirrored().scaled((-1, 1, 1)).moved(y=0.004)
    whole = join([silk, back, *solid]).turned(x=-LEAN)
    add_object("Cobweb", whole.moved(y=-whole.points[:, 1].max() / 2), material("Cobweb"))
    fit_to_size(look.size)


def _spider(look: CobwebStyle) -> Mesh:
    legs = join(
        sweep([(0.08, 0, 0), (0.27, 0, rise)], (0.03, 0), 3) for rise in (-0.16, -0.03, 0.12)
    )
    body = join([ellipsoid((0.15, 0.1, 0.14), 8), legs, legs.mirrored()]).painted(look.spider)
    white = flat(oval(0.052, 0.06, 6)).moved(0.055, -0.105, 0.02)
    pupil = flat(oval(0.026, 0.03, 4)).moved(0.045, -0.11, 0.02).painted(np.zeros(3))
    eye = join([white, pupil])
    return join([body, eye, eye.mirrored()])
