"""The wax on top of a wall cell. It is plain at the cell's edges, so any two caps join."""

from dataclasses import dataclass
from itertools import product

import numpy as np

from nightcat_blend.kit.graveyard.pours import toppings
from nightcat_blend.kit.trimming import cut, weighted_normals
from nightcat_blend.kit.wall import HALF, STONE_HEIGHT
from nightcat_blend.modelling.fields import blob, melt, normals, surface
from nightcat_blend.modelling.mesh import Array, Mesh, join, smoothstep
from nightcat_blend.modelling.objects import decimated
from nightcat_blend.style.scenery import CapStyle
from nightcat_maze.rng import Rng
from nightcat_maze.scenery.terrain import AROUND
from nightcat_maze.space import CELL_SIZE, WALL_HEIGHT, to_z_up

VOXEL = 0.06
OVERLAP = 0.06
"""Caps overlap, as decimation leaves their edges a hair apart."""
HEM = STONE_HEIGHT - 0.16
SHOULDER = 0.27
RIM_WIDTH = 0.62
POOL_DEPTH = 0.13
PLAN_ROUNDING = 0.5
TOP_TRIANGLES = 60
SIDE_TRIANGLES = 190
FAR_SHARE = 0.27
POOL_EDGE = 0.98
DRIP_SPREAD = 1.02

Vector = tuple[float, float, float]


@dataclass(frozen=True)
class Lump:
    centre: Vector
    radii: Vector
    softness: float


@dataclass(frozen=True)
class Wax:
    open_cells: list[Vector]
    overhang: float
    lumps: list[Lump]

    def outside(self, points: Array) -> Array:
        """How far each point is beyond the wall's footprint, seen from above."""
        distance = np.full(points.shape[:-1], CELL_SIZE)
        for cell in self.open_cells:
            gap = np.abs(points[..., :2] - cell[:2]) - HALF
            if not (cell[0] and cell[1]):
                # A side is open all along: the neighbours' caps shape their own corners.
                gap[..., int(cell[1] == 0)] = -CELL_SIZE
            to_cell = np.linalg.norm(np.maximum(gap, 0), axis=-1) + np.minimum(gap.max(axis=-1), 0)
            distance = melt(distance, to_cell, PLAN_ROUNDING)
        return -distance

    def distance(self, points: Array) -> Array:
        edge = self.outside(points) - self.overhang
        height = points[..., 2]
        # Like a candle, it stands highest at the rim, round a sunken pool.
        top = WALL_HEIGHT - POOL_DEPTH * smoothstep(-SHOULDER, -RIM_WIDTH, edge)
        rounded = np.stack([edge + SHOULDER, height - top + SHOULDER])
        slab = np.linalg.norm(np.maximum(rounded, 0), axis=0) + np.minimum(rounded.max(axis=0), 0)
        wax = -melt(SHOULDER - slab, height - HEM, 0.15)
        for lump in self.lumps:
            near = (np.abs(points - lump.centre) < np.add(lump.radii, 0.35)).all(axis=-1)
            wax[near] = melt(wax[near], blob(points[near], lump.centre, lump.radii), lump.softness)
        return wax


def cap(style: CapStyle, shape: str, variant: int) -> list[tuple[Mesh, Array | None]]:
    """Near, then far: each with normals from the true surface, which hide its few triangles."""
    rng = Rng("cap", shape, variant)
    walls = [digit == "1" for digit in shape]
    open_cells = [
        to_z_up(east * CELL_SIZE, south * CELL_SIZE)
        for n, (east, south) in enumerate(AROUND)
        if not walls[n] and (n % 2 == 0 or (walls[n - 1] and walls[(n + 1) % 8]))
    ]
    open_sides = [side for side in range(4) if not walls[2 * side]]
    drips = [lump for side in open_sides for lump in _drips(style, side, rng)]
    wax = Wax(open_cells, style.overhang, drips)

    south, east, north, west = (HALF + (OVERLAP + VOXEL if wall else 0.5) for wall in walls[::2])
    lowest = HEM - style.drip_length - 0.3
    dense = surface(wax.distance, (-west, -south, lowest), (east, north, WALL_HEIGHT + 0.25), VOXEL)
    triangles = TOP_TRIANGLES + SIDE_TRIANGLES * len(open_sides)
    near = decimated(_seen(dense, wax), triangles)
    far = decimated(near, round(triangles * FAR_SHARE))
    return [
        _finished(style, wax, slab, toppings(style, Rng("toppings", shape, variant), far=is_far))
        for slab, is_far in ((near, False), (far, True))
    ]


def _finished(style: CapStyle, wax: Wax, slab: Mesh, lumps: list[Mesh]) -> tuple[Mesh, Array]:
    # Only vertices can follow a melting wall, or keep the rim's colour out of the pool.
    for axis, at in product((0, 1), (-POOL_EDGE, POOL_EDGE)):
        slab = cut(slab, axis, at)
    rim = smoothstep(-RIM_WIDTH, -SHOULDER, wax.outside(slab.points) - style.overhang)
    on_top = join(lumps).moved(z=WALL_HEIGHT - POOL_DEPTH)
    mesh = join([slab.painted(style.deep_wax).painted(style.wax, rim), on_top])
    return mesh, np.vstack([normals(wax.distance, slab.points), weighted_normals(on_top, 0)])


def _seen(mesh: Mesh, wax: Wax) -> Mesh:
    """Without the underside and the backs of drips."""
    buried = (wax.outside(mesh.points) < -0.13) & (mesh.points[:, 2] < STONE_HEIGHT)
    faces = np.array(mesh.faces)
    return Mesh.of(mesh.points, faces[~buried[faces].all(axis=1)].tolist()).keeping(lambda _: True)


def _drips(style: CapStyle, side: int, rng: Rng) -> list[Lump]:
    """Each is a swelling on the rim, a neck and a bead."""
    count = round(style.drips * rng.between(0.55, 1))
    lumps = []
    for number in range(count):
        along = DRIP_SPREAD * ((number + rng.between(0.25, 0.75)) / count * 2 - 1)
        length = style.drip_length * (0.18 + 0.82 * rng.fraction() ** 1.6)
        width = rng.between(0.12, 0.17) + 0.08 * (1 - length / style.drip_length)
        parts = (
            (0.08, STONE_HEIGHT + 0.09, (width * 2.1, 0.19 + style.overhang, 0.3), 0.12),
            (-0.03, HEM - length * 0.4, (width * 0.85, 0.12, length * 0.8), 0.2),
            (-0.05, HEM - length + width * 0.5, (width * 1.08, 0.15, width * 1.25), 0.1),
        )
        for inset, height, (wide, deep, tall), softness in parts:
            x, y = along, inset - HALF
            for _ in range(side):
                x, y, wide, deep = -y, x, deep, wide
            lumps.append(Lump((x, y, height), (wide, deep, tall), softness))
    return lumps
