"""A web strung from bones that are stuck in the floor. Its back, at +Y, is to a wall."""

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
WHEEL = [(0.6, 0.1), (0.66, 0.62), (0.68, 1.1), (0, 1.15), (-0.68, 1.1), (-0.66, 0.62), (-0.6, 0.1)]
FAN = [(0.8, 0.03), (0.55, 0.5), (0.1, 0.9), (-0.5, 1.15)]


def build(style: Style, variant: int) -> None:
    look = style.of(CobwebStyle)
    post = bone(look.bone, 1.3, 0.085).turned(x=90).turned(y=-90).moved(z=0.55)
    post = post.keeping(lambda corners: bool(corners[:, 2].max() > 0.1))
    if variant == 0:
        silk = web((0, 0.62), [*WHEEL, (0, 0), WHEEL[0]], 2, THREAD)
        solid = [post.turned(y=4).moved(0.6), post.turned(y=-4).moved(-0.6)]
    else:
        silk = web((-0.5, 0.03), FAN, 4, THREAD)
        solid = [post.moved(-0.53), _spider(look).moved(0.05, -0.06, 0.5)]
    silk = silk.painted(look.silk)
    back = silk.mirrored().scaled((-1, 1, 1)).moved(y=0.004)
    add_object("Cobweb", join([silk, back, *solid]).turned(x=-LEAN), material("Cobweb"))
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
