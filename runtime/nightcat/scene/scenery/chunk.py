"""One chunk's walls and floor: a single mesh, of which only the pieces in sight are drawn."""

import numpy as np

from nightcat.scene.backend import Floats, Indices, Mesh, Texture
from nightcat.scene.scenery.frustum import Frustum
from nightcat.scene.scenery.kit import Kit
from nightcat.scene.scenery.sources import Contents
from nightcat.scene.vectors import mix
from nightcat_maze.scenery.lightmap import LAYER_SCALES, Panel, image_point
from nightcat_maze.scenery.terrain import Chunk, first_cell
from nightcat_maze.scenery.tiling import Piece
from nightcat_maze.space import CELL_SIZE, WALL_HEIGHT, to_z_up

PIECE_RADIUS = 2.4


class ChunkView:
    def __init__(self, near: Kit | None, far: Kit, chunk: Chunk, contents: Contents) -> None:
        self._first = first_cell(chunk)
        self._lightmap = contents.lightmap
        # Nearest the camera first, so that what they hide is never shaded.
        pieces = sorted(contents.pieces, key=lambda piece: (-piece.z, piece.panel != Panel.TOP))
        self._normals = np.array([to_z_up(*piece.panel.normal) for piece in pieces], np.float32)
        self._centres = np.array([_centre(piece) for piece in pieces], np.float32)
        kits = (far,) if near is None else (far, near)
        table, self._triangles = _merged([kit.place(piece) for piece in pieces for kit in kits])
        self._details = len(kits)
        self._drawn: list[int] = []
        self.mesh = Mesh(table, self._triangles[0], Texture(contents.lightmap))

    def show(self, frustum: Frustum) -> bool:
        """False if none of it is in sight."""
        detailed = frustum.wants_detail(self._centres, self._normals) & (self._details > 1)
        versions = np.arange(len(detailed)) * self._details + detailed
        drawn = versions[frustum.sees(self._centres, PIECE_RADIUS)].tolist()
        if drawn and drawn != self._drawn:
            self._drawn = drawn
            self.mesh.triangles = np.concatenate([self._triangles[version] for version in drawn])
        return bool(drawn)

    def light_at(self, x: float, z: float) -> tuple[float, float, float]:
        """The three layers on the floor at a place in this chunk."""
        across, down = x / CELL_SIZE - self._first[0], z / CELL_SIZE - self._first[1]
        u, v = image_point(Panel.FLOOR, across, down)
        rows, columns, _ = self._lightmap.shape
        row, down = divmod(v * rows - 0.5, 1)
        column, across = divmod(u * columns - 0.5, 1)
        square = self._lightmap[int(row) : int(row) + 2, int(column) : int(column) + 2]
        (a, b), (c, d) = square.tolist()
        stored = mix(mix(a, b, across), mix(c, d, across), down)
        moon, candles, gate = [
            (s / 255) ** 2 * k for s, k in zip(stored, LAYER_SCALES, strict=True)
        ]
        return moon, candles, gate


def _centre(piece: Piece) -> tuple[float, float, float]:
    east, south, _ = piece.panel.normal
    # A cap's is low, because it may melt.
    height = 0 if piece.panel == Panel.FLOOR else WALL_HEIGHT * (0.5 if east or south else 0.7)
    return to_z_up(piece.x + east * CELL_SIZE / 2, piece.z + south * CELL_SIZE / 2, height)


def _merged(shapes: list[tuple[Floats, Indices]]) -> tuple[Floats, list[Indices]]:
    triangles, first = [], 0
    for table, indices in shapes:
        triangles.append(indices + np.uint32(first))
        first += len(table)
    return np.concatenate([table for table, _ in shapes]), triangles
