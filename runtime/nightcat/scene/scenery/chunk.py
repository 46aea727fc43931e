"""One chunk's walls and floor: a mesh for each finish. Only the pieces in sight are drawn."""

from collections import defaultdict
from collections.abc import Callable, Iterable
from copy import copy
from dataclasses import replace
from functools import cached_property, lru_cache, partial

import numpy as np

from nightcat.scene.backend import CutPass, Finish, Indices, Mesh, Texture
from nightcat.scene.scenery.cutaway import Cut
from nightcat.scene.scenery.frustum import Frustum
from nightcat.scene.scenery.kit import Kit, Shape, footprint
from nightcat.scene.scenery.sources import Contents
from nightcat.scene.vectors import mix
from nightcat_maze.scenery.lightmap import LAYER_SCALES, Panel, image_point
from nightcat_maze.scenery.piece_names import PieceName
from nightcat_maze.scenery.terrain import Chunk, first_cell
from nightcat_maze.scenery.tiling import Piece
from nightcat_maze.space import CELL_SIZE, WALL_HEIGHT, cell_at, to_z_up

PIECE_RADIUS = 2.4
PLACES_KEPT = 16
"""Most figures stand still, and ask for the same light in every frame."""
DETAILS = 2
"""Far and near."""


class ChunkView:
    def __init__(
        self, near: Kit | None, far: Kit, chunk: Chunk, contents: Contents, footprint_height: float
    ) -> None:
        self._first = first_cell(chunk)
        self._lightmap = contents.lightmap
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
        self.light_at = lru_cache(PLACES_KEPT)(self._light_at)

    def look(self, frustum: Frustum) -> None:
        seen = frustum.sees(self._centres, PIECE_RADIUS).nonzero()[0]
        versions = seen * DETAILS
        if self._near is not None:
            versions += frustum.wants_detail(self._centres, self._normals)[seen]
        self._in_sight = versions.tolist()

    def meshes(self, cut: Cut) -> list[Mesh]:
        """Those that were in sight at the last `look`."""
        if self._cell_set.isdisjoint(cut.cells):
            return [layer.mesh for layer in self._layers if layer.show(self._in_sight)]
        whole = list[int]()
        passes: dict[CutPass, list[int]] = defaultdict(list)
        for version in self._in_sight:
            number = version // DETAILS
            if self._cells[number] not in cut.cells:
                whole.append(version)
                continue
            # A pixel that the shader discards costs as much as one that it keeps.
            gone, top = self._cells[number] in cut.gone, self._pieces[number].panel == Panel.TOP
            if not gone:
                passes["fading"].append(version)
            if not (gone and top):
                passes["wall"].append(version)
            if top:
                passes["footprint"].append(version)
        shown = [(layer, passes[name]) for name, layer in self._cut_layers] if passes else []
        shown += [(layer, whole) for layer in self._layers]
        return [layer.mesh for layer, versions in shown if layer.show(versions)]

    @cached_property
    def _cut_layers(self) -> list[tuple[CutPass, "_Layer"]]:
        tops = [n for n, piece in enumerate(self._pieces) if piece.panel == Panel.TOP]
        footprints = self._layers_of(tops, partial(footprint, height=self._footprint_height))
        layers: dict[CutPass, list[_Layer]]
        layers = {"wall": self._layers, "fading": self._layers, "footprint": footprints}
        return [(name, layer.twin(name)) for name, each in layers.items() for layer in each]

    def _layers_of(
        self, numbers: Iterable[int], reshape: Callable[[Shape], Shape]
    ) -> list["_Layer"]:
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
        return [_Layer(shapes, self._texture, finish) for finish, shapes in finishes.items()]

    def _light_at(self, x: float, z: float) -> tuple[float, float, float]:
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
        self._asked: list[int] = []
        self._drawn: list[int] = []

    def twin(self, cutaway: CutPass) -> "_Layer":
        twin = copy(self)
        twin.mesh = replace(self.mesh, cutaway=cutaway)
        return twin

    def show(self, versions: list[int]) -> bool:
        """False if it has none of them."""
        if versions != self._asked:
            self._asked = versions
            drawn = [version for version in versions if version in self._triangles]
            if drawn and drawn != self._drawn:
                self.mesh.triangles = np.concatenate([t for n in drawn for t in self._triangles[n]])
            self._drawn = drawn
        return bool(self._drawn)


def _centre(piece: Piece) -> tuple[float, float, float]:
    east, south, _ = piece.panel.normal
    # A cap's is low, for its footprint's sake.
    height = 0 if piece.panel == Panel.FLOOR else WALL_HEIGHT * (0.5 if east or south else 0.7)
    return to_z_up(piece.x + east * CELL_SIZE / 2, piece.z + south * CELL_SIZE / 2, height)
