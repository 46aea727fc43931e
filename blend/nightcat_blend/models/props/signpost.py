"""A signpost. Its `arrow` lies flat, like a weathervane, to be read from above."""

import numpy as np

from nightcat_blend.modelling.carving import relief, slab, symmetric
from nightcat_blend.modelling.embers import ember
from nightcat_blend.modelling.facets import block
from nightcat_blend.modelling.finishing import fit_to_size, ground_with_occlusion
from nightcat_blend.modelling.foliage import twig
from nightcat_blend.modelling.mesh import Mesh, join, smoothstep
from nightcat_blend.modelling.objects import add_empty, add_object, material
from nightcat_blend.modelling.polar import around, hoop, polar, round_trip
from nightcat_blend.modelling.shapes import lathe, loft, spline, sweep
from nightcat_blend.style.ghost_maze import SignpostStyle
from nightcat_blend.style.section import Style

POST = [(0, 0, 0.02, 0.2), (0.07, 0, 0.45, 0.13), (-0.06, 0.02, 0.9, 0.115), (0, 0, 1.3, 0.11)]
ARROW = [(0, -1.3), (0.74, -0.46), (0.7, -0.34), (0.34, -0.37), (0.36, 1.16), (0.27, 1.25)]
"""Its right side, from the point to the tail."""
PAINTED = [(0, -1.17), (0.61, -0.45), (0.25, -0.47), (0.26, 1.14)]
ARROW_HEIGHT = 1.32
ARROW_THICKNESS = 0.16
CHEVRON = np.array([(0, -0.2), (0.19, 0), (0.19, 0.14), (0, -0.05), (-0.19, 0.14), (-0.19, 0)])
CRACKS = np.array(
    [
        [(0.1, 1.14), (0.12, 1.02), (0.1, 0.88)],
        [(-0.22, -0.46), (-0.17, -0.3), (-0.18, -0.08)],
        [(0.19, 0.5), (0.16, 0.3), (0.18, 0.1)],
    ]
)
LAMP_HEIGHT = 1.86
GLOBE = [(0.08, -0.22), (0.23, -0.15), (0.29, 0), (0.22, 0.16), (0.04, 0.22)]
RIBS = 6
PAINT_GLOW = (0.22, 0.22, 0.22)


def build(style: Style, variant: int) -> None:
    look = style.of(SignpostStyle)
    post = add_object("Post", join([_post(look), _cairn(look)]), material("Post"))
    ground_with_occlusion([post], distance=0.2, strength=0.5)
    add_object("arrow", _arrow(look), material("Paint", glow=PAINT_GLOW))
    add_object("Lamp", _lamp(look), ember("Lamp", (1, 1, 1)))
    add_empty("glow", (0, 0, LAMP_HEIGHT))
    fit_to_size(look.size)


def _post(look: SignpostStyle) -> Mesh:
    wood = np.array(look.wood)
    trunk = twig([*POST, (0, 0, 1.66, 0.07)], 11, 8)
    grain = np.arange(len(trunk.points)) % 2
    bands = [hoop(0.12, 0.04, 10, 5).moved(z=ARROW_HEIGHT + rise) for rise in (-0.13, 0.13)]
    cap = lathe([(0.06, 0.2), (0.05, 0.24), (0.02, 0.27), (0.03, 0.31), (0, 0.35)], 8)
    metal = join([*bands, cap.moved(z=LAMP_HEIGHT)]).painted(wood * 0.25)
    return join([trunk.painted(wood).painted(wood * 0.55, grain), metal])


def _cairn(look: SignpostStyle) -> Mesh:
    stones = [
        block(0.34 * size, 0.3, 0.24 * size, 0.05)
        .turned(z=17 * n)
        .moved(y=0.3)
        .turned(z=72 * n)
        .painted(np.array(look.stone) * size)
        for n, size in enumerate((1.1, 0.8, 1.0, 0.75, 0.95))
    ]
    blade = sweep([(0, 0, 0), (0.05, 0, 0.16), (0.17, 0, 0.28)], (0.045, 0.04, 0), 3)
    tufts = around(around(blade, 3).moved(0.46, 0.04, 0.02), 3).painted(look.moss)
    return join([*stones, tufts])


def _arrow(look: SignpostStyle) -> Mesh:
    # The plank is a dark border to the paint, which would be lost on a lit floor without one.
    plank = slab(symmetric(ARROW), ARROW_THICKNESS, 0.03).painted(np.array(look.wood) * 0.12)
    paint = slab(symmetric(PAINTED), 0.03, 0.01).painted(look.paint)
    marks = [relief(CHEVRON * size + (0, at), 0.012) for size, at in [(1.5, -0.7), (1, 0.62)]]
    cracks = join(sweep(np.insert(line, 1, 0, axis=1), (0.016, 0.014, 0), 4) for line in CRACKS)
    drawn = join([join(marks).painted(look.chevrons), cracks.painted(look.wood)]).moved(y=-0.015)
    face = join([paint, drawn]).moved(y=-ARROW_THICKNESS / 2)
    return join([plank, face]).turned(x=-90).moved(z=ARROW_HEIGHT)


def _lamp(look: SignpostStyle) -> Mesh:
    """A ribbed paper globe, with no roof to hide it from the camera."""
    angles = round_trip(RIBS * 4)
    puff = np.abs(np.sin(angles * RIBS / 2))
    rows = spline(GLOBE, 9)
    globe = loft([polar(angles, radius * (0.9 + 0.1 * puff), z) for radius, z in rows])
    glow = np.array(look.lamp)
    lit = np.tile(puff, len(rows)) * smoothstep(-0.3, 0.05, globe.points[:, 2])
    return globe.painted(glow * (0.5, 0.2, 0.1)).painted(glow, lit).moved(z=LAMP_HEIGHT)
