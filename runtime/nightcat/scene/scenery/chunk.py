"""One chunk's walls and floor: a mesh for each finish. Only the pieces in sight are drawn."""

from collections import defaultdict

import numpy as np

from nightcat.scene.backend import Finish, Indices, Mesh, Texture
from nightcat.scene.scenery.frustum import Frustum
from nightcat.scene.scenery.kit import Kit, Shape
from nightcat.scene.scenery.sources import Contents
from nightcat.scene.vectors import mix
from nightcat_maze.scenery.lightmap import LAYER_SCALES, Panel, image_point
from nightcat_maze.scenery.piece_names import PieceName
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
        self._details = 1 if near is None else 2
        lightmap = Texture(contents.lightmap)
        finishes: dict[Finish | None, list[tuple[range, Shape]]] = defaultdict(list)
        for number, piece in enumerate(pieces):
            versions = range(number * self._details, (number + 1) * self._details)
            # A hand-made piece is the same from near and far.
            if near is None or PieceName.parse(piece.name).part:
                forms = [(versions, far)]
            else:
                forms = [(versions[:1], far), (versions[1:], near)]
            for served, kit in forms:
                for shape in kit.place(piece):
                    finishes[shape.finish].append((served, shape))
        self._layers = [_Layer(shapes, lightmap, finish) for finish, shapes in finishes.items()]

    def show(self, frustum: Frustum) -> list[Mesh]:
        """Those of its meshes that are in sight."""
        detailed = frustum.wants_detail(self._centres, self._normals) & (self._details > 1)
        versions = np.arange(len(detailed)) * self._details + detailed
        drawn = versions[frustum.sees(self._centres, PIECE_RADIUS)].tolist()
        return [layer.mesh for layer in self._layers if layer.show(drawn)]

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


class _Layer:
    """The shapes of one finish. A version is one piece, from near or from far."""

    def __init__(
        self, shapes: list[tuple[range, Shape]], lightmap: Texture, finish: Finish | None
    ) -> None:
        self._triangles: dict[int, list[Indices]] = defaultdict(list)
        first = 0
        for versions, shape in shapes:
            triangles = shape.triangles + np.uint32(first)
            first += len(shape.vertices)
            for version in versions:
                self._triangles[version].append(triangles)
        table = np.concatenate([shape.vertices for _, shape in shapes])
        self.mesh = Mesh(table, shapes[0][1].triangles, lightmap, finish)
        self._drawn: list[int] = []

    def show(self, versions: list[int]) -> bool:
        """False if it has none of them."""
        drawn = [version for version in versions if version in self._triangles]
        if drawn and drawn != self._drawn:
            self._drawn = drawn
            self.mesh.triangles = np.concatenate([t for n in drawn for t in self._triangles[n]])
        return bool(drawn)


def _centre(piece: Piece) -> tuple[float, float, float]:
    east, south, _ = piece.panel.normal
    # A cap's is low, because it may melt.
    height = 0 if piece.panel == Panel.FLOOR else WALL_HEIGHT * (0.5 if east or south else 0.7)
    return to_z_up(piece.x + east * CELL_SIZE / 2, piece.z + south * CELL_SIZE / 2, height)
