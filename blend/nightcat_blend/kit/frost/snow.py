"""The lie of the snow on a wall cell. It is fixed at the cell's edges, so any two caps join."""

from dataclasses import dataclass

import numpy as np

from nightcat_blend.kit.frost.wall import HALF
from nightcat_blend.modelling.mesh import Array, Mesh, smoothstep
from nightcat_blend.style.frost import FrostStyle
from nightcat_maze.scenery.terrain import AROUND

LEVEL, BRINK = 2.2, 2.1
"""The snow's height where two caps meet: in the middle of the wall, and over its face."""
SHOULDER = 0.7
DUNE = 0.3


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
        # A thin wall is a row of pillows. On a thick one, they would look like a quilt.
        bulge = 0.2 if any(self.walls[1::2]) else 0.6
        wave = 2.9 * (x * np.cos(a) + y * np.sin(a)) + b + 0.8 * np.sin(1.9 * (x - y) + c)
        return np.asarray(self.freedom(points) * (bulge + 0.4 * np.sin(wave + np.sin(wave) / 2)))

    def height(self, points: Array) -> Array:
        plump = 1 - (1 - np.minimum(self.inside(points) / SHOULDER, 1)) ** 2
        dunes = DUNE * self.dunes(points) * (0.4 + 0.6 * plump)
        return np.asarray(BRINK + (LEVEL - BRINK) * plump + dunes)

    def lobes(self, points: Array) -> Array:
        """How far the lip sags, from 0 to about 1."""
        along = points[:, 0] + points[:, 1]
        wave = np.abs(np.sin(2.6 * along + self.phases[1] + 0.5 * np.sin(2 * along)))
        return np.asarray(np.sqrt(self.freedom(points)) * wave)

    def painted(self, mesh: Mesh, style: FrostStyle) -> Mesh:
        """Deep in the hollows, and pale on the dunes and along the edge."""
        edge = smoothstep(0.55, 0.1, self.inside(mesh.points))
        paleness = np.clip(0.3 + 0.65 * self.dunes(mesh.points) + 0.5 * edge, 0, 1)
        mesh = mesh.painted(style.deep_snow).painted(style.snow, paleness)
        return mesh.painted(style.drift, 0.3 * edge**2)

    def laid(self, mesh: Mesh, lift: float) -> Mesh:
        return mesh.bent(lambda points: points + np.outer(self.height(points) + lift, (0, 0, 1)))
