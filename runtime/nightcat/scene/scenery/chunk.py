"""One chunk's walls and floor: a mesh for each finish. Only the pieces in sight are drawn."""

from collections import defaultdict
from collections.abc import Callable, Iterable
from functools import cached_property, lru_cache, partial

import numpy as np

from nightcat.scene.backend import CutPass, Finish, Mesh, Texels, Texture
from nightcat.scene.scenery.chunk_layer import Layer
from nightcat.scene.scenery.cut_passes import Mask, boxes_of, may_be_cut, may_be_left
from nightcat.scene.scenery.cutaway import Cut
from nightcat.scene.scenery.frustum import Frustum
from nightcat.scene.scenery.kit import Kit, Shape, footprint
from nightcat.scene.scenery.sources import Contents
from nightcat.scene.vectors import mix
from nightcat_maze.scenery.lightmap import LAYER_SCALES, Panel, image_point
from nightcat_maze.scenery.piece_names import PieceName
from nightcat_maze.scenery.terrain import Chunk, first_cell
from nightcat_maze.scenery.tiling import Piece
from nightcat_maze.space import CELL_SIZE, WALL_HEIGHT, Cell, cell_at, to_z_up

PIECE_RADIUS = 2.4
PIECE_SPREAD = 1.5
"""Only a corner reaches farther, and the fog's end has more than that to spare."""
PLACES_KEPT = 16
"""Most figures stand still, and ask for the same light in every frame."""
DETAILS = 2
"""Far and near."""


class ChunkView:
    def __init__(
        self, near: Kit | None, far: Kit, chunk: Chunk, contents: Contents, footprint_height: float
    ) -> None:
        self._first = first_cell(chunk)
        self._texture = Texture(contents.lightmap)
        self._near, self._far, self._footprint_height = near, far, footprint_height
        # Nearest the camera first, so that what they hide is never shaded.
        pieces = sorted(contents.pieces, key=lambda piece: (-piece.z, piece.panel != Panel.TOP))
        self._pieces = pieces
        self._cells = [cell_at(piece.x, piece.z) for piece in pieces]
        self._cell_set = frozenset(self._cells)
        self._normals = np.array([to_z_up(*piece.panel.normal) for piece in pieces], np.float32)
        self._centres = np.array([_centre(piece) for piece in pieces], np.float32)
        self._layers = self._layers_of(range(len(pieces)), lambda shape: shape)
        self._in_sight: list[int] = []
        self._divided_for: object = None
        self._cut_meshes: list[Mesh] = []
        # Not of a method: that cycle would keep the meshes until the next garbage collection.
        self.light_at = lru_cache(PLACES_KEPT)(partial(_light_at, contents.lightmap, self._first))

    def look(self, frustum: Frustum) -> None:
        seen = frustum.sees(self._centres, PIECE_RADIUS, PIECE_SPREAD).nonzero()[0]
        versions = seen * DETAILS
        if self._near is not None:
            versions += frustum.wants_detail(self._centres, self._normals)[seen]
        self._in_sight = versions.tolist()

    def meshes(self, cut: Cut) -> list[Mesh]:
        """Those that were in sight at the last `look`."""
        if self._cell_set.isdisjoint(cut.cells):
            return [mesh for layer in self._layers for mesh in layer.meshes(self._in_sight)]
        whole, near = list[int](), list[int]()
        for version in self._in_sight:
            (near if self._cells[version // DETAILS] in cut.cells else whole).append(version)
        if (near, cut) != self._divided_for:
            self._divided_for = near, cut
            self._divide(near, cut)
        solid = [mesh for layer in self._layers for mesh in layer.meshes(whole, uncut=True)]
        return [*self._cut_meshes, *solid]

    def _divide(self, near: list[int], cut: Cut) -> None:
        gone = {version for version in near if self._cells[version // DETAILS] in cut.gone}
        passes: dict[CutPass, list[Mesh]] = {"wall": [], "fading": [], "footprint": []}
        for layer in self._layers:
            triangles, boxes, is_gone = layer.bounded(near, gone)
            touched = may_be_cut(boxes, cut, self._first) & (boxes[5] == 0)
            layer.uncut = triangles.compress(~touched, axis=0)
            left = may_be_left(boxes, cut, self._first)
            wanted_in: dict[CutPass, Mask] = {"wall": touched & left, "fading": touched & ~is_gone}
            for name, wanted in wanted_in.items():
                passes[name] += layer.in_pass(name, triangles.compress(wanted, axis=0))
        for layer in self._footprints:
            triangles, boxes, _ = layer.bounded(near, gone)
            touched = may_be_cut(boxes, cut, self._first)
            passes["footprint"] += layer.in_pass("footprint", triangles.compress(touched, axis=0))
        self._cut_meshes = [mesh for meshes in passes.values() for mesh in meshes]

    @cached_property
    def _footprints(self) -> list[Layer]:
        tops = [n for n, piece in enumerate(self._pieces) if piece.panel == Panel.TOP]
        return self._layers_of(tops, partial(footprint, height=self._footprint_height))

    def _layers_of(self, numbers: Iterable[int], reshape: Callable[[Shape], Shape]) -> list[Layer]:
        finishes: dict[Finish | None, list[tuple[range, Shape]]] = defaultdict(list)
        for number in numbers:
            piece, versions = self._pieces[number], range(number * DETAILS, (number + 1) * DETAILS)
            # A hand-made piece is the same from near and far.
            if self._near is None or PieceName.parse(piece.name).part:
                forms = [(versions, self._far)]
            else:
                forms = [(versions[:1], self._far), (versions[1:], self._near)]
            for served, kit in forms:
                for shape in kit.place(piece):
                    finishes[shape.finish].append((served, reshape(shape)))
        bound = partial(boxes_of, first=self._first, height=self._footprint_height)
        return [Layer(shapes, self._texture, finish, bound) for finish, shapes in finishes.items()]


def _light_at(lightmap: Texels, first: Cell, x: float, z: float) -> tuple[float, float, float]:
    """The three layers on the floor at a place in a chunk."""
    across, down = x / CELL_SIZE - first[0], z / CELL_SIZE - first[1]
    u, v = image_point(Panel.FLOOR, across, down)
    rows, columns, _ = lightmap.shape
    row, down = divmod(v * rows - 0.5, 1)
    column, across = divmod(u * columns - 0.5, 1)
    square = lightmap[int(row) : int(row) + 2, int(column) : int(column) + 2]
    (a, b), (c, d) = square.tolist()
    stored = mix(mix(a, b, across), mix(c, d, across), down)
    moon, candles, gate = [(s / 255) ** 2 * k for s, k in zip(stored, LAYER_SCALES, strict=True)]
    return moon, candles, gate


def _centre(piece: Piece) -> tuple[float, float, float]:
    east, south, _ = piece.panel.normal
    # A cap's is low, for its footprint's sake.
    height = 0 if piece.panel == Panel.FLOOR else WALL_HEIGHT * (0.5 if east or south else 0.7)
    return to_z_up(piece.x + east * CELL_SIZE / 2, piece.z + south * CELL_SIZE / 2, height)
