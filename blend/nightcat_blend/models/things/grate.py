"""Bars that only a ghost can pass. Each is a hoop, so they show from above as well as in front."""

import numpy as np

from nightcat_blend.modelling.carving import arc, pillow, slab
from nightcat_blend.modelling.decals import oval
from nightcat_blend.modelling.embers import ember
from nightcat_blend.modelling.facets import block
from nightcat_blend.modelling.finishing import fit_to_size
from nightcat_blend.modelling.mesh import Mesh, join, smoothstep
from nightcat_blend.modelling.objects import add_object, material
from nightcat_blend.modelling.shapes import ellipsoid, lathe, sweep
from nightcat_blend.style.section import Style
from nightcat_blend.style.things import GrateStyle

WIDTH, DEPTH, HEIGHT = 3.0, 0.9, 2.2
POST = 0.26
BARS = np.linspace(-1, 1, 6)
BAR = 0.062
HEM = [(-0.36, -0.4), (-0.25, -0.42), (-0.15, -0.29), (0, -0.43), (0.15, -0.29), (0.25, -0.42)]


def build(style: Style, variant: int) -> None:
    look = style.of(GrateStyle)
    add_object("Frame", _frame(look), material("Iron", roughness=0.6))
    lit = [_bar(look).moved(x=x) for x in BARS]
    add_object("Bars", join([*lit, _ghost(look)]), ember("Ghostlight", (1, 1, 1)))
    fit_to_size(look.size)


def _frame(look: GrateStyle) -> Mesh:
    iron = np.array(look.iron)
    span, side = (WIDTH - POST) / 2, DEPTH / 2
    knob = ellipsoid(POST / 2, 8).moved(z=HEIGHT + 0.08).painted(iron * 3)
    post = join([block(POST, POST, HEIGHT, 0.03).painted(iron), knob])
    posts = join(post.moved(span, y) for y in (-side, side))
    ends = join(block(0.2, DEPTH, 0.16, 0.03).moved(span, 0, z) for z in (0, HEIGHT - 0.25))
    rail = block(2 * span, 0.19, 0.13, 0.03)
    rails = join(rail.moved(0, y, z) for y in (-side, side) for z in (0.05, 1.45))
    disc = lathe([(0.5, -0.1), (0.6, -0.04), (0.6, 0), (0.55, 0.01), (0, 0.01)], 20)
    plate = disc.painted(iron * 0.2).moved(z=HEIGHT + 0.1)
    return join(
        [posts, posts.mirrored(), join([ends, ends.mirrored(), rails]).painted(iron), plate]
    )


def _bar(look: GrateStyle) -> Mesh:
    """Brightest at the top, which is all that shows behind a wall."""
    side = DEPTH / 2
    hoop = [(side, 0.1), (side, 0.9), *arc((0, HEIGHT - side), side, 0, 180, 7)]
    bar = sweep(np.insert([*hoop, (-side, 0.9), (-side, 0.1)], 0, 0, axis=1), BAR, 6)
    light = np.array(look.light)
    return bar.painted(light * 0.08).painted(light * 0.6, smoothstep(0, HEIGHT, bar.points[:, 2]))


def _ghost(look: GrateStyle) -> Mesh:
    """It lies flat on top, for the camera."""
    outline = [*HEM, (0.36, -0.4), *arc((0, 0.12), 0.34, 0, 180, 9)]
    eye = pillow(oval(0.065, 0.095, 8), 0.04, (0, 0)).moved(0.13, -0.05, 0.12).painted((0, 0, 0))
    ghost = join([slab(outline, 0.1, 0.02).painted(look.sign), eye, eye.mirrored()])
    return ghost.turned(x=-90).moved(z=HEIGHT + 0.15)
