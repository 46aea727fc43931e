"""One side of a wall cell: two round arches between columns, each over a niche."""

import numpy as np

from nightcat_blend.kit.blocks import varied
from nightcat_blend.kit.makers import Piece
from nightcat_blend.kit.ossuary.niches import DEPTH, RADIUS, RISE, candlelight, exhibit, opening
from nightcat_blend.kit.ossuary.remains import flat
from nightcat_blend.kit.ossuary.roof import EAVE
from nightcat_blend.modelling.carving import arc
from nightcat_blend.modelling.decals import band
from nightcat_blend.modelling.mesh import Mesh, join, smoothstep
from nightcat_blend.modelling.shapes import lathe, loft
from nightcat_blend.style.ossuary import OssuaryStyle
from nightcat_maze.rng import Rng
from nightcat_maze.scenery.kit import FACE_ENDS
from nightcat_maze.space import CELL_SIZE

HALF = CELL_SIZE / 2
BAY = HALF / 2
"""Half the width of an arch and its columns."""
FOOTING = -0.08
HAIR = 0.002
SILL = 0.32
SPRING = SILL + RISE
ARCH_WIDTH = 0.26
PROUD = 0.1
"""How far the arches and the plinth stand out."""
STONES, FAR_STONES = 5, 3
JOINT_DEGREES = 1.6
COLUMN = [(0.25, SILL - 0.05), (0.16, SILL + 0.12), (0.15, SPRING - 0.2), (0.27, SPRING - 0.06)]
COLUMN_SHADES = (0.6, 0.95, 0.5, 1.1, 0.9)
EXHIBITS = (
    ("skull", "web"),
    ("bones", "cat"),
    ("candle", "wink"),
    ("skull", "bones"),
    ("web", "cat"),
)


def arcade(style: OssuaryStyle, ends: str, variant: int, far: bool) -> Piece:
    rng = Rng("arcade", ends, variant)
    kinds = EXHIBITS[(variant + FACE_ENDS.index(ends)) % len(EXHIBITS)]
    parts, glow = [_plinth(style, ends)], None
    if not far:
        parts += _columns(style, ends)
    for x, kind in zip((-BAY, BAY), kinds, strict=True):
        arch = _far_arch(style) if far else _arch(style, rng)
        bay = [*exhibit(style, kind, rng, far), arch, _niche(style, far)]
        parts.append(join(bay).moved(x, 0, SILL))
        if kind == "candle":
            glow = candlelight(style).moved(x, -HALF, SILL)
    return Piece(join(parts).moved(y=-HALF), occluded=False, glow=glow)


def _arch(style: OssuaryStyle, rng: Rng) -> Mesh:
    """Wedges, of which the middle one is a taller keystone."""
    wedges = []
    for number in range(STONES):
        is_key = number == STONES // 2
        start, end = np.array([number, number + 1]) * 180 / STONES
        reach, joint = RADIUS + ARCH_WIDTH + 0.1 * is_key, JOINT_DEGREES

        def ring(inner: float, outer: float, first: float, last: float) -> Mesh:
            edges = [arc((0, RISE), outer, first, last, 2), arc((0, RISE), inner, last, first, 2)]
            return flat(np.vstack(edges))

        back = ring(RADIUS - 0.01, reach + 0.03, start, end)
        front = ring(RADIUS + 0.025, reach - 0.02, start + 2 * joint, end - 2 * joint)
        wedge = loft([back.points, front.moved(y=-PROUD - 0.04 * is_key).points], capped=False)
        colour = varied(rng, style.arch, style.stone, 0.25)
        wedge = Mesh.of(wedge.points, [*wedge.faces, range(4, 8)])
        wedges.append(wedge.painted(np.outer(np.repeat([0.45, 1], 4), colour)))
    return join(wedges)


def _far_arch(style: OssuaryStyle) -> Mesh:
    inner = opening(FAR_STONES)[::-1]
    outer = (inner - (0, RISE)) * (1 + ARCH_WIDTH / RADIUS) + (0, RISE)
    return band(inner, np.maximum(outer, (-BAY, 0))).moved(y=-0.04).painted(style.arch)


def _niche(style: OssuaryStyle, far: bool) -> Mesh:
    """The wall of one bay, and the recess in it."""
    edge, side, top = opening(FAR_STONES if far else STONES), BAY + HAIR, EAVE + 0.06 - SILL
    wall = flat(np.vstack([[(side, 0), (side, top), (-side, top), (-side, 0)], edge[::-1]]))
    under_eave = smoothstep(RISE, top, wall.points[:, 2])
    wall = wall.painted(np.outer(1 - 0.55 * under_eave, style.stone))
    mouth, back = flat(edge), flat(edge * (0.86, 0.97)).moved(y=DEPTH)
    recess = loft([mouth.points, back.points], capped=False)
    recess = Mesh.of(recess.points, [*recess.faces, range(len(edge), 2 * len(edge))])
    colours = np.repeat([np.array(style.stone) * 0.6, style.niche], len(edge), axis=0)
    return join([wall, recess.painted(colours)])


def _plinth(style: OssuaryStyle, ends: str) -> Mesh:
    """A step along the foot, mitred at an outside corner."""
    steps = ((PROUD + 0.03, FOOTING), (PROUD + 0.03, SILL - 0.07), (0, SILL))
    west, east = (end == "c" for end in ends)
    points = [
        (x, -out, z)
        for out, z in steps
        for x in (-HALF - HAIR - out * west, HALF + HAIR + out * east)
    ]
    step = Mesh.of(points, [(0, 1, 3, 2), (2, 3, 5, 4)])
    return step.painted(np.outer(np.repeat([0.35, 0.9, 1.2], 2), style.stone))


def _columns(style: OssuaryStyle, ends: str) -> list[Mesh]:
    whole = lathe([*COLUMN, (0.2, SPRING + 0.04)], 8, capped=False)
    whole = whole.painted(np.outer(np.repeat(COLUMN_SHADES, 8), style.arch))
    # Flattened, so that the two which share an inside corner cross and do not coincide.
    half = whole.keeping(lambda corners: bool(corners[:, 1].max() < 0.01)).scaled((1, 0.62, 1))
    quarter = half.keeping(lambda corners: bool(corners[:, 0].max() < 0.01)).moved(HALF + HAIR)
    corner = whole.keeping(lambda corners: bool((corners[:, 0] + corners[:, 1]).max() < 0.01))
    west, east = (corner.moved(HALF - 0.07, 0.07) if end == "c" else quarter for end in ends)
    return [west.mirrored(), half, east]
