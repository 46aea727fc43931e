"""The slabs on top of a wall, with their moss and the marks that are cut in them."""

from collections.abc import Iterator

import numpy as np

from nightcat_blend.kit.blocks import mason_for, outline, varied
from nightcat_blend.kit.undergrowth import tuft
from nightcat_blend.modelling.mesh import Mesh, join, smoothstep
from nightcat_blend.modelling.shapes import lathe
from nightcat_blend.style.scenery import CapStyle
from nightcat_maze.rng import Rng
from nightcat_maze.space import WALL_HEIGHT

SLAB_TOP = WALL_HEIGHT - 0.04
BED = SLAB_TOP - 0.1
JOINT, BEVEL = 0.03, 0.07
LONGEST_SLAB = 1.85
MARK_CHANCE = 0.07
CUSHION = ((1, -0.3), (0.72, 0.62), (0, 1))
PAW = (
    (0, -0.12, 0.2),
    (-0.28, 0.1, 0.085),
    (-0.11, 0.25, 0.09),
    (0.11, 0.25, 0.09),
    (0.28, 0.1, 0.085),
)
"""Each pad's place and radius."""

Box = tuple[float, float, float, float]
"""West, south, east and north."""


def paving(style: CapStyle, box: Box, rng: Rng, far: bool) -> Iterator[Mesh]:
    """From far the slabs and the moss lie in the same places."""
    slabs = list(_split(box, rng))
    # Moss starts in the joints.
    damp = [
        np.array(rng.pick(slabs)[2 * n : 2 * n + 2]) * 0.72 for n in range(1 + rng.below(3) // 2)
    ]
    for x, y in damp:
        yield _moss(style, Rng("moss", x, y), far).moved(x, y, SLAB_TOP)
    for west, south, east, north in slabs:
        nicks = [0.08 + 0.25 * rng.fraction() ** 3 for _ in range(4)]
        edge = outline(west + JOINT, south + JOINT, east - JOINT, north - JOINT, nicks)
        colour, marked = varied(rng, style.slab, style.odd_slab, 0.4), rng.fraction() < MARK_CHANCE
        tilt = rng.between(-0.025, 0.025), rng.between(-0.025, 0.025)
        middle, turn = ((west + east) / 2, (south + north) / 2), rng.between(0, 360)
        if marked and not far:
            yield _paw().turned(z=turn).moved(*middle, SLAB_TOP + 0.02).painted(colour * 0.45)
        slab = mason_for(far)(edge, BEVEL, colour, tilt).moved(z=SLAB_TOP)
        away = np.min([np.linalg.norm(slab.points[:, :2] - spot, axis=1) for spot in damp], axis=0)
        yield slab.painted(np.array(style.moss) * 0.7, 0.75 * smoothstep(1.1, 0.2, away))


def _split(box: Box, rng: Rng) -> Iterator[Box]:
    west, south, east, north = box
    share = rng.between(0.38, 0.62)
    if max(east - west, north - south) < LONGEST_SLAB:
        yield box
    elif east - west > north - south:
        yield from _split((west, south, x := west + share * (east - west), north), rng)
        yield from _split((x, south, east, north), rng)
    else:
        yield from _split((west, south, east, y := south + share * (north - south)), rng)
        yield from _split((west, y, east, north), rng)


def _moss(style: CapStyle, rng: Rng, far: bool) -> Mesh:
    """A few soft cushions that run together, and perhaps some grass."""
    parts = []
    for radius in (0.34, 0.25, 0.19, 0.13)[: 1 if far else None]:
        cushion = lathe(CUSHION[:: 1 + far], sides=7, capped=False).scaled((radius, radius, 0.09))
        colour = np.array(style.moss) * rng.between(0.85, 1.25)
        cushion = cushion.painted(colour * 0.6).painted(colour, cushion.points[:, 2] > 0)
        parts.append(cushion.moved(x=2.4 * (0.34 - radius) ** 0.9).turned(z=rng.between(0, 360)))
    if not far and rng.below(2):
        parts.append(tuft(rng, style.moss, 0.42))
    return join(parts)


def _paw() -> Mesh:
    return join(lathe([(size, 0), (0, 0)], 7, capped=False).moved(x, y) for x, y, size in PAW)
