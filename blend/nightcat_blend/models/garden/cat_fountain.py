"""A contented bronze cat in a basin that fills its cell, among jets of water and lily pads."""

import numpy as np

from nightcat_blend.kit.garden.leaves import blossom
from nightcat_blend.modelling.carving import arc
from nightcat_blend.modelling.decals import Canvas, oval, patch, stroke
from nightcat_blend.modelling.finishing import fit_to_size, ground_with_occlusion
from nightcat_blend.modelling.foliage import twig
from nightcat_blend.modelling.mesh import Mesh, join, smoothstep
from nightcat_blend.modelling.objects import add_object, material
from nightcat_blend.modelling.polar import around, from_axis, hoop, polar, round_trip
from nightcat_blend.modelling.shapes import lathe, loft
from nightcat_blend.models.garden.sitting_cat import HEAD, HEAD_RADIUS, sitting_cat
from nightcat_blend.style.garden import CatFountainStyle
from nightcat_blend.style.section import Style

BASIN = [(1.48, 0), (1.48, 0.16), (1.38, 0.22), (1.38, 0.56), (1.5, 0.62), (1.5, 0.76)]
LIP = [(1.44, 0.82), (1.28, 0.82), (1.22, 0.76), (1.22, 0.5)]
PEDESTAL = [(0.42, 0.5), (0.3, 0.8), (0.36, 1), (0.7, 1.14), (0.72, 1.26), (0.64, 1.3), (0, 1.3)]
WATER_LEVEL = 0.64
JET = [(0.62, 0, 1.2, 0.05), (0.85, 0, 1.3, 0.06), (1.08, 0, 1.08, 0.07), (1.16, 0, 0.62, 0.08)]
CAT_SCALE, CAT_HEIGHT = 0.76, 1.27
SQUARENESS = 5
LILY_WHITE = (0.8, 0.7, 0.8)


def build(style: Style, variant: int) -> None:
    look = style.of(CatFountainStyle)
    stone = join([_squarish(BASIN + LIP), lathe(PEDESTAL, 14)]).painted(look.stone)
    cat = _cat(look).scaled(CAT_SCALE).moved(z=CAT_HEIGHT)
    made = add_object("Fountain", join([stone, cat, _lilies(look)]), material("Stone"))
    ground_with_occlusion([made], distance=0.3, strength=0.6)
    add_object("Water", _water(look), material("Water", roughness=0.3, glow=(0.45, 0.45, 0.45)))
    fit_to_size(look.size)


def _squarish(profile: list[tuple[float, float]]) -> Mesh:
    angles = round_trip(32)
    powers = np.abs(np.cos(angles)) ** SQUARENESS + np.abs(np.sin(angles)) ** SQUARENESS
    reach = powers ** (-1 / SQUARENESS)
    return loft([polar(angles, r * reach, z) for r, z in profile], capped=False)


def _cat(look: CatFountainStyle) -> Mesh:
    cat = sitting_cat(1500)
    eye = stroke(arc((0.3, 0.02), 0.14, 10, 170, 6), 0.035)
    lip = stroke(arc((0.09, -0.13), 0.09, 180, 340, 5), 0.022)
    nose = patch(oval(0.06, 0.045, 8), dome=0.03).moved(z=-0.07)
    face = join([eye, eye.mirrored(), lip, lip.mirrored(), nose])
    carved = Canvas(cat, HEAD, HEAD_RADIUS, 16).wrapped(face, 0.01)
    return join([cat.painted(look.statue), carved.painted(np.array(look.statue) * 0.08)])


def _water(look: CatFountainStyle) -> Mesh:
    blue = np.array(look.water)
    pool = _squarish([(1.24, WATER_LEVEL), (0.8, WATER_LEVEL), (0, WATER_LEVEL)])
    pool = pool.painted(blue).painted(blue * 0.25, smoothstep(0.5, 1.3, from_axis(pool)))
    ripple = hoop(0.2, 0.03, 10, 3).moved(JET[-1][0], 0, WATER_LEVEL)
    jets = around(join([twig(JET, 8, 5), ripple]), 4).turned(z=45)
    return join([pool, jets.painted(blue).painted((1, 1, 1), 0.35)])


def _lilies(look: CatFountainStyle) -> Mesh:
    pad = Mesh.of([(0, 0, 0), *polar(np.linspace(0.35, 5.9, 9), 0.22)], [range(10)])
    lily = join([pad.painted(look.lilies), blossom(0.13, LILY_WHITE).moved(z=0.06)])
    return around(lily.moved(0.1, -0.92, WATER_LEVEL + 0.02), 4)
