"""A tomb on a dais that fills its cell. A stone cat sleeps on the lid, with candles round it."""

import numpy as np

from nightcat_blend.modelling.carving import arc, slab, symmetric
from nightcat_blend.modelling.decals import stroke
from nightcat_blend.modelling.embers import ember
from nightcat_blend.modelling.facets import block
from nightcat_blend.modelling.finishing import fit_to_size, ground_with_occlusion
from nightcat_blend.modelling.mesh import Mesh, join
from nightcat_blend.modelling.objects import add_empty, add_object, material
from nightcat_blend.modelling.shapes import ellipsoid, lathe, spline, sweep
from nightcat_blend.style.crypt import SarcophagusStyle
from nightcat_blend.style.section import Style

COFFIN = symmetric([(0.6, -1.25), (1.02, 0.45), (0.64, 1.25)])
DAIS, CHEST, LID = 0.5, 0.75, 0.24
TAIL = [(0.3, 0.75, 0.2, 0.16), (0.68, 0.3, 0.17, 0.15), (0.6, -0.4, 0.15, 0.14)]
TAIL_TIP = [(0.3, -0.88, 0.14, 0.14), (-0.12, -0.95, 0.14, 0.12), (-0.26, -0.9, 0.14, 0.03)]
CANDLES = [(-1.05, -0.98, 0.62), (-1.13, -0.6, 0.38), (1.05, -0.98, 0.5), (1.14, 1.1, 0.6)]
"""Where each stands, and its height."""
FLAME = [(0, 0), (0.1, 0.1), (0.07, 0.22), (0, 0.38)]


def build(style: Style, variant: int) -> None:
    look = style.of(SarcophagusStyle)
    cat = _sleeping_cat(look).moved(z=DAIS + CHEST + LID - 0.03)
    wax = [
        lathe([(0.17, 0), (0.13, 0.08), (0.13, tall - 0.04), (0.09, tall)], 8).moved(x, y, DAIS)
        for x, y, tall in CANDLES
    ]
    whole = join([cat, _tomb(look), join(wax).painted(look.effigy)])
    ground_with_occlusion(
        [add_object("Tomb", whole, material("Stone", roughness=0.9))], distance=0.3, strength=0.55
    )
    flames = [lathe(FLAME, 6).moved(x, y, DAIS + tall) for x, y, tall in CANDLES]
    add_object("Flames", join(flames).painted(look.flame), ember("Flame", (1, 1, 1)))
    for number, (x, y, tall) in enumerate(CANDLES[::2]):
        add_empty(f"glow_{number}", (x, y, DAIS + tall + 0.15))
    fit_to_size(look.size)


def _tomb(look: SarcophagusStyle) -> Mesh:
    stone = np.array(look.colour)
    steps = [block(2.9, 2.9, DAIS / 2, 0.06), block(2.66, 2.66, DAIS / 2, 0.06).moved(z=DAIS / 2)]
    chest = slab(COFFIN * 0.9, CHEST, 0.05).turned(x=-90).moved(z=DAIS + CHEST / 2)
    lid = slab(COFFIN, LID, 0.08).turned(x=-90).moved(z=DAIS + CHEST + LID / 2)
    return join([lid.painted(stone), chest.painted(stone * 0.7), join(steps).painted(stone * 0.3)])


def _sleeping_cat(look: SarcophagusStyle) -> Mesh:
    tail = spline([*TAIL, *TAIL_TIP], 16)
    parts = [
        ellipsoid((0.6, 0.66, 0.42), 14).moved(0, 0.42, 0.2),
        ellipsoid((0.28, 0.38, 0.3), 10).moved(-0.42, 0.5, 0.2),
        sweep(tail[:, :3], tail[:, 3], 7),
        *(ellipsoid((0.15, 0.2, 0.12), 8).moved(x, -0.62, 0.1) for x in (-0.32, 0.06)),
    ]
    # Its face is turned up, since Ghost Maze's camera is overhead.
    head = _head(look).turned(y=-10).turned(x=-58).moved(-0.1, -0.2, 0.55)
    return join([head, join(parts).painted(np.array(look.effigy) * 0.62)])


def _head(look: SarcophagusStyle) -> Mesh:
    """It looks south."""
    ear = lathe([(0.2, 0), (0.15, 0.18), (0.03, 0.38)], 6).scaled((1, 0.6, 1))
    ear = ear.turned(y=24).moved(0.27, -0.05, 0.24)
    skull = join([ellipsoid((0.52, 0.36, 0.42), 14), ear, ear.mirrored()])
    eye = stroke(arc((0.21, 0.07), 0.12, 200, 340, 5), 0.04).turned(z=18).moved(0, -0.39, 0)
    nose = ellipsoid((0.06, 0.04, 0.045), 6).moved(0, -0.35, -0.13)
    marks = join([eye, eye.mirrored(), nose]).painted(np.array(look.colour) * 0.08)
    return join([skull.painted(look.effigy), marks])
