"""The cracked ice of the corridors, and the snow outside the walls."""

import numpy as np

from nightcat_blend.kit.blocks import sheet
from nightcat_blend.kit.frost.forms import lattice, mound
from nightcat_blend.kit.frost.wall import GROOVE, HALF
from nightcat_blend.kit.makers import Piece
from nightcat_blend.kit.trimming import cut
from nightcat_blend.modelling.fields import normals
from nightcat_blend.modelling.mesh import Array, Mesh, join, smoothstep
from nightcat_blend.modelling.polar import polar
from nightcat_blend.modelling.shapes import loft
from nightcat_blend.style.frost import FrostStyle
from nightcat_maze.rng import Rng

SHARED_HEARTS = [(x, y, 0) for x in (-HALF, 0, HALF) for y in (-HALF, 0, HALF) if x or y]
"""Plates round these straddle the cell's edges, and are the same in the next cell."""
CRACK_WIDTH, CRACK_DEPTH = 0.032, 0.02
WARP = 0.3
SNOW_PATCHES = (1, 0, 2, 0, 1, 0, 2, 1)
"""On each variant."""
GROUND_SWELL = 0.4


def pond(style: FrostStyle, variant: int, far: bool) -> Mesh:
    rng = Rng("pond", variant)
    count = 1 + variant % 3
    bearings = rng.between(0, 6.3) + np.arange(count) * 2 * np.pi / count
    hearts = np.vstack([SHARED_HEARTS, polar(bearings, rng.between(0.35, 0.65))])
    plates = join(_plate(style, hearts, number, rng, far) for number in range(len(hearts)))
    twist = rng.pick((-WARP, WARP))
    plates = plates.bent(lambda points: _warped(points, twist))
    snow = [_patch(style, rng, number, far) for number in range(SNOW_PATCHES[variant])]
    # Wider than its cell, to run in under the grooves of a wall.
    reach = HALF + 1.3 * GROOVE
    under = sheet(-reach, -reach, reach, reach, -CRACK_DEPTH).painted(style.crack)
    return join([*snow, plates, under])


def _plate(style: FrostStyle, hearts: Array, number: int, rng: Rng, far: bool) -> Mesh:
    """What is nearer to one heart than to any other, less the cracks."""
    heart = hearts[number]
    plate = sheet(-HALF, -HALF, HALF, HALF, 0)
    for east, north, _ in np.delete(hearts, number, axis=0) - heart:
        bearing = np.degrees(np.arctan2(north, east))
        reach = (np.hypot(east, north) - CRACK_WIDTH) / 2
        turned = cut(plate.moved(*-heart).turned(z=-bearing), 0, reach, keep_beyond=False)
        plate = turned.turned(z=bearing).moved(*heart)
    edge = plate.points[list(plate.faces[0])]
    shared = number < len(SHARED_HEARTS)
    tint = 1 if shared else rng.between(0.7, 1.25)
    if far:
        colour = (np.array(style.floor) * 2 + style.deep_floor) / 3
        return Mesh.of(edge, [range(len(edge))]).painted(colour * tint)
    fan = loft([edge, np.tile(heart, (len(edge), 1))], capped=False)
    depth = smoothstep(0.75, 0, np.linalg.norm(fan.points - heart, axis=1))
    fan = fan.painted(style.floor).painted(style.deep_floor, depth)
    fan = fan.painted(fan.colours * tint)
    return fan if shared else join([_glint(style).moved(*heart), fan])


def _glint(style: FrostStyle) -> Mesh:
    """Two streaks that fade at their ends, as a cartoon draws polished ice."""
    streaks = []
    for y, length, width in ((0, 0.42, 0.1), (-0.17, 0.26, 0.04)):
        rows = [[(x * length + y, y + up, 0.008) for x in (-1, 0, 1)] for up in (0, width)]
        streak = lattice(np.array(rows)).painted(style.deep_floor)
        streaks.append(streak.painted(style.crack, [0.1, 0.7, 0.1] * 2))
    return join(streaks).turned(z=45)


def _warped(points: Array, twist: float) -> Array:
    """Twisted within the cell, so that its cracks do not line up as a grid."""
    free = smoothstep(HALF - 1e-3, 1.15, np.abs(points[:, :2]).max(axis=1))
    x, y, z = points.T
    return np.column_stack([x - twist * free * y * 0.6, y + twist * free * x * 0.6, z])


def _patch(style: FrostStyle, rng: Rng, number: int, far: bool) -> Mesh:
    """A tongue of snow that the wind has drawn out."""
    radii = np.array([rng.between(0.95, 1.15), 0.5, 0.06]) / (1 + 0.6 * number)
    tongue = mound(rng, radii, style.drift, 8 if far else 18, 1 if far else 2)
    thinness = smoothstep(1.5 * radii[2], 0, tongue.points[:, 2])
    tongue = tongue.painted(style.floor, thinness)
    tongue = tongue.bent(lambda points: points + np.outer(points[:, 0] ** 2, (0, 0.22, 0)))
    return tongue.moved(0.2 * number, 1.4 * number - 0.8, 0.008).turned(z=rng.between(-8, 8))


def ground(style: FrostStyle, variant: int, far: bool) -> Piece:
    """Swells of snow that die away at the cell's edges."""
    rng = Rng("snowfield", variant)
    bearing, phase = rng.between(0, 6.3), rng.between(0, 6.3)

    def height(points: Array) -> Array:
        free = smoothstep(HALF, 0.3, np.abs(points[:, :2])).prod(axis=1)
        wave = np.sin(2 * points[:, :2] @ (np.cos(bearing), np.sin(bearing)) + phase)
        return np.asarray(GROUND_SWELL * free * (0.5 + 0.5 * wave) * (variant % 3) / 2)

    x, y = np.meshgrid(*[np.linspace(-HALF, HALF, 4 if far else 6)] * 2)
    flat = lattice(np.stack([x, y, 0 * x], axis=-1))
    rise = height(flat.points)
    field = flat.bent(lambda points: points + np.outer(rise, (0, 0, 1)))
    facing = normals(lambda at: at[:, 2] - height(at), flat.points)
    return Piece(field.painted(np.outer(1 + rise, style.ground)), 1, facing, occluded=False)
