"""A little tomb house with a cat's face for a gable. It fills its cell."""

import numpy as np

from nightcat_blend.modelling.carving import arc, relief, slab, symmetric
from nightcat_blend.modelling.facets import block
from nightcat_blend.modelling.finishing import fit_to_size, ground_with_occlusion
from nightcat_blend.modelling.mesh import Mesh, join
from nightcat_blend.modelling.objects import add_object, material
from nightcat_blend.modelling.shapes import ellipsoid, lathe, sweep
from nightcat_blend.style.graveyard import MausoleumStyle
from nightcat_blend.style.section import Style

FLOOR, EAVES, FRONT = 0.36, 2.5, -0.85
GABLE_FRONT = -1.32
COLUMN = ((0.3, 0), (0.3, 0.16), (0.2, 0.24), (0.22, 0.9), (0.18, 1.7), (0.29, 1.82), (0.29, 1.95))


def build(style: Style, variant: int) -> None:
    look = style.of(MausoleumStyle)
    house = join([_walls(look), _door(look), _roof(look)])
    made = add_object("Mausoleum", house, material("Mausoleum", roughness=0.85))
    ground_with_occlusion([made], distance=0.5, strength=0.7)
    eye = relief([(0.2, 3.2), (0.45, 3.08), (0.72, 3.2), (0.76, 3.45), (0.45, 3.44)], 0.04)
    eyes = join([eye, eye.mirrored()]).moved(y=GABLE_FRONT).painted(look.window)
    add_object("Windows", eyes, material("Windows", glow=look.window))
    fit_to_size(look.size)


def _walls(look: MausoleumStyle) -> Mesh:
    stone = np.array(look.stone)
    steps = [block(2.96, 2.96, 0.19, 0.05), block(2.8, 2.66, 0.19, 0.05).moved(y=0.1, z=0.17)]
    courses = [
        block(2.4 - 0.06 * (n % 2), 2.1, 0.5, 0.06)
        .moved(y=0.2, z=FLOOR + n * 0.49)
        .painted(stone * k)
        for n, k in enumerate((0.55, 0.7, 0.6, 0.72))
    ]
    column = lathe(COLUMN, 10, capped=False).moved(1.04, -0.98, FLOOR).painted(stone * 1.2)
    lintel = block(2.85, 2.75, 0.28, 0.06).moved(z=EAVES - 0.22).painted(stone)
    return join([join(steps).painted(stone * 0.6), *courses, column, column.mirrored(), lintel])


def _door(look: MausoleumStyle) -> Mesh:
    """Shut and barred, so that nobody tries it."""
    side = np.vstack([[(0.58, FLOOR)], arc((0, 1.5), 0.58, 0, 90, 5)])
    leaf = relief(symmetric(side), 0.06).painted(look.door)
    frame = sweep(np.insert(symmetric(side), 1, -0.04, axis=1), 0.09, 5).painted(look.stone)
    bars = [
        sweep([(-0.62, -0.12, z - tilt), (0.62, -0.12, z + tilt)], 0.075, 4).painted(look.trim)
        for z, tilt in ((1.45, 0.16), (0.95, -0.13))
    ]
    return join([leaf, frame, *bars]).moved(y=FRONT)


def _roof(look: MausoleumStyle) -> Mesh:
    head = [
        (1.3, EAVES),
        (1.42, 2.95),
        (1.3, 3.5),
        (1.24, 4.3),
        (1.1, 4.38),
        (0.52, 3.9),
        (0, 3.96),
    ]
    gable = slab(symmetric(head), 0.4, 0.08).moved(y=GABLE_FRONT + 0.2).painted(look.stone)
    ear = relief([(0.72, 3.82), (1.12, 3.6), (1.1, 4.15)], 0.03).painted(look.trim)
    pupil = relief([(0.48, 3.1), (0.54, 3.27), (0.48, 3.44), (0.42, 3.27)], 0.08).painted(look.door)
    whiskers = [
        sweep([(0.42, 0, 2.9 - drop), (1.08, 0, 2.96 - 2.2 * drop)], 0.028, 4).painted(look.door)
        for drop in (0, 0.1)
    ]
    half = join([ear, pupil, *whiskers]).moved(y=GABLE_FRONT)
    nose = relief([(0, 2.8), (0.16, 3.0), (-0.16, 3.0)], 0.08).moved(y=GABLE_FRONT)
    vault = symmetric(arc((0, EAVES), 1.3, 0, 90, 6) * (1, 0.9) + (0, 0.25))
    ribs = [
        slab(vault, 0.58, 0.09).moved(y=y).painted(np.array(look.roof) * shade)
        for y, shade in ((-0.66, 1), (-0.08, 0.8), (0.5, 1.1), (1.08, 0.85))
    ]
    ridge = [ellipsoid((0.2, 0.29, 0.17), 8).moved(0, y, 3.68) for y in (-0.66, -0.08, 0.5, 1.08)]
    return join([gable, half, half.mirrored(), *ribs, join([nose, *ridge]).painted(look.trim)])
