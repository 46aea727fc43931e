"""What lies on the snow of a wall's top."""

from collections.abc import Iterator

import numpy as np

from nightcat_blend.kit.frost.forms import cluster, lattice
from nightcat_blend.kit.frost.snow import LEVEL, Snow
from nightcat_blend.modelling.mesh import Mesh, join, smoothstep
from nightcat_blend.modelling.polar import polar, round_trip
from nightcat_blend.modelling.shapes import ellipsoid
from nightcat_blend.style.frost import FrostStyle
from nightcat_maze.rng import Rng

TOPPINGS = {
    "10001000": ("crest", "tracks", "crystals", "crest", "", "crest"),
    "10000000": ("crystals", "snowballs"),
    "10100000": ("crystals", "crest"),
    "10101000": ("snowballs", "tracks"),
    "11111111": ("crest", ""),
    "00000000": ("crystals",),
    "11111000": ("",),
}
"""What each variant bears. Any other shape has a crest."""
SNOWBALLS = ((-0.26, -0.15, 0.1), (0.26, -0.15, 0.1), (0, 0.3, 0.1), (0, 0, 0.44))
SPARKLES = 7


def toppings(style: FrostStyle, snow: Snow, shape: str, variant: int, far: bool) -> list[Mesh]:
    rng = Rng("snow toppings", shape, variant)
    topping = TOPPINGS[shape][variant] if shape in TOPPINGS else "crest"
    parts = []
    if topping == "crystals":
        x, y = rng.between(-0.5, 0.5), rng.between(-0.5, 0.5)
        crystals = cluster(rng, 2 if far else 4, 0.85, style.ice, style.rime)
        parts.append(crystals.moved(x, y, LEVEL + 0.04))
    if topping == "tracks" and not far:
        parts += [snow.laid(paw, 0.025).painted(style.deep_snow) for paw in _tracks(rng)]
    if topping == "snowballs":
        parts.append(_snowballs(style, far).turned(z=rng.between(0, 120)).moved(z=LEVEL + 0.1))
    if topping == "crest":
        parts += _crest(style, snow, rng, far)
    if not far:
        parts += [snow.laid(_sparkle(rng), 0.03).painted(style.drift) for _ in range(SPARKLES)]
    return parts


def _crest(style: FrostStyle, snow: Snow, rng: Rng, far: bool) -> list[Mesh]:
    """A winding ridge that the wind has cut: a long pale slope, and a short shaded one."""
    along = np.linspace(-1, 1, 4 if far else 10)
    taper = 1 - along**2
    wind = 0.24 * np.sin(along * rng.between(2, 3.4) + rng.between(0, 6.3))
    heading = rng.between(0, 360)
    slopes = []
    # Each row: how far it is from the crest, and its share of the crest's height.
    for rows, colour, strength in (
        (((-0.7, 0), (0, 1)), style.drift, 0.45),
        (((0, 1), (0.42, 0)), style.deep_snow, 0.9),
    ):
        points = [np.column_stack([1.2 * along, wind + y * taper, up * taper]) for y, up in rows]
        slope = lattice(np.array(points)).turned(z=heading)
        slope = snow.painted(slope, style).painted(colour, strength * slope.points[:, 2])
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
