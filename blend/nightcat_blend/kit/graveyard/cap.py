"""The top of a wall cell: a chain of round coping stones along each open side, and slabs within."""

from collections.abc import Iterator

import numpy as np

from nightcat_blend.kit.graveyard.slabs import BED, SLAB_TOP, paving
from nightcat_blend.kit.makers import Piece
from nightcat_blend.kit.trimming import weighted_normals
from nightcat_blend.kit.wall import HALF, STONE_HEIGHT
from nightcat_blend.modelling.mesh import Array, Mesh, join, smoothstep
from nightcat_blend.modelling.shapes import loft
from nightcat_blend.style.scenery import CapStyle
from nightcat_maze.rng import Rng
from nightcat_maze.space import CELL_SIZE, WALL_HEIGHT

RIM = 0.31
"""How far the coping reaches in from the wall's face."""
FOOT, CREST = STONE_HEIGHT - 0.03, WALL_HEIGHT + 0.09
BED_INSET = 0.1
PROFILE = ((0.8, 0), (1, 0.36), (0.82, 0.8), (0.36, 1))
FAR_PROFILE = ((1.02, 0.1), (0.66, 0.96))
"""A coping stone's width and height, as shares, from its foot up."""
PLAN = ((1, 0.5), (0.62, 1), (-0.62, 1), (-1, 0.5), (-1, -0.5), (-0.62, -1), (0.62, -1), (1, -0.5))
FAR_PLAN = ((1, 0.9), (-1, 0.9), (-1, -0.9), (1, -0.9))
CORNER_SWELL = 1.22
IVY_CHANCE = 0.22
LEAF = ((0, -1.25), (0.9, 0.25), (0, 0.7), (-0.9, 0.25))


def cap(style: CapStyle, shape: str, variant: int, far: bool) -> Piece:
    rng, walls = Rng("cap", shape, variant), [digit == "1" for digit in shape]
    rim = []
    for side in range(4):
        behind, ahead, diagonal, beside = (walls[(2 * side + step) % 8] for step in (-2, 0, 1, 2))
        parts = [] if ahead else list(_chain(style, behind, beside, rng, far))
        # Between two straight runs of the chain, or at its turn round an inside corner.
        if ahead == beside and not diagonal:
            size = (RIM + style.overhang) / 2 * (1 if ahead else CORNER_SWELL)
            middle = HALF + (style.overhang - RIM) / 2
            parts.append(_coping(style, size, size, rng, far, 1.1).moved(middle, -middle))
        if not (ahead or far):
            parts += _ivy(style, Rng("ivy", shape, variant, side))
        rim += [part.turned(z=90 * side) for part in parts]
    south, east, north, west = (HALF if wall else HALF - RIM + 0.04 for wall in walls[::2])
    slabs = paving(style, (-west, -south, east, north), Rng("slabs", shape, variant), far)
    parts = [*rim, *slabs, _bed(style, walls)]
    # The coping is round all over, and a slab is flat up to its bevel.
    normals = [weighted_normals(part, 0 if n < len(rim) else 2) for n, part in enumerate(parts)]
    return Piece(join(parts), style.roughness, np.vstack(normals), occluded=False)


def _chain(style: CapStyle, west: bool, east: bool, rng: Rng, far: bool) -> Iterator[Mesh]:
    """Along the south edge. It runs to the cell's end on a side where the wall goes on."""
    start, end = (side * (HALF if wall else HALF - RIM) for side, wall in ((-1, west), (1, east)))
    count = max(round(style.stones * (end - start) / CELL_SIZE), 1)
    lengths = np.array([rng.between(0.8, 1.2) for _ in range(count)])
    lengths *= (end - start) / lengths.sum()
    for middle, length in zip(start + lengths.cumsum() - lengths / 2, lengths, strict=True):
        swell = rng.between(0.92, 1.06)
        stone = _coping(style, length * 0.51, (RIM + style.overhang) / 2 * swell, rng, far, swell)
        yield stone.turned(z=rng.between(-5, 5)).moved(middle, (RIM - style.overhang) / 2 - HALF)


def _coping(style: CapStyle, long: float, wide: float, rng: Rng, far: bool, tall: float) -> Mesh:
    """With those half sides."""
    plan = np.array(FAR_PLAN if far else PLAN) * (long, wide)
    height = (CREST - FOOT) * tall
    rings = [
        np.insert(plan * width, 2, FOOT + up * height, axis=1)
        for width, up in (FAR_PROFILE if far else PROFILE)
    ]
    stone = loft(rings).keeping(lambda corners: bool(corners[:, 2].max() > rings[0][0, 2]))
    colour = np.array(style.coping) * rng.between(0.72, 1.12)
    rise = smoothstep(FOOT, FOOT + height * 0.9, stone.points[:, 2])
    return stone.painted(style.coping_shade).painted(colour, rise)


def _ivy(style: CapStyle, rng: Rng) -> Iterator[Mesh]:
    """Strands that climb over the coping together, and hang down the south face."""
    root = rng.between(-0.7, 0.7)
    for _ in range(style.ivy if rng.fraction() < IVY_CHANCE else 0):
        x, end = root + rng.between(-0.4, 0.4), FOOT - style.ivy_length * rng.between(0.3, 1)
        over = [(RIM + 0.1, SLAB_TOP + 0.08, 0), (0.12, CREST + 0.04, 10)]
        over.append((-style.overhang, CREST - 0.08, 55))
        hanging = [(-style.overhang - 0.02, z, 72) for z in np.arange(FOOT + 0.1, end, -0.19)]
        for number, (inward, z, pitch) in enumerate([*over, *hanging]):
            size, sway = rng.between(0.12, 0.17), (-1) ** number
            leaf = Mesh.of(np.insert(np.array(LEAF) * size, 2, 0, axis=1), [range(len(LEAF))])
            leaf = leaf.turned(z=sway * rng.between(10, 45)).turned(x=pitch + rng.between(-9, 9))
            colour = np.array(style.moss) * rng.between(1, 1.9)
            yield leaf.moved(x + 0.06 * sway, inward - HALF, z).painted(colour)


def _bed(style: CapStyle, walls: list[bool]) -> Mesh:
    """Closes the wall beneath the stones. It slopes out to meet a hand-made face, which is flat."""
    rings = np.array([_outline(walls, 0, FOOT), _outline(walls, BED_INSET, BED)])
    return loft(rings).keeping(_shows).painted(np.array(style.slab) * 0.12)


def _outline(walls: list[bool], inset: float, height: float) -> list[Array]:
    """Its outside corners are cut, as the wall's are round."""
    corners: list[Array] = []
    for side in range(4):
        ahead, beside = walls[2 * side], walls[(2 * side + 2) % 8]
        x, y = HALF - inset * (not beside), inset * (not ahead) - HALF
        points = [(x, y)] if ahead or beside else [(x - 0.25, y), (x, y + 0.25)]
        corners += list(Mesh.of([(*p, height) for p in points], []).turned(z=90 * side).points)
    return corners


def _shows(face: Array) -> bool:
    """All but the bed's underside, and its sides against other walls."""
    is_shared = (np.abs(face[:, :2].mean(axis=0)) > HALF - 0.01).any()
    return bool(face[:, 2].max() > FOOT + 0.01 and not is_shared)
