"""A wall cell's blanket of snow, which rolls over its open sides and is hung with icicles."""

from collections.abc import Iterator

import numpy as np

from nightcat_blend.kit.frost.forms import lattice
from nightcat_blend.kit.frost.snow import BRINK, Snow
from nightcat_blend.kit.frost.toppings import toppings
from nightcat_blend.kit.frost.wall import HALF
from nightcat_blend.kit.makers import Piece
from nightcat_blend.kit.trimming import weighted_normals
from nightcat_blend.modelling.fields import normals
from nightcat_blend.modelling.mesh import Array, Mesh, join, smoothstep
from nightcat_blend.modelling.shapes import lathe
from nightcat_blend.style.frost import FrostStyle
from nightcat_maze.rng import Rng

CORNER_ROUNDING = 0.13
STATIONS = (0.27, 0.54, 0.81, 1.06, 1.3, HALF), (0.55, 1.15, HALF)
"""The lines of the mesh, out from the middle: near, and far."""
LIPS = ((1, 0.11), (0.75, 0.23), (-1.8, 0.27)), ((0.9, 0.22),)
"""The rows that roll over the edge, near and far: the share of the overhang, and the drop."""
OVERHANG = 0.09
ICICLES = 6


def cap(style: FrostStyle, shape: str, variant: int, far: bool) -> Piece:
    rng = Rng("snow cap", shape, variant)
    phases = np.array([rng.between(0, 6.3) for _ in range(3)])
    snow = Snow([digit == "1" for digit in shape], phases)
    blanket, facing = _blanket(style, snow, far)
    parts = toppings(style, snow, shape, variant, far)
    facings = [weighted_normals(part, 1) for part in parts]
    for side in (side for side in range(4) if not snow.walls[2 * side]):
        icicles = join(_icicles(style, rng, far)).turned(z=90 * side)
        parts.append(icicles)
        # They shine as if they faced the sky, or they would be lost against the wall.
        facings.append(_unit(weighted_normals(icicles, 1) * (1, 1, 0) + (0, 0, 1.2)))
    return Piece(join([*parts, blanket]), 1, np.vstack([*facings, facing]), occluded=False)


def _unit(vectors: Array) -> Array:
    return np.asarray(vectors / np.linalg.norm(vectors, axis=1, keepdims=True))


def _blanket(style: FrostStyle, snow: Snow, far: bool) -> tuple[Mesh, Array]:
    """One sheet, whose outermost rows roll over each open side."""
    south, east, north, west = snow.walls[::2]
    columns, rows = _lines(west, east, far), _lines(south, north, far)
    x, y = np.meshgrid(columns[:, 0], rows[:, 0])
    lips = np.stack(np.meshgrid(columns[:, 1], rows[:, 1]), axis=-1).reshape(-1, 2)
    sheet = lattice(np.stack([x, y, 0 * x], axis=-1))
    plan = sheet.points
    outward = np.sign(plan[:, :2]) * lips / np.maximum(np.hypot(*lips.T), 1)[:, None]
    share, drop = np.array([(0, 0), *LIPS[far]])[lips.max(axis=1).astype(int)].T
    lobes = snow.lobes(plan)
    points = np.column_stack([plan[:, :2], snow.height(plan) - drop * (1 + 0.9 * lobes)])
    points[:, :2] += outward * (share * OVERHANG)[:, None]
    # The edge swells with its lobes, and an outside corner is round.
    nearness = smoothstep(0.7, HALF, np.abs(plan[:, :2]))
    nearness *= np.where(plan[:, :2] > 0, (not east, not north), (not west, not south))
    corner = nearness.prod(axis=1)
    swell = 0.13 * lobes * (1 - corner) - CORNER_ROUNDING * corner
    points[:, :2] += np.sign(plan[:, :2]) * nearness * swell[:, None]

    facing = normals(lambda at: at[:, 2] - snow.height(at), plan, 0.01)
    facing[:, :2] += outward * (drop * 3)[:, None]
    colours = snow.painted(sheet, style).painted(style.drift, 0.9 * (share > 0))
    return colours.bent(lambda _: points), _unit(facing)


def _lines(low_is_wall: bool, high_is_wall: bool, far: bool) -> Array:
    """Along one axis: where each line lies, and which row of the lip it is, or 0."""
    half = [(station, 0) for station in STATIONS[far]]
    lip = [(HALF, row + 1) for row in range(len(LIPS[far]))]
    low, high = (half + lip * (not is_wall) for is_wall in (low_is_wall, high_is_wall))
    return np.array([*((-at, row) for at, row in low[::-1]), *[(0, 0)] * (not far), *high])


def _icicles(style: FrostStyle, rng: Rng, far: bool) -> Iterator[Mesh]:
    for number in range(ICICLES):
        x = 1.32 * (2 * (number + rng.between(0.2, 0.8)) / ICICLES - 1)
        length = style.icicle_length * rng.between(*((0.65, 1) if number % 2 else (0.3, 0.55)))
        if far and number % 2 == 0:
            continue
        spike = lathe([(0, -length - 0.15), (0.09 + 0.1 * length, 0)], 4, capped=False)
        spike = spike.painted(style.rime).painted(style.ice, [0, 0.75, 0, 0.3, 0.2])
        yield spike.scaled((1, 0.6, 1)).moved(x, -HALF - 0.07, BRINK - 0.22)
