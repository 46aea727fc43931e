"""A wall's top: a hipped roof of pantiles, with great bones laid end to end along its ridge.

Each quarter of the cell is made by itself, as the south-east one, from its three neighbours.
"""

from collections.abc import Sequence
from itertools import product

import numpy as np

from nightcat_blend.kit.blocks import sheet, varied
from nightcat_blend.kit.makers import Piece
from nightcat_blend.kit.ossuary.remains import shaded
from nightcat_blend.kit.trimming import cut, weighted_normals
from nightcat_blend.modelling.mesh import Mesh, join
from nightcat_blend.modelling.shapes import ellipsoid, lathe, sweep
from nightcat_blend.style.ossuary import OssuaryStyle
from nightcat_maze.rng import Rng
from nightcat_maze.space import CELL_SIZE

HALF = CELL_SIZE / 2
REACH = HALF + 0.13
EAVE, RIDGE = 1.95, 2.38
ROLLS = 3
"""Of tiles, across half a cell."""
ROLL = ((0.17, 0.72), (0.5, 1), (0.83, 0.72))
FAR_ROLL = ((0.5, 1),)
"""Across one tile, between its gutters: how far along, and how high."""
ROLL_HEIGHT = 0.12
COURSES = 3
LAP = 0.07
GUTTER_SHADE, LAPPED_SHADE = 0.3, 0.5
KNUCKLE = 0.21
ROUGHNESS = 0.9


def roof(style: OssuaryStyle, shape: str, variant: int, far: bool) -> Piece:
    rng = Rng("roof", shape, variant)
    walls = [digit == "1" for digit in shape]
    ridge, slopes = [], []
    for side in range(4):
        behind, south, corner, east = (walls[(2 * side + step) % 8] for step in range(-1, 3))
        if south and not (behind and corner):
            ridge.append(_half_bone(style, far).turned(z=90 * side))
        quarter = _dome(style, far) if corner else _quarter(style, south, east, rng, far)
        slopes.append(quarter.turned(z=90 * side))
    if sum(walls[::2]) < 2:
        ridge.append(_finial(style, far))
    mesh = join(ridge + slopes)
    return Piece(mesh, ROUGHNESS, weighted_normals(mesh, 1), occluded=False)


def _quarter(style: OssuaryStyle, south: bool, east: bool, rng: Rng, far: bool) -> Mesh:
    def facing_east(slope: Mesh) -> Mesh:
        return slope.mirrored().turned(z=90)

    if south != east:
        slope = _slope(style, ROLLS, rng, far)
        return facing_east(slope) if south else slope
    # Two slopes meet on the diagonal: in a valley between two walls, or else in a hip.
    keep = 135 if south else -45
    one, other = (
        cut(_slope(style, ROLLS + (not south), rng, far).turned(z=keep), 0, 1e-4, keep_beyond=False)
        for _ in range(2)
    )
    parts = [one.turned(z=-keep), facing_east(other.turned(z=-keep))]
    return join(parts if south else [_hip(style, far), *parts])


def _slope(style: OssuaryStyle, rolls: int, rng: Rng, far: bool) -> Mesh:
    """Falling south from the ridge, and running east from the middle of the cell."""
    profile, courses = (FAR_ROLL, 1) if far else (ROLL, COURSES)
    width = HALF / ROLLS

    def at(across: float, down: float, up: float = 0) -> tuple[float, float, float]:
        return across * width, -REACH * down / courses, RIDGE + (EAVE - RIDGE) * down / courses + up

    # Tiles share the points in the gutters between them.
    points = [at(roll, course) for course in range(courses + 1) for roll in range(rolls + 1)]
    colours = [np.array(style.roof) * GUTTER_SHADE] * len(points)
    faces: list[Sequence[int]] = []
    for course, roll in product(range(courses), range(rolls)):
        glaze = varied(rng, style.roof, style.odd_roof, 0.35)
        edges = []
        for lip, shade in enumerate((0.8 if far else LAPPED_SHADE, 1)):
            gutter, first = (course + lip) * (rolls + 1) + roll, len(points)
            height = ROLL_HEIGHT + LAP * (lip - 0.5)
            points += [at(roll + along, course + lip, up * height) for along, up in profile]
            colours += [glaze * shade] * len(profile)
            edges.append([gutter, *range(first, len(points)), gutter + 1])
        head, foot = edges
        faces += [(head[n], foot[n], foot[n + 1], head[n + 1]) for n in range(len(head) - 1)]
        faces.append(foot[::-1])
    return Mesh.of(points, faces).painted(np.array(colours))


def _hip(style: OssuaryStyle, far: bool) -> Mesh:
    """A roll that covers the joint."""
    path = [(0, 0, RIDGE + 0.05), (REACH - 0.08, 0.08 - REACH, EAVE + 0.12)]
    roll = sweep(path, (0.13, 0.16), 3 if far else 6)
    return shaded(roll, np.array(style.roof) * 1.2)


def _dome(style: OssuaryStyle, far: bool) -> Mesh:
    """Where four cells of a thick wall meet, each carries a quarter of a ribbed cupola."""
    sides = 16 if far else 32
    profile = [(1.2, 0), (0, 0.3)] if far else [(1.2, 0), (0.95, 0.15), (0.5, 0.26), (0, 0.3)]
    dome = lathe(profile, sides, capped=False)
    is_rib = np.arange(len(dome.points)) % 2
    dome = dome.painted(np.outer(GUTTER_SHADE + 0.9 * is_rib, style.roof))
    dome = dome.keeping(lambda at: bool(at[:, 0].max() < 0.01 and at[:, 1].min() > -0.01))
    leads = sheet(0, -HALF, HALF, 0, 0).painted(np.array(style.roof) * LAPPED_SHADE)
    return join([dome.moved(HALF, -HALF), leads]).moved(z=RIDGE)


def _half_bone(style: OssuaryStyle, far: bool) -> Mesh:
    """From the middle of the cell to its south edge, where the next cap has the other half."""
    shaft = lathe([(0.17, 0.3), (0.125, HALF)], 4 if far else 8, capped=False).turned(x=90)
    dome = [(1.1, 0), (0, 1)] if far else [(0.95, -0.3), (0.82, 0.6), (0, 1)]
    knuckle = lathe(dome, 5 if far else 8, capped=False).scaled(KNUCKLE)
    parts = [shaft, *(knuckle.moved(x, -0.3) for x in (-0.15, 0.15))]
    half = join(parts).keeping(lambda corners: bool(corners[:, 2].max() > -0.01))
    return shaded(half, style.ridge).moved(z=RIDGE + 0.09)


def _finial(style: OssuaryStyle, far: bool) -> Mesh:
    return shaded(ellipsoid(0.22, 4 if far else 6), style.roof).moved(z=RIDGE + 0.1)
