"""A great unlit brazier, rayed like the sun. Its stem is slim, as figures walk through its cell."""

import numpy as np

from nightcat_blend.modelling.carving import pillow, relief
from nightcat_blend.modelling.finishing import fit_to_size
from nightcat_blend.modelling.mesh import Mesh, join, smoothstep
from nightcat_blend.modelling.objects import add_empty, add_object, material
from nightcat_blend.modelling.occlusion import bake_occlusion
from nightcat_blend.modelling.polar import around, hoop
from nightcat_blend.modelling.shapes import ellipsoid, lathe, spline, sweep
from nightcat_blend.style.section import Style
from nightcat_blend.style.things import BeaconStyle

RIM, RIM_HEIGHT = 1.05, 3.0
STEM = [(0.5, 0), (0.5, 0.1), (0.26, 0.2), (0.15, 0.5), (0.13, 1.3), (0.15, 2.2), (0.24, 2.45)]
BOWL = [
    (0.2, 2.42),
    (0.7, 2.52),
    (0.98, 2.74),
    (RIM, RIM_HEIGHT),
    (0.94, 2.98),
    (0.78, 2.8),
    (0, 2.75),
]
"""Radius and height, as for `STEM`."""
BRACKET = [(0.12, 0, 1.75), (0.24, 0, 2.1), (0.72, 0, 2.25), (1.02, 0, 2.55), (1.02, 0, 2.85)]
RAY = [(-0.2, 0), (0.2, 0), (0.13, 0.25), (0, 0.6), (-0.13, 0.25)]
RAYS = 9
"""One for each life."""
LOGS = 6
FIRE_HEIGHT = 3.3


def build(style: Style, variant: int) -> None:
    look = style.of(BeaconStyle)
    iron = join([lathe(STEM, 12), lathe(BOWL, 18)]).painted(look.iron)
    beacon = add_object("Beacon", join([iron, _brass(look), _logs(look)]), material("Metal"))
    bake_occlusion([beacon], distance=0.2, strength=0.5)
    add_empty("glow", (0, 0, FIRE_HEIGHT))
    fit_to_size(look.size)


def _brass(look: BeaconStyle) -> Mesh:
    ray = pillow(RAY, 0.14, (0, 0.15)).turned(x=-38).moved(0, RIM, RIM_HEIGHT)
    collars = [ellipsoid((0.22, 0.22, 0.12), 10).moved(z=z) for z in (0.55, 1.7)]
    brackets = around(sweep(spline(BRACKET, 8), 0.055, 5), 3).turned(z=30)
    rim = hoop(RIM, 0.1, 27).moved(z=RIM_HEIGHT)
    brass = np.array(look.brass)
    floor_ray = relief([(-0.2, 0.6), (0.2, 0.6), (0, 1.25)], 0.07).turned(x=-90)
    sun = around(floor_ray, RAYS).painted(brass * 0.45)
    return join([join([around(ray, RAYS), rim, brackets, *collars]).painted(brass), sun])


def _logs(look: BeaconStyle) -> Mesh:
    """Leaning together, with pale cut ends."""
    log = lathe([(0.16, 0), (0.15, 0.8), (0.12, 0.83), (0, 0.83)], 7)
    wood = np.array(look.wood)
    log = log.painted(wood).painted(wood * 3.5, smoothstep(0.8, 0.83, log.points[:, 2]))
    return around(log.turned(y=-50).moved(0.78, 0.14, 2.82), LOGS)
