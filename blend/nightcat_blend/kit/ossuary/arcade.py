"""One side of a wall cell: two round arches between columns, each over a niche."""

import numpy as np
from numpy.typing import ArrayLike

from nightcat_blend.kit.blocks import varied
from nightcat_blend.kit.makers import Piece
from nightcat_blend.kit.ossuary.niches import (
    DEPTH,
    RADIUS,
    RISE,
    SPLAY,
    candlelight,
    exhibit,
    opening,
)
from nightcat_blend.kit.ossuary.remains import flat
from nightcat_blend.kit.ossuary.roof import EAVE
from nightcat_blend.modelling.carving import arc
from nightcat_blend.modelling.mesh import Mesh, join, smoothstep
from nightcat_blend.modelling.shapes import lathe, loft
from nightcat_blend.style.ossuary import OssuaryStyle
from nightcat_maze.rng import Rng
from nightcat_maze.scenery.kit import FACE_ENDS, FACE_VARIANTS
from nightcat_maze.space import CELL_SIZE

HALF = CELL_SIZE / 2
BAY = HALF / 2
"""Half the width of an arch and its columns."""
FOOTING = -0.08
HAIR = 0.002
SILL = 0.62
"""Just above where the game cuts a wall down, so that no skull is cut in half."""
STEP = 0.24
SPRING = SILL + RISE
ARCH_WIDTH = 0.24
PROUD = 0.1
"""How far the arches and the plinth stand out."""
STONES, FAR_STONES = 5, 3
JOINT_DEGREES = 3.2
FAR_SHADE = 0.75
TOP = EAVE + 0.025 - SILL
BAY_OUTLINE = np.array([(1, 0), (1, 1), (-1, 1), (-1, 0)]) * (BAY + HAIR, TOP)
COLUMN = [
    (0.25, STEP - 0.05),
    (0.17, STEP + 0.14),
    (0.15, SPRING - 0.2),
    (0.27, SPRING - 0.06),
    (0, SPRING + 0.06),
]
COLUMN_SHADES = (0.6, 0.95, 0.5, 1.1, 0.9)
EXHIBITS = (
    ("skull", "web"),
    ("stack", "urn"),
    ("candle", "bones"),
    ("urn", "cat"),
    ("web", "bones"),
    ("wink", "urn"),
    ("web", "candle"),
    ("stack", "skull"),
)


def arcade(style: OssuaryStyle, ends: str, variant: int, far: bool) -> Piece:
    rng = Rng("arcade", ends, variant)
    kinds = EXHIBITS[(variant + FACE_VARIANTS * FACE_ENDS.index(ends)) % len(EXHIBITS)]
    parts, glow = [_plinth(style, ends)], None
    if not far:
        parts += _columns(style, ends)
    for x, kind in zip((-BAY, BAY), kinds, strict=True):
        bay = [_far_bay(style)] if far else [_arch(style, rng), _niche(style)]
        parts.append(join([*exhibit(style, kind, rng, far), *bay]).moved(x, 0, SILL))
        if kind == "candle":
            glow = candlelight(style, far).moved(x, -HALF, SILL)
    return Piece(join(parts).moved(y=-HALF), occluded=False, glow=glow)


def _arch(style: OssuaryStyle, rng: Rng) -> Mesh:
    """Wedges, of which the middle one is the keystone."""
    wedges = []
    for number in range(STONES):
        key = 0.05 * (number == STONES // 2)
        start, end = number * 180 / STONES, (number + 1) * 180 / STONES
        outer = RADIUS + ARCH_WIDTH + key
        back = _sector(RADIUS - 0.01, outer + 0.03, start, end)
        front = _sector(RADIUS + 0.025, outer - 0.02, start + JOINT_DEGREES, end - JOINT_DEGREES)
        colour = varied(rng, style.arch, style.stone, 0.25)
        wedges.append(_tray(back, front.moved(y=-PROUD - key), colour * 0.45, colour))
    return join(wedges)


def _sector(inner: float, outer: float, start: float, end: float) -> Mesh:
    return flat([*arc((0, RISE), outer, start, end, 2), *arc((0, RISE), inner, end, start, 2)])


def _tray(rim: Mesh, end: Mesh, rim_colour: ArrayLike, end_colour: ArrayLike) -> Mesh:
    """A face that is raised or sunk, and its sides."""
    sides, count = loft([rim.points, end.points], capped=False), len(rim.points)
    tray = Mesh.of(sides.points, [*sides.faces, range(count, 2 * count)])
    return tray.painted(np.repeat(np.array([rim_colour, end_colour]), count, axis=0))


def _far_bay(style: OssuaryStyle) -> Mesh:
    """Painted on, with no recess."""
    inner = opening(FAR_STONES)
    outer = np.maximum((inner - (0, RISE)) * (BAY / RADIUS) + (0, RISE), (-BAY, 0))
    layers = [(inner, style.niche), (outer, style.arch), (BAY_OUTLINE, style.stone)]
    return join(
        flat(edge).moved(y=0.02 * (number - 2)).painted(np.array(colour) * FAR_SHADE)
        for number, (edge, colour) in enumerate(layers)
    )


def _niche(style: OssuaryStyle) -> Mesh:
    """The wall of one bay, and the recess in it."""
    edge = opening(STONES)
    wall = flat([*BAY_OUTLINE, *edge[::-1]])
    under_eave = smoothstep(RISE, TOP, wall.points[:, 2])
    wall = wall.painted(np.outer(1 - 0.55 * under_eave, style.stone))
    back = flat(edge * SPLAY).moved(y=DEPTH)
    return join([wall, _tray(flat(edge), back, np.array(style.stone) * 0.45, style.niche)])


def _plinth(style: OssuaryStyle, ends: str) -> Mesh:
    """A step and a ledge below the niches, mitred at an outside corner."""
    steps = (
        (PROUD + 0.03, FOOTING),
        (PROUD + 0.03, STEP - 0.06),
        (0.01, STEP),
        (0.05, SILL - 0.06),
        (0, SILL),
    )
    west, east = (end == "c" for end in ends)
    points = [
        (x, -out, z)
        for out, z in steps
        for x in (-HALF - HAIR - out * west, HALF + HAIR + out * east)
    ]
    step = Mesh.of(points, [(n, n + 1, n + 3, n + 2) for n in range(0, len(points) - 2, 2)])
    return step.painted(np.outer(np.repeat([0.35, 1.1, 0.5, 0.9, 1.5], 2), style.stone))


def _columns(style: OssuaryStyle, ends: str) -> list[Mesh]:
    whole = lathe(COLUMN, 8, capped=False)
    whole = whole.painted(np.outer(np.repeat(COLUMN_SHADES, 8)[: len(whole.points)], style.arch))
    # Flattened, so that the two which share an inside corner cross and do not coincide.
    half = whole.keeping(lambda corners: bool(corners[:, 1].max() < 0.01)).scaled((1, 0.62, 1))
    quarter = half.keeping(lambda corners: bool(corners[:, 0].max() < 0.01)).moved(HALF + HAIR)
    corner = whole.keeping(lambda corners: bool((corners[:, 0] + corners[:, 1]).max() < 0.01))
    west, east = (corner.moved(HALF - 0.07, 0.07) if end == "c" else quarter for end in ends)
    return [west.mirrored(), half, east]
