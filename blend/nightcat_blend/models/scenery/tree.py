"""Three crooked trees: a stooping oak, a fir like a witch's hat, and a forked plum."""

import numpy as np
from numpy.typing import ArrayLike

from nightcat_blend.modelling.finishing import fit_to_size, ground_with_occlusion
from nightcat_blend.modelling.foliage import crown, skirt, twig
from nightcat_blend.modelling.mesh import Mesh, join, smoothstep
from nightcat_blend.modelling.objects import add_object, material
from nightcat_blend.modelling.shapes import loft, spline
from nightcat_blend.style.props import TreeStyle
from nightcat_blend.style.section import Style

ROOTS = 5
TRUNK_LEVELS = np.array([0, 0.03, 0.09, 0.19, 0.32, 0.46, 0.6, 0.74, 0.87, 1])
TRUNK_TWIST = 1.7


def build(style: Style, variant: int) -> None:
    look = style.of(TreeStyle)
    tree = add_object("Tree", (_oak, _fir, _plum)[variant](look), material("Tree", roughness=0.9))
    ground_with_occlusion([tree], distance=1.0, strength=0.65)
    fit_to_size(look.size)


def _oak(look: TreeStyle) -> Mesh:
    trunk = [(0, 0, 0, 0.58), (-0.3, 0.25, 1.2, 0.42), (0.25, 0, 2.5, 0.36), (0.3, 0.1, 3.5, 0.3)]
    trunk.append((-0.1, 0.2, 4.9, 0.24))
    left = [(0.1, 0, 2.2, 0.24), (-0.5, -0.4, 2.6, 0.19), (-0.9, -0.75, 2.9, 0.16)]
    left.append((-0.92, -0.75, 3.7, 0.13))
    right = [(0.25, 0, 2.9, 0.2), (0.8, 0.35, 3.3, 0.16), (1.05, 0.6, 4.1, 0.13)]
    wood = join([twig(left, 6), twig(right, 5)]).painted(look.bark)
    crowns = [
        crown(1.6, 8, look.leaves).turned(y=-7).moved(-0.1, 0.3, 4.75),
        crown(1.0, 6, look.leaves).turned(x=6, y=-14).moved(-0.88, -0.75, 3.45),
        skirt(1.0, 0.9, 6, look.leaves, bulge=1).turned(y=15).moved(1.0, 0.6, 3.8),
    ]
    return join([_trunk(trunk, look), wood, *crowns])


def _fir(look: TreeStyle) -> Mesh:
    trunk = [(0, 0, 0, 0.52), (0.25, 0, 0.9, 0.38), (0.05, 0, 1.9, 0.33), (-0.1, 0, 3, 0.3)]
    # Each tier: radius, lobes, lean, x and z.
    tiers = [(1.95, 9, -7, -0.05, 2.3), (1.6, 8, 6, -0.15, 3.25), (1.2, 7, -5, 0.08, 4.15)]
    tiers.append((0.85, 6, 12, 0.1, 4.95))
    leaves = [
        skirt(radius, 0.7 + radius / 2, lobes, look.leaves, bulge=0.1)
        .turned(z=z * 40)
        .turned(y=lean)
        .moved(x, 0, z)
        for radius, lobes, lean, x, z in tiers
    ]
    tip = [(0.22, 0, 5.5, 0.36), (0.42, 0, 6.15, 0.2), (0.85, 0, 6.4, 0.13), (1.2, 0, 6.1, 0.08)]
    tip += [(1.02, 0, 5.85, 0.05), (0.88, 0, 6.0, 0)]
    return join([_trunk(trunk, look), *leaves, twig(tip, 13).painted(np.array(look.leaves) * 0.7)])


def _plum(look: TreeStyle) -> Mesh:
    trunk = [(0, 0, 0, 0.56), (0.3, -0.2, 1.1, 0.4), (-0.1, 0, 2.2, 0.36), (-0.65, 0.3, 3.3, 0.27)]
    trunk.append((-0.45, 0.1, 5.0, 0.2))
    fork = [(0.05, 0, 1.9, 0.27), (0.5, -0.35, 2.6, 0.21), (0.9, -0.75, 2.9, 0.17)]
    fork.append((0.9, -0.75, 3.8, 0.14))
    curl = [(-0.2, 0, 2.3, 0.17), (-1.0, -0.3, 2.4, 0.13), (-1.7, -0.4, 2.8, 0.1)]
    curl += [(-1.65, -0.4, 3.3, 0.075), (-1.3, -0.4, 3.25, 0.055), (-1.38, -0.4, 2.98, 0)]
    wood = join([twig(fork, 6), twig(curl, 13, 5)]).painted(look.bark)
    crowns = [
        crown(1.55, 9, look.other_leaves).turned(y=-10).moved(-0.45, 0.15, 4.7),
        crown(1.0, 7, look.other_leaves).turned(x=5, y=14).moved(0.88, -0.75, 3.5),
    ]
    return join([_trunk(trunk, look), wood, *crowns])


def _trunk(controls: ArrayLike, look: TreeStyle) -> Mesh:
    """Rows of x, y, z and radius. Its ridges twist up it, and spread into roots at the ground."""
    path = spline(controls, 101)[np.round(TRUNK_LEVELS * 100).astype(int)]
    sides = np.arange(ROOTS * 3)
    is_ridge = sides % 3 != 0
    root_length = 1 + 0.3 * np.sin(sides // 3 * 2.4)
    rings = []
    for x, y, z, radius in path:
        flare = np.exp(-z * 3.2) * root_length
        out = radius * np.where(is_ridge, 1.05 + 1.1 * flare, 0.82)
        # The two points of a ridge close up as it spreads, which tapers the root.
        pinch = np.array([0, 0.25, -0.25])[sides % 3] * flare
        angles = (sides + pinch) * 2 * np.pi / len(sides) + TRUNK_TWIST * z / path[-1, 2]
        rings.append(
            np.column_stack([x + out * np.cos(angles), y + out * np.sin(angles), z + 0 * out])
        )
    trunk = loft(rings, capped=False).painted(look.bark)
    trunk = trunk.painted(np.array(look.bark) * 0.35, np.tile(~is_ridge, len(path)))
    return trunk.painted(np.array(look.leaves) * 0.6, 0.5 * smoothstep(0.5, 0, trunk.points[:, 2]))
