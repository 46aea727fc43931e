"""Three clipped bushes in pots: a cat, a spiral, and a stack of balls."""

import numpy as np

from nightcat_blend.kit.garden.leaves import blossom, laid, leaf
from nightcat_blend.kit.trimming import weighted_normals
from nightcat_blend.modelling.decals import Canvas
from nightcat_blend.modelling.finishing import fit_to_size, ground_with_occlusion
from nightcat_blend.modelling.mesh import Mesh, join, smoothstep
from nightcat_blend.modelling.objects import add_object, material
from nightcat_blend.modelling.polar import polar
from nightcat_blend.modelling.shapes import ellipsoid, lathe, sweep
from nightcat_blend.models.garden.sitting_cat import HEAD, HEAD_RADIUS, sitting_cat
from nightcat_blend.style.garden import TopiaryStyle
from nightcat_blend.style.section import Style
from nightcat_maze.rng import Rng

POT = [(0.55, 0), (0.72, 0.48), (0.84, 0.5), (0.84, 0.68), (0.7, 0.7), (0, 0.6)]
SOIL_HEIGHT = 0.62
BALLS = ((0.95, 0.8), (0.64, 2.3), (0.4, 3.4))
"""The radius and height of each."""
LEAVES = 116


def build(style: Style, variant: int) -> None:
    look = style.of(TopiaryStyle)
    bush = (_cat, _spiral, _balls)[variant]().painted(np.array(look.leaves) * 0.75)
    bush = bush.painted(
        np.array(look.leaves) * 0.2, smoothstep(0.8, -0.3, weighted_normals(bush, 1)[:, 2])
    )
    eyes = [] if variant else [_eyes(bush, look)]
    plant = join([bush, *eyes, *_sprigs(bush, look, Rng("topiary", variant))]).moved(z=SOIL_HEIGHT)
    trunk = lathe([(0.12, SOIL_HEIGHT), (0.07, 3.9 if variant else 1)], 5, capped=False)
    wood = trunk.painted(np.array(look.pot) * 0.3)
    soil = lathe([(0.74, SOIL_HEIGHT + 0.07), (0, SOIL_HEIGHT + 0.1)], 12, capped=False)
    pot = [lathe(POT, 12).painted(look.pot), soil.painted(np.array(look.pot) * 0.12)]
    shape = join([plant, wood, *pot])
    made = add_object("Topiary", shape, material("Topiary", roughness=1))
    ground_with_occlusion([made], distance=0.4, strength=0.45)
    fit_to_size(look.size)


def _cat() -> Mesh:
    return sitting_cat(800)


def _eyes(cat: Mesh, look: TopiaryStyle) -> Mesh:
    """Two flowers. They do not glow, so that nobody takes it for the cat that hunts."""
    eye = blossom(0.17, look.eyes).turned(x=90).moved(x=0.28)
    return Canvas(cat, HEAD, HEAD_RADIUS, 18).wrapped(join([eye, eye.mirrored()]), 0.09)


def _spiral() -> Mesh:
    along = np.linspace(0, 1, 52)
    path = polar(along * 6.5 * np.pi, 0.75 * (1 - along), 0.45 + 3 * along * (1.25 - 0.25 * along))
    return sweep(path, (0.44 - 0.26 * along) * np.minimum(1, 0.4 + 14 * along * (1 - along)), 8)


def _balls() -> Mesh:
    return join(ellipsoid((r, r, 0.85 * r), 14).moved(z=height) for r, height in BALLS)


def _sprigs(bush: Mesh, look: TopiaryStyle, rng: Rng) -> list[Mesh]:
    """Leaves that lie on the clipped surface, as on the hedges."""
    normals = weighted_normals(bush, 1)
    green = np.array(look.leaves)
    bare = np.where(normals[:, 2] > 0, np.inf, 0)
    sprigs = []
    for _ in range(LEAVES):
        # Each goes where it is barest, so they spread evenly however the mesh is divided.
        n = bare.argmax()
        bare = np.minimum(bare, np.linalg.norm(bush.points - bush.points[n], axis=1))
        blade = leaf(0.27, green * 0.6, green * rng.between(0.8, 1.3)).scaled((1, 1.1, 0.45))
        towards = np.array([rng.between(-0.7, 0.7), rng.between(-0.7, 0.7), -1])
        sprigs.append(laid(blade, bush.points[n] + 0.01 * normals[n], normals[n], towards))
    return sprigs
