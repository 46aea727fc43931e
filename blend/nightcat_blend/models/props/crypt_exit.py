"""The way out of the crypt: steps up to a doorway full of daylight, its gates thrown open."""

from itertools import pairwise

import numpy as np

from nightcat_blend.modelling.carving import arc, pillow, slab, symmetric
from nightcat_blend.modelling.decals import band, patch
from nightcat_blend.modelling.embers import ember
from nightcat_blend.modelling.facets import block
from nightcat_blend.modelling.finishing import fit_to_size, ground_with_occlusion
from nightcat_blend.modelling.mesh import Array, Mesh, join, smoothstep
from nightcat_blend.modelling.objects import add_empty, add_object, material
from nightcat_blend.modelling.shapes import lathe, spline, sweep
from nightcat_blend.style.ghost_maze import CryptExitStyle
from nightcat_blend.style.section import Style
from nightcat_maze.rng import Rng

STEPS = [(2.8, -1.35), (2.55, -0.98), (2.3, -0.61)]
"""The width of each, and the Y of its front edge."""
BACK = 1.2
RISE = 0.13
THRESHOLD = (0, -0.3, RISE * len(STEPS) - 0.06)
LEAN = 42
"""Degrees back. Upright, the doorway would be a line to a camera overhead."""
OPENING = 0.68
STONE_WIDTH = 0.38
SPRING = 0.95
"""The height at which the arch begins to curve."""
SUN_HEIGHT = 0.08
RAYS = 7
LEAF = [(0, 0.02), (0.07, -0.03), (0.135, 0.05), (0.065, 0.1), (0.05, 0.16), (0, 0.22)]
IVY = [(-1, 0.15), (-0.86, 0.32), (-1.02, 0.5), (-0.9, 0.72), (-1, 0.95), (-0.85, 1.15)]
IVY += [(-0.86, 1.4), (0.98, 0.14), (0.88, 0.32), (1.02, 0.48), (0.7, 1.62), (0.86, 1.45)]


def build(style: Style, variant: int) -> None:
    look = style.of(CryptExitStyle)
    gate = _gate(look)
    solid = [_steps(look), _leaning(join([_arch(look), _ivy(look)])), gate, gate.mirrored()]
    stone = add_object("Stone", join(solid), material("Stone"))
    ground_with_occlusion([stone], distance=0.12, strength=0.4)
    add_object("Light", join([_leaning(_doorway(look)), _spill(look)]), ember("Light", (1, 1, 1)))
    add_empty("glow", (0, 0.1, 1.1))
    fit_to_size(look.size)


def _leaning(upright: Mesh) -> Mesh:
    return upright.turned(x=-LEAN).moved(*THRESHOLD)


def _curve(out: float) -> Array:
    """The right side of a pointed arch, `out` beyond the opening, from the floor up."""
    offset = 0.3
    radius = OPENING + offset + out
    top = np.degrees(np.arccos(offset / radius))
    jamb = [(OPENING + out, z) for z in (0, SPRING / 2)]
    return np.vstack([jamb, arc((-offset, SPRING), radius, 0, top, 5)])


def _steps(look: CryptExitStyle) -> Mesh:
    return join(
        block(width, BACK - front, RISE, 0.04)
        .moved(y=(BACK + front) / 2, z=RISE * n)
        .painted(np.array(look.stone) * (0.22 + 0.11 * n))
        for n, (width, front) in enumerate(STEPS)
    )


def _arch(look: CryptExitStyle) -> Mesh:
    rng, stone = Rng("arch"), np.array(look.stone)
    stones = []
    for side in (Mesh.moved, Mesh.mirrored):
        for low, high in pairwise(zip(_curve(0), _curve(STONE_WIDTH), strict=True)):
            cut = slab([low[0], low[1], high[1], high[0]], rng.between(0.42, 0.52), 0.04)
            stones.append(side(cut).painted(stone * rng.between(0.55, 1.1)))
    apex = _curve(0)[-1, 1]
    keystone = slab(symmetric([(0.11, -0.1), (0.22, 0.42), (0, 0.54)]), 0.62, 0.05)
    return join([*stones, keystone.moved(z=apex).painted(stone * 1.25)])


def _ivy(look: CryptExitStyle) -> Mesh:
    rng, leaf = Rng("ivy"), pillow(symmetric(LEAF), 0.05, (0, 0.08))
    return join(
        leaf.scaled(rng.between(1, 1.4))
        .turned(x=rng.between(0, 25), y=rng.between(-70, 70))
        .moved(x, -0.28, z)
        .painted(np.array(look.ivy) * rng.between(0.55, 1.1))
        for x, z in IVY
    )


def _gate(look: CryptExitStyle) -> Mesh:
    """The right leaf, hinged at the jamb and swung out over the steps."""
    spear = lathe([(0.026, 0), (0.026, 0.82), (0.06, 0.86), (0, 1)], 5, capped=False)
    bars = [spear.scaled((1, 1, 1.05 - 0.4 * x)).moved(x=x) for x in np.linspace(0, 0.66, 5)]
    rails = [sweep([(0, 0, z), (0.66, 0, z)], 0.03, 4) for z in (0.12, 0.55)]
    leaf = join([*bars, *rails]).turned(x=-18, z=-48).painted(look.iron)
    return leaf.moved(OPENING + 0.08, THRESHOLD[1] - 0.25, THRESHOLD[2])


def _doorway(look: CryptExitStyle) -> Mesh:
    """A rising sun, and its rays fanning out to the arch."""
    side = _curve(0.06)
    sun = np.array([0, SUN_HEIGHT])
    right = np.vstack([side[0], spline(side[1:], RAYS)[:-1]])
    edge = np.vstack([right, right[::-1] * (-1, 1)])
    rays = []
    for n, (first, second) in enumerate(pairwise(edge)):
        ray = band([sun, sun], [second, first], rows=3)
        near = smoothstep(1.7, 0.1, np.linalg.norm(ray.points[:, ::2] - sun, axis=1))
        ray = ray.painted(np.array(look.light) * (0.3 + 0.5 * (n % 2)))
        rays.append(ray.painted(look.core, near * (0.12 + 0.5 * (n % 2))))
    disc = patch(arc((0, SUN_HEIGHT), 0.4, 0, 180, 12), rings=1).moved(y=-0.02).painted(look.core)
    back = patch(symmetric(side), rings=1).turned(z=180).moved(y=0.1)
    return join([*rays, disc, back.painted(np.array(look.light) * 0.1)])


def _spill(look: CryptExitStyle) -> Mesh:
    """The doorway's light, lying down the steps like a carpet."""
    backs = [*(front for _, front in STEPS[1:]), THRESHOLD[1] + 0.1]
    treads = []
    for n, ((_, front), back) in enumerate(zip(STEPS, backs, strict=True)):
        side = [(OPENING * (0.85 - 0.4 * y), y) for y in (front + 0.06, back - 0.04)]
        treads.append(patch(symmetric(side), rings=1).turned(x=-90).moved(z=RISE * (n + 1) + 0.01))
    spill = join(treads)
    near = smoothstep(-1.6, -0.2, spill.points[:, 1])
    return spill.painted(np.array(look.light) * 0.04).painted(np.array(look.light) * 0.7, near**2)
