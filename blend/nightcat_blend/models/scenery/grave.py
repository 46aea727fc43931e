"""Three leaning headstones: a cat's, a fish's, and a cross."""

import numpy as np

from nightcat_blend.modelling.carving import arc, relief, slab, symmetric
from nightcat_blend.modelling.finishing import fit_to_size, ground_with_occlusion
from nightcat_blend.modelling.mesh import Mesh, join, smoothstep
from nightcat_blend.modelling.objects import add_object, material
from nightcat_blend.modelling.shapes import lathe, sweep
from nightcat_blend.style.props import GraveStyle
from nightcat_blend.style.section import Style

DEPTH = 0.28
BEVEL = 0.05
LEANS = ((-9, 6), (-12, -7), (-7, 9))
"""Degrees back, which turns the face up to the camera, and sideways."""


def build(style: Style, variant: int) -> None:
    look = style.of(GraveStyle)
    stone, carving = (_cat, _fish, _cross)[variant]()
    height = stone.points[:, 2]
    stone = stone.painted(np.array(look.stone) * 0.55).painted(
        look.stone, smoothstep(0, 1.2, height)
    )
    stone = stone.painted(look.moss, 0.7 * smoothstep(0.4, 0.05, height))
    carving = carving.painted(np.array(look.stone) * 0.12).moved(y=-DEPTH / 2)
    back, aside = LEANS[variant]
    headstone = join([stone, carving]).turned(x=back, y=aside).moved(y=0.15, z=0.09)
    grave = add_object("Grave", join([headstone, _mound(look)]), material("Grave", roughness=0.85))
    ground_with_occlusion([grave], distance=0.2, strength=0.45)
    fit_to_size(look.size)


def _stroke(points: list[tuple[float, float]], width: float = 0.028) -> Mesh:
    return sweep([(x, 0, z) for x, z in points], width, 4)


def _cat() -> tuple[Mesh, Mesh]:
    side = [(0.4, 0), (0.43, 0.35), (0.49, 0.72), (0.5, 0.95), (0.48, 1.2), (0.45, 1.39)]
    side += [(0.37, 1.4), (0.19, 1.19), (0, 1.21)]
    sleeping_eye = _stroke([(x, z) for x, z in arc((0.21, 0.94), 0.1, 195, 345, 5)])
    whiskers = [_stroke([(0.2, 0.72 - drop), (0.39, 0.75 - drop * 2)], 0.018) for drop in (0, 0.07)]
    mouth = _stroke([(x, z) for x, z in arc((0.065, 0.68), 0.065, 175, 340, 4)], 0.02)
    ear = relief([(0.28, 1.17), (0.41, 1.12), (0.395, 1.3)], 0.012)
    half = join([sleeping_eye, *whiskers, mouth, ear])
    nose = relief([(0, 0.69), (0.07, 0.79), (-0.07, 0.79)], 0.03)
    return slab(symmetric(side), DEPTH, BEVEL), join([half, half.mirrored(), nose])


def _fish() -> tuple[Mesh, Mesh]:
    side = np.vstack([[(0.48, 0), (0.5, 0.4)], arc((0, 0.85), 0.54, 0, 90, 6)])
    skull = relief([(-0.41, 0), (-0.33, -0.11), (-0.16, -0.17), (-0.16, 0.17), (-0.33, 0.11)], 0.03)
    tail = relief([(0.22, 0), (0.41, -0.17), (0.36, 0), (0.41, 0.17)], 0.03)
    ribs = [
        _stroke([(x + 0.04, -reach), (x, 0), (x + 0.04, reach)], 0.025)
        for x, reach in [(-0.09, 0.18), (0.02, 0.15), (0.13, 0.11)]
    ]
    bones = join([skull, tail, _stroke([(-0.18, 0), (0.27, 0)]), *ribs]).turned(y=10).moved(z=0.88)
    epitaph = [
        _stroke([(-reach, z), (reach, z)], 0.022) for reach, z in [(0.27, 0.52), (0.17, 0.4)]
    ]
    return slab(symmetric(side), DEPTH, BEVEL), join([bones, *epitaph])


def _cross() -> tuple[Mesh, Mesh]:
    side = [(0.3, 0), (0.29, 0.24), (0.17, 0.3), (0.13, 0.76), (0.17, 0.8), (0.44, 0.75)]
    side += [(0.5, 0.8), (0.5, 1.08), (0.44, 1.13), (0.17, 1.08), (0.13, 1.12), (0.19, 1.38)]
    side.append((0.14, 1.44))
    crack = _stroke([(0.11, 0.62), (0.02, 0.56), (0.05, 0.48), (-0.04, 0.4)], 0.016)
    boss = relief([(0, 0.82), (0.12, 0.94), (0, 1.06), (-0.12, 0.94)], 0.04)
    return slab(symmetric(side), DEPTH, BEVEL * 0.8), join([crack, boss])


def _mound(look: GraveStyle) -> Mesh:
    heap = lathe([(1, 0), (0.88, 0.11), (0.55, 0.2), (0, 0.23)], 12, capped=False)
    heap = heap.scaled((0.66, 0.56, 1)).painted(look.earth)
    blade = sweep([(0, 0, 0), (0.03, 0, 0.18), (0.13, 0, 0.33)], (0.05, 0.042, 0), 3)
    blade = blade.painted(look.moss)
    tuft = join(
        blade.scaled(size).turned(z=turn) for size, turn in [(1, 0), (0.8, 170), (0.7, 270)]
    )
    return join([heap, tuft.moved(0.48, -0.1, 0.06), tuft.scaled(0.8).moved(-0.46, -0.18, 0.06)])
