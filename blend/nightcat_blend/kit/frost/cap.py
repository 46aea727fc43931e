"""The snow on a wall cell. Its height at the cell's edges is fixed, so any two caps join."""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from nightcat_blend.kit.frost.forms import cluster, lattice
from nightcat_blend.kit.frost.wall import HALF
from nightcat_blend.kit.makers import Piece
from nightcat_blend.kit.trimming import weighted_normals
from nightcat_blend.modelling.fields import normals
from nightcat_blend.modelling.mesh import Array, Mesh, join, smoothstep
from nightcat_blend.modelling.polar import polar, round_trip
from nightcat_blend.modelling.shapes import ellipsoid, lathe
from nightcat_blend.style.frost import FrostStyle
from nightcat_maze.rng import Rng
from nightcat_maze.scenery.terrain import AROUND

LEVEL, BRINK = 2.2, 2.1
"""The snow's height where two caps meet: in the middle of the wall, and over its face."""
SHOULDER = 0.7
DUNE = 0.3
CORNER_ROUNDING = 0.16
STATIONS = (0.27, 0.54, 0.81, 1.06, 1.3, HALF), (0.55, 1.15, HALF)
"""The lines of the mesh, out from the middle: near, and far."""
LIPS = ((1, 0.11), (0.75, 0.23), (-1.8, 0.27)), ((0.9, 0.22),)
"""The rows that roll over the edge, near and far: the share of the overhang, and the drop."""
OVERHANG = 0.11
ICICLES = 6
TOPPINGS = {
    "10001000": ("crest", "tracks", "crystals", "crest", "", "crest"),
    "10000000": ("crystals", "snowballs"),
    "10100000": ("crystals", "crest"),
    "10101000": ("snowballs", "tracks"),
    "11111111": ("crest", ""),
    "00000000": ("crystals",),
    "11100000": ("crest",),
}
"""What each variant bears. Any other shape has a crest."""
SNOWBALLS = ((-0.26, -0.15, 0.1), (0.26, -0.15, 0.1), (0, 0.3, 0.1), (0, 0, 0.44))
SPARKLES = 7


@dataclass(frozen=True)
class Snow:
    walls: list[bool]
    phases: Array

    def inside(self, points: Array) -> Array:
        """How far each point is from the nearest open cell."""
        distance = np.full(len(points), HALF)
        for wall, (east, south) in zip(self.walls, AROUND, strict=True):
            if not wall:
                gap = np.maximum(HALF - points[:, :2] * (east, -south), 0) * np.abs((east, south))
                distance = np.minimum(distance, np.linalg.norm(gap, axis=1))
        return distance

    def freedom(self, points: Array) -> Array:
        """0 where another cap must match, and 1 away from there."""
        towards = np.column_stack([-points[:, 1], points[:, 0], points[:, 1], -points[:, 0]])
        return np.asarray(smoothstep(HALF, 0.7, towards[:, self.walls[::2]]).prod(axis=1))

    def dunes(self, points: Array) -> Array:
        x, y = points[:, :2].T
        a, b, c = self.phases
        wave = 2.9 * (x * np.cos(a) + y * np.sin(a)) + b + 0.8 * np.sin(1.9 * (x - y) + c)
        return np.asarray(self.freedom(points) * (0.62 + 0.38 * np.sin(wave + 0.5 * np.sin(wave))))

    def height(self, points: Array) -> Array:
        plump = 1 - (1 - np.minimum(self.inside(points) / SHOULDER, 1)) ** 2
        return BRINK + (LEVEL - BRINK) * plump + DUNE * self.dunes(points) * (0.4 + 0.6 * plump)

    def lobes(self, points: Array) -> Array:
        """How far the lip sags, from 0 to about 1."""
        along = points[:, 0] + points[:, 1]
        wave = np.abs(np.sin(2.6 * along + self.phases[1] + 0.5 * np.sin(2 * along)))
        return np.asarray(np.sqrt(self.freedom(points)) * wave)

    def painted(self, mesh: Mesh, style: FrostStyle) -> Mesh:
        """Deep in the hollows, and pale on the dunes and along the edge."""
        edge = smoothstep(0.55, 0.1, self.inside(mesh.points))
        paleness = np.clip(0.2 + 0.75 * self.dunes(mesh.points) + 0.5 * edge, 0, 1)
        mesh = mesh.painted(style.deep_snow).painted(style.snow, paleness)
        return mesh.painted(style.drift, 0.2 * edge**2)

    def laid(self, mesh: Mesh, lift: float) -> Mesh:
        return mesh.bent(lambda points: points + np.outer(self.height(points) + lift, (0, 0, 1)))


def cap(style: FrostStyle, shape: str, variant: int, far: bool) -> Piece:
    rng = Rng("snow cap", shape, variant)
    topping = TOPPINGS[shape][variant] if shape in TOPPINGS else "crest"
    phases = np.array([rng.between(0, 6.3) for _ in range(3)])
    snow = Snow([digit == "1" for digit in shape], phases)
    blanket, facing = _blanket(style, snow, far)
    parts = []
    if topping == "crystals":
        spot = np.array([[rng.between(-0.5, 0.5), rng.between(-0.5, 0.5), 0]])
        crystals = cluster(rng, 2 if far else 4, 0.85, style.ice, style.rime)
        parts.append(crystals.moved(*spot[0, :2], LEVEL + 0.04))
    if topping == "tracks" and not far:
        parts += [snow.laid(paw, 0.025).painted(style.deep_snow) for paw in _tracks(rng)]
    if topping == "snowballs":
        parts.append(_snowballs(style, far).turned(z=rng.between(0, 120)).moved(z=LEVEL + 0.1))
    if topping == "crest":
        parts += _crest(style, snow, rng, far)
    if not far:
        parts += [snow.laid(_sparkle(rng), 0.03).painted(style.drift) for _ in range(SPARKLES)]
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
    # The edge swells and shrinks, and an outside corner is round.
    nearness = smoothstep(0.7, HALF, np.abs(plan[:, :2]))
    nearness *= np.where(plan[:, :2] > 0, (not east, not north), (not west, not south))
    swell = 0.2 * lobes - 0.11 - CORNER_ROUNDING * nearness.prod(axis=1)
    points[:, :2] += np.sign(plan[:, :2]) * nearness * (swell + 0.05)[:, None]

    facing = normals(lambda at: at[:, 2] - snow.height(at), plan, 0.01)
    facing[:, :2] += outward * (drop * 4)[:, None]
    colours = snow.painted(sheet, style).painted(style.drift, 0.75 * (share > 0))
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


def _crest(style: FrostStyle, snow: Snow, rng: Rng, far: bool) -> list[Mesh]:
    """A winding ridge that the wind has cut: a long pale slope, and a short shaded one."""
    along = np.linspace(-1, 1, 4 if far else 10)
    taper = 1 - along**2
    wind = 0.24 * np.sin(along * rng.between(2, 3.4) + rng.between(0, 6.3))
    heading = rng.between(0, 360)
    slopes = []
    # Each row: how far it is from the crest, and its share of the crest's height.
    for rows, colour in (
        (((-0.7, 0), (0, 1)), style.drift),
        (((0, 1), (0.42, 0)), style.deep_snow),
    ):
        points = [np.column_stack([1.2 * along, wind + y * taper, up * taper]) for y, up in rows]
        slope = lattice(np.array(points)).turned(z=heading)
        amount = slope.points[:, 2] * (0.45 if colour is style.drift else 0.9)
        slope = snow.painted(slope, style).painted(colour, amount)
        slopes.append(snow.laid(slope.scaled((1, 1, 0.14)), 0))
    return slopes


def _snowballs(style: FrostStyle, far: bool) -> Mesh:
    ball = ellipsoid(0.27, 4 if far else 8).painted(style.deep_snow)
    ball = ball.painted(style.drift, smoothstep(-0.2, 0.4, ball.points[:, 2]))
    ball = ball.keeping(lambda corners: bool(corners[:, 2].max() > -0.1))
    return join(ball.moved(*place) for place in SNOWBALLS)


def _sparkle(rng: Rng) -> Mesh:
    fleck = Mesh.of(polar(round_trip(4), rng.between(0.025, 0.055)), [range(4)])
    return fleck.moved(rng.between(-1.2, 1.2), rng.between(-1.2, 1.2))


def _tracks(rng: Rng) -> Iterator[Mesh]:
    """A cat has walked along the wall."""
    pads = [(0, 0, 0.13, 6), (-0.14, 0.15, 0.06, 5), (0, 0.21, 0.06, 5), (0.14, 0.15, 0.06, 5)]
    paw = join(
        Mesh.of(polar(round_trip(sides), radius), [range(sides)]).moved(x, y)
        for x, y, radius, sides in pads
    )
    heading = rng.between(-18, 18)
    for step in range(4):
        yield paw.moved(0.22 * (-1) ** step, 0.68 * step - 1.12).turned(z=heading)
