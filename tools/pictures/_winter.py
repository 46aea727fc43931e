"""Stands in for the artist of the guide's winter theme: `python _winter.py FOLDER`."""

import os
import sys
from pathlib import Path

import numpy as np

from nightcat_blend.modelling.mesh import Mesh, join
from nightcat_blend.modelling.objects import add_object, material
from nightcat_blend.modelling.shapes import ellipsoid, lathe, loft, sweep
from nightcat_blend.scene import export_glb, reset_scene
from nightcat_maze.rng import Rng

SNOW, ICE, DEEP_ICE = (0.8, 0.86, 0.95), (0.3, 0.6, 0.9), (0.1, 0.25, 0.55)
COAL, CARROT, RUST, CREAM = (0.01, 0.01, 0.02), (1, 0.25, 0), (0.85, 0.2, 0.02), (0.95, 0.9, 0.8)


def block(width: float, depth: float, height: float, bevel: float = 0.06) -> Mesh:
    square = np.array([(-1, -1), (1, -1), (1, 1), (-1, 1)])
    rings = ((bevel, 0), (0, bevel), (0, height - bevel), (bevel, height))
    halves = np.array([width, depth]) / 2
    return loft([np.column_stack([square * (halves - inset), [z] * 4]) for inset, z in rings])


def cone(radius: float, height: float) -> Mesh:
    return lathe([(radius, 0), (0, height)], 8)


def wall() -> Mesh:
    rng, blocks = Rng("ice"), []
    for course, widths in enumerate(((1, 1, 1), (0.5, 1, 1, 0.5), (1, 1, 1))):
        for width, right in zip(widths, np.cumsum(widths), strict=True):
            ice = block(width - 0.03, 0.5, 0.75).painted(DEEP_ICE).painted(ICE, rng.between(0.3, 1))
            blocks.append(ice.moved(right - width / 2, rng.between(0, 0.05), 0.75 * course))
    return join(blocks)


def top() -> Mesh:
    rng = Rng("snow")
    places = [(rng.between(-0.9, 0.9), rng.between(-0.9, 0.9)) for _ in range(3)]
    drifts = join(ellipsoid((0.58, 0.5, 0.2), 12).moved(x, y, 0.22) for x, y in places)
    return join([block(3, 3, 0.25, 0.02), drifts]).painted((0.62, 0.76, 1))


def statue() -> Mesh:
    balls = [ellipsoid(r, 16).moved(z=z) for r, z in ((0.75, 0.65), (0.55, 1.55), (0.4, 2.25))]
    dots = [(-0.15, -0.35, 2.38), (0.15, -0.35, 2.38), (0, -0.53, 1.7), (0, -0.54, 1.42)]
    arms = [sweep([(0.4 * s, 0, 1.6), (1.15 * s, 0, 2.05)], (0.05, 0.035)) for s in (-1, 1)]
    coal = join([*(ellipsoid(0.06, 6).moved(*dot) for dot in dots), *arms])
    nose = cone(0.08, 0.45).turned(x=90).moved(0, -0.35, 2.25)
    return join([join(balls).painted(SNOW), coal.painted(COAL), nose.painted(CARROT)])


def cat() -> Mesh:
    """A fox."""
    fur = [ellipsoid((0.36, 0.75, 0.36), 12).moved(z=0.75), ellipsoid(0.4, 12).moved(0, -0.8, 1.1)]
    fur += [cone(0.19, 0.45).moved(0.22 * side, -0.75, 1.38) for side in (-1, 1)]
    fur.append(ellipsoid((0.27, 0.6, 0.27), 10).turned(x=25).moved(0, 1.1, 1))
    pale = [
        cone(0.22, 0.45).turned(x=90).moved(0, -1.08, 1),
        ellipsoid(0.2, 8).moved(0, 1.56, 1.21),
    ]
    dark = [block(0.17, 0.2, 0.55).moved(x, y) for x in (-0.2, 0.2) for y in (-0.45, 0.45)]
    dark += [
        ellipsoid(0.07, 6).moved(*at)
        for at in ((-0.17, -1.12, 1.24), (0.17, -1.12, 1.24), (0, -1.52, 1))
    ]
    return join([join(fur).painted(RUST), join(pale).painted(CREAM), join(dark).painted(COAL)])


if __name__ == "__main__":
    for maker in (wall, top, statue, cat):
        reset_scene()
        add_object(maker.__name__, maker(), material("Paint"), smooth=maker is not wall)
        export_glb(Path(sys.argv[1], f"{maker.__name__}.glb"))
    os._exit(0)  # Blender 4.5 can hang at exit.
