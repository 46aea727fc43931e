"""Three cats carved in ice, on a plinth that fills its cell."""

import numpy as np

from nightcat_blend.kit.frost.forms import FACET_SHADE, carved, cluster
from nightcat_blend.modelling.facets import block, glinting
from nightcat_blend.modelling.finishing import fit_to_size
from nightcat_blend.modelling.foliage import twig
from nightcat_blend.modelling.mesh import Mesh, join
from nightcat_blend.modelling.objects import add_object, material
from nightcat_blend.modelling.polar import around
from nightcat_blend.modelling.shapes import ellipsoid, lathe
from nightcat_blend.style.frost import IceSistersStyle
from nightcat_blend.style.section import Style
from nightcat_maze.rng import Rng

PLINTH, STEP = 1.0, 0.95
SISTERS = (
    (0, 0.65, PLINTH + STEP, 1.08, 0),
    (-0.76, -0.6, PLINTH, 0.92, -20),
    (0.76, -0.6, PLINTH, 0.86, 20),
)
"""Where each sits, her size, and the way that she turns."""
BODY = [(0.5, 0), (0.6, 0.3), (0.48, 0.7), (0.33, 1.05), (0.27, 1.4)]
TAIL = [(0.3, 0.3, 0.15, 0.14), (0.7, 0.3, 0.45, 0.13), (0.62, 0.35, 0.95, 0.12)]
TAIL += [(0.76, 0.35, 1.3, 0.04)]
ICICLES = (0.4, 0.7, 0.35, 0.55, 0.75, 0.4)
INNER_LIGHT = (0.13, 0.17, 0.2)


def build(style: Style, variant: int) -> None:
    look = style.of(IceSistersStyle)
    plinth = join(
        [block(2.75, 2.75, PLINTH, 0.14), block(1.6, 1.4, STEP, 0.1).moved(0, 0.65, PLINTH)]
    )
    ice, eyes = [], []
    for x, y, z, size, turn in SISTERS:
        cat, stare = (part.scaled(size).turned(z=turn).moved(x, y, z) for part in _cat(turn < 0))
        ice.append(carved(cat, look.ice, look.rime))
        eyes.append(stare)
    for x in (-1.05, 1.05):
        ice.append(cluster(Rng("sisters", x), 3, 0.8, look.ice, look.rime).moved(x, 0.8, PLINTH))
    add_object("Sisters", join(ice), material("Ice", roughness=0.3, glow=INNER_LIGHT))
    icicles = [
        lathe([(0, -length), (0.12, 0)], 4, capped=False).moved(x, -1.42, PLINTH - 0.12)
        for x, length in zip(np.linspace(-1.05, 1.05, 6), ICICLES, strict=True)
    ]
    rime = around(join(icicles), 4).painted(look.rime)
    snow = block(2.98, 2.98, 0.26, 0.11).moved(z=PLINTH - 0.24).painted(look.snow)
    base = join([snow, rime, glinting(plinth.painted(look.ice), FACET_SHADE)])
    add_object("Plinth", base, material("Plinth"))
    add_object("Eyes", join(eyes), material("Eyes", glow=look.eyes))
    fit_to_size(look.size)


def _cat(left_tailed: bool) -> tuple[Mesh, Mesh]:
    """A sitting cat, and her eyes."""
    leg = lathe([(0.17, 0), (0.16, 0.14), (0.11, 0.24), (0.15, 0.95)], 5, capped=False)
    haunch = ellipsoid((0.24, 0.38, 0.33), 6).moved(0.42, -0.05, 0.33)
    side = join([leg.turned(x=-16).moved(0.18, -0.56, 0.04), haunch])
    ear = lathe([(0.27, 0), (0, 0.58)], 4, capped=False).scaled((1, 0.6, 1))
    ear = ear.turned(y=20).moved(0.3, 0, 0.2)
    muzzle = ellipsoid((0.2, 0.16, 0.12), 6).moved(0, -0.4, -0.14)
    head = join([ellipsoid((0.58, 0.46, 0.43), 10), ear, ear.mirrored(), muzzle])
    eye = ellipsoid((0.15, 0.06, 0.09), 8).turned(y=-22, z=24).moved(0.23, -0.4, 0.07)
    eye = eye.painted(np.ones(3))
    head, eyes = (
        part.turned(x=-18).moved(0, -0.1, 1.55) for part in (head, join([eye, eye.mirrored()]))
    )
    tail = twig(TAIL, 7, 5)
    body = lathe(BODY, 8, capped=False)
    return join([head, body, side, side.mirrored(), tail.mirrored() if left_tailed else tail]), eyes
