"""Clothes a clipped surface in clumps of leaves."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from nightcat_blend.kit.garden.leaves import blossom, laid, leaf, unit
from nightcat_blend.modelling.mesh import Array, Mesh, join, smoothstep
from nightcat_blend.style.garden import GardenStyle
from nightcat_maze.rng import Rng

CLUMP_RADIUS = 1.25
STEP = 0.01
UP = np.array([0, 0, 1])
HOLLOW_SHADE = 0.42
LEAF_TILT = 0.3
"""How far a leaf's normal leans towards its tip. Little, so that a clump is lit as one form."""

Shaded = tuple[Mesh, Array]
"""A mesh and its normals."""


@dataclass(frozen=True)
class Shrubbery:
    """Its methods take spots: rows of two coordinates on the surface."""

    look: GardenStyle
    clipped: Callable[[Array, Array], Array]
    """From spots, and how far each is swollen (0 to 1), to points."""
    clumps: Array
    """The spots that swell the most."""
    shade: Callable[[Array], Array]
    """From points to their brightness."""

    def swell(self, spots: Array) -> Array:
        nearest = np.linalg.norm(spots[:, None] - self.clumps, axis=2).min(axis=1)
        return np.asarray(np.maximum(1 - (nearest / CLUMP_RADIUS) ** 2, 0))

    def at(self, spots: Array) -> tuple[Array, Array]:
        """Points and normals."""
        steps = [(0, 0), (STEP, 0), (-STEP, 0), (0, STEP), (0, -STEP)]
        here, east, west, north, south = (
            self.clipped(spots + step, self.swell(spots + step)) for step in steps
        )
        return here, unit(np.cross(east - west, north - south))

    def body(self, across: Array, up: Array) -> Shaded:
        spots = grid(across, up)
        points, normals = self.at(spots)
        width = len(across)
        firsts = [n for n in range(len(spots) - width) if (n + 1) % width]
        mesh = Mesh.of(points, [(n, n + 1, n + 1 + width, n + width) for n in firsts])
        return mesh.painted(np.outer(self._tone(spots, points), self.look.hedge)), normals

    def foliage(self, spots: Array, length: float, rng: Rng, *, plain: bool) -> list[Shaded]:
        """A leaf at each spot, which points away from its clump's middle, and hangs on a slope."""
        points, normals = self.at(spots)
        nearest = np.linalg.norm(spots[:, None] - self.clumps, axis=2).argmin(axis=1)
        outward = unit(points - self.at(self.clumps[nearest])[0])
        leaves = []
        tones = self._tone(spots, points)
        for point, normal, away, tone in zip(points, normals, outward, tones, strict=True):
            stray = np.array([rng.between(-0.45, 0.45) for _ in range(3)])
            towards = unit(away + stray - 1.3 * UP)
            youth = rng.fraction() ** 3
            tip = (
                np.array(self.look.leaves) * (1 - youth) + np.array(self.look.young_leaves) * youth
            )
            stem = np.array(self.look.hedge) * 0.9
            blade = leaf(length * rng.between(0.8, 1.15), stem * tone, tip * tone, plain=plain)
            blade = laid(blade, point, normal, towards)
            leaves.append((blade, unit(normal + LEAF_TILT * (blade.points - point) / length)))
        return leaves

    def blossoms(self, spots: Array, rng: Rng, *, plain: bool) -> list[Shaded]:
        flowers = []
        for point, normal in zip(*self.at(spots), strict=True):
            facing = unit(normal + 0.4 * UP)
            flower = blossom(rng.between(0.12, 0.18), self.look.blossom, plain=plain)
            spin = np.array([rng.between(-1, 1) for _ in range(3)])
            flower = laid(flower, point + 0.14 * normal, facing, spin)
            flowers.append((flower, np.tile(facing, (len(flower.points), 1))))
        return flowers

    def _tone(self, spots: Array, points: Array) -> Array:
        lit = HOLLOW_SHADE + (1 - HOLLOW_SHADE) * smoothstep(0.35, 1, self.swell(spots))
        return np.asarray(lit * self.shade(points))


def grid(across: Array, up: Array) -> Array:
    return np.stack(np.meshgrid(across, up), axis=-1).reshape(-1, 2)


def jittered(spots: Array, most: float, rng: Rng) -> Array:
    return np.asarray(spots + [[rng.between(-most, most) for _ in spot] for spot in spots])


def gathered(parts: list[Shaded]) -> Shaded:
    return join(mesh for mesh, _ in parts), np.vstack([normals for _, normals in parts])
