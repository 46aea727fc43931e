"""What sits on a cap: pours of wax, bubbles and the stubs of burnt-out candles."""

import numpy as np

from nightcat_blend.kit.wall import HALF
from nightcat_blend.modelling.mesh import Mesh, smoothstep
from nightcat_blend.modelling.shapes import lathe, loft
from nightcat_blend.style.scenery import CapStyle
from nightcat_maze.rng import Rng

ROOM = HALF - 0.42
"""Nothing strays onto the rim."""
POUR_HEIGHT = 0.1
POUR_SIDES = 16
BUBBLE_PROFILE = ((0.97, -0.45), (0.98, 0.22), (0.62, 0.76), (0, 0.95))
FAR_BUBBLE_PROFILE = ((1.15, -0.2), (0.8, 0.6), (0, 0.95))
STUB_PROFILE = ((1.25, -0.2), (1, 0.3), (1.04, 0.9), (0.82, 1.0), (0.55, 0.86), (0, 0.8))
STUB_CHANCE = 0.4
FOOT_SHADE = 0.4


def toppings(style: CapStyle, rng: Rng, *, far: bool) -> list[Mesh]:
    """Standing on Z = 0. From `far` they stand in the same places, with fewer faces."""
    x, y = rng.between(-0.3, 0.3), rng.between(-0.3, 0.3)
    radius = rng.between(0.62, 0.8)
    parts = [_pour(style, rng, radius, 0.3, far).moved(x, y)]
    taken = []
    if rng.fraction() < STUB_CHANCE:
        parts += [part.moved(x, y, POUR_HEIGHT) for part in _stub(style, rng, far)]
        taken.append((x, y, 0.36))
    elif rng.below(2):
        parts.append(
            _pour(style, rng, radius * 0.55, 0.5, far).moved(x + 0.1, y - 0.1, POUR_HEIGHT)
        )
    wanted = len(taken) + round(style.bubbles * rng.between(0.5, 1))
    for _ in range(8 * style.bubbles):
        size = rng.between(0.27, 0.4) if len(taken) < 2 else rng.between(0.12, 0.22)
        a, b = (rng.between(-1, 1) * (ROOM + 0.15 - size) for _ in range(2))
        clear = all(np.hypot(a - c, b - d) > (size + other) * 0.92 for c, d, other in taken)
        if clear and len(taken) < wanted:
            taken.append((a, b, size))
            lift = POUR_HEIGHT * (np.hypot(a - x, b - y) < radius)
            profile, sides = (FAR_BUBBLE_PROFILE, 4) if far else (BUBBLE_PROFILE, 8)
            bubble = lathe(profile, sides=sides + 2 * (size > 0.25), capped=False)
            parts.append(_waxed(bubble.scaled(size), style, size * 0.7, 0.9).moved(a, b, lift))
    return parts


def _pour(style: CapStyle, rng: Rng, radius: float, freshness: float, far: bool) -> Mesh:
    angles = np.linspace(0, 2 * np.pi, POUR_SIDES // (1 + far), endpoint=False)
    lobes = sum(0.13 * np.sin(count * angles + rng.between(0, 7)) for count in (2, 3))
    edge = radius * (1 + np.asarray(lobes))
    outward = np.column_stack([np.cos(angles), np.sin(angles)])
    rings = [
        np.column_stack([outward * (edge - i)[:, None], np.full(len(angles), z)])
        for i, z in (
            (-0.03, -0.16),
            (0, POUR_HEIGHT * 0.6),
            (0.13, POUR_HEIGHT),
            (edge, POUR_HEIGHT),
        )
    ]
    if far:
        del rings[1]
    return _waxed(loft(rings, capped=False), style, POUR_HEIGHT, freshness)


def _stub(style: CapStyle, rng: Rng, far: bool) -> list[Mesh]:
    radius, height = rng.between(0.24, 0.3), rng.between(0.3, 0.48)
    profile, sides = (
        ((STUB_PROFILE[0], STUB_PROFILE[2], STUB_PROFILE[-1]), 6) if far else (STUB_PROFILE, 10)
    )
    body = lathe(profile, sides=sides, capped=False).scaled((radius, radius, height))
    wick = lathe([(0.04, 0), (0.03, 0.2), (0, 0.22)], sides=4, capped=False).turned(y=14)
    return [_waxed(body, style, height, 1), wick.moved(z=height * 0.78).painted((0, 0, 0))]


def _waxed(mesh: Mesh, style: CapStyle, height: float, freshness: float) -> Mesh:
    rise = smoothstep(-0.3 * height, height, mesh.points[:, 2])
    top = np.array(style.deep_wax) * (1 - freshness) + np.array(style.wax) * freshness
    return mesh.painted(np.array(style.deep_wax) * FOOT_SHADE).painted(top, rise)
